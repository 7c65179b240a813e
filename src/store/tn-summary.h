/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-milestones.h"
#include "core/tn-game.h"

/* The values of these enums are stored. */
typedef enum {
  TN_CATEGORY_OWN,
  TN_CATEGORY_ASSISTED, /* Also practice and daily games, which the origin tells apart. */
  TN_CATEGORY_IMPORTED,
  TN_N_CATEGORIES,
} TnCategory;

typedef enum {
  TN_OUTCOME_UNDECIDED,
  TN_OUTCOME_WON,
  TN_OUTCOME_LOST,
  TN_N_OUTCOMES,
} TnOutcome;

/* The verdict on a lost minefield. */
typedef enum {
  TN_LOSS_UNKNOWN,
  TN_LOSS_UNLUCKY,   /* There was nothing safe to open. */
  TN_LOSS_AVOIDABLE, /* A safe move was there. */
  TN_N_LOSSES,
} TnLoss;

/* Games that can be compared with each other. For 2048, `n_mines` and `kind` are 0. */
typedef struct {
  TnGameType type;
  int width;
  int height;
  int n_mines;
  int kind; /* A TnBoardKind */
  TnCategory category;
  TnOrigin origin;
} TnGroup;

/* A game's figures: all that the history and the statistics need, without its moves. */
typedef struct {
  gint64 id;
  TnGroup group;
  gint64 played_at; /* Of its last move, in Unix seconds. */
  TnOutcome outcome;
  gboolean over;       /* A 2048 game can be won and still go on. */
  gboolean current;    /* It is the one that the next launch shows. */
  gboolean counted;    /* FALSE for a game that is in the history but not in the statistics. */
  gboolean has_record; /* FALSE for an imported score, which has only a date and a time or a score. */
  gint64 time_ms;
  gint64 n_moves;
  int first_help; /* These three are as in TnStanding. */
  gboolean is_side_game;
  TnDay day;

  int bbbv;
  int bbbv_solved;
  gboolean no_flags;

  gint64 score;
  gint64 best_score;
  gint64 best_without_undo;
  gboolean undone;
  gboolean lost; /* It was once over. */
  int top_exponent;
  int best_exponent;
  int n_advised;
  int n_given;
  int n_retries;

  /* These come later, from history/tn-analysis.h. */
  gboolean analyzed;
  TnLoss loss;

  /* The texts may be NULL, and belong to whatever holds the summary. */
  const char *milestones; /* As tn_milestones_write() gives them. */
  const char *player;     /* The name in an imported file, in UTF-8. */
} TnSummary;

gboolean tn_group_equal (const TnGroup *a, const TnGroup *b);

/* Each slot has at most one current game. Minesweeper is in slot 0, and 2048 in the slot of its size. Between
 * those, each game has a slot for a side game, which is empty unless that is on show. */
#define TN_SIDE_SLOT(type) (1 + (int) (type))
int tn_summary_get_slot (const TnSummary *summary);
TnGameType tn_slot_get_game_type (int slot);

/* Of the tile that wins a 2048 game. */
int tn_group_get_goal_exponent (const TnGroup *group);

/* A 2048 game that was lost, undone and then left is lost. */
void tn_summary_settle (TnSummary *summary);

/* Whether two summaries are of one game, which was not played or changed between them. */
gboolean tn_summary_is_same_state (const TnSummary *a, const TnSummary *b);

/* Whether every field is within its range. A damaged database can hold anything. */
gboolean tn_summary_is_sane (const TnSummary *summary);

/* “exponent,moves,milliseconds” for each tile that was made, with a space after each. */
char *tn_milestones_write (const Tn2048Milestones *milestones);

/* Moves `text`, which may point to NULL, past one. Returns FALSE at the end, or at anything else. */
gboolean tn_milestones_read_next (const char **text, int *exponent, Tn2048Milestone *milestone);
