/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tn-game.h"

/* The values of both enums are stored. */
typedef enum {
  TN_CATEGORY_OWN,
  TN_CATEGORY_ASSISTED,
  TN_CATEGORY_IMPORTED,
  TN_N_CATEGORIES,
} TnCategory;

typedef enum {
  TN_OUTCOME_UNDECIDED,
  TN_OUTCOME_WON,
  TN_OUTCOME_LOST,
  TN_N_OUTCOMES,
} TnOutcome;

/* Games that can be compared with each other. For 2048, `n_mines` and `kind` are 0. */
typedef struct {
  TnGameType type;
  int width;
  int height;
  int n_mines;
  int kind; /* A TnBoardKind */
  TnCategory category;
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

  int bbbv;
  int bbbv_solved;

  gint64 score;
  gint64 best_score;
  gint64 best_without_undo;
  gboolean undone;
  int top_exponent;

  const char *player; /* An imported score's, in UTF-8, or NULL. It belongs to whatever holds the summary. */
} TnSummary;

gboolean tn_group_equal (const TnGroup *a, const TnGroup *b);

/* Each slot has one current game. Minesweeper is in slot 0, and 2048 in the slot of its size. */
int tn_group_get_slot (const TnGroup *group);

/* Whether every field is within its range. A damaged database can hold anything. */
gboolean tn_summary_is_sane (const TnSummary *summary);

/* Every game in the store at one moment, oldest first. */
typedef struct {
  GArray *games; /* of TnSummary */
  GStringChunk *names;
} TnHistory;

TnHistory *tn_history_new (void);
void tn_history_free (TnHistory *history);

/* Copies the summary and its player's name. */
void tn_history_add (TnHistory *history, const TnSummary *summary);
void tn_history_sort (TnHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnHistory, tn_history_free)
