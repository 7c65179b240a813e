/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history/tn-history.h"

#define TN_N_BEST 10
#define TN_N_RECENT_WINS 10
#define TN_N_RECENT_GAMES 100
#define TN_N_RECENT_LOSSES 50

/* A trend needs this many losses on each side. */
#define TN_FEWEST_TREND_LOSSES 10

/* How Minesweeper wins are measured. */
typedef enum {
  TN_MEASURE_TIME,       /* In milliseconds. */
  TN_MEASURE_SPEED,      /* 3BV/s */
  TN_MEASURE_EFFICIENCY, /* 3BV for each click. */
  TN_N_MEASURES,
} TnMeasure;

/* Each is NAN if no win has that measure. */
typedef struct {
  double best;
  double recent; /* The mean of the last TN_N_RECENT_WINS. */
  double best_without_flags;
} TnMeasured;

typedef struct {
  int part;
  int whole;
} TnShare;

/* One group's figures. The summaries belong to the history that it was made from. */
typedef struct {
  TnGroup group;
  GPtrArray *games;   /* All of them, oldest first, even those that are not counted. */
  GPtrArray *results; /* Those with a result: wins in Minesweeper, and every counted game in 2048. */
  GPtrArray *best;    /* The first TN_N_BEST of those, best first. */
  GPtrArray *unaided; /* Owns the summaries that stand for what was played before help came. */

  int n_played;
  int n_won;
  int n_abandoned;
  int current_streak;
  int longest_streak;
  gint64 median;
  gint64 best_without_undo;
  int n_reaching[TN_2048_MAX_EXPONENT + 1]; /* By exponent: the games whose top tile was at least that. */

  int top_exponent;
  Tn2048Milestones milestones; /* The fastest time and the fewest moves to each tile. */

  TnMeasured measures[TN_N_MEASURES];
  TnShare recent_wins;
  TnShare avoidable_losses;
  TnShare earlier_avoidable_losses; /* Of as many losses before those. Empty if they are too few. */
} TnStatistics;

/* A Minesweeper game's time in milliseconds, or a 2048 game's score. */
gint64 tn_summary_get_result (const TnSummary *summary);

int tn_summary_get_top_exponent (const TnSummary *summary);

/* NAN unless it is a Minesweeper win for which that is known. */
double tn_summary_measure (const TnSummary *summary, TnMeasure measure);

/* Whether this 2048 game earned something before it took help, which stands among the player's own. */
gboolean tn_summary_has_unaided_part (const TnSummary *summary);

/* A 2048 game whose moves are known, and none of them undone. */
gboolean tn_summary_is_without_undo (const TnSummary *summary);

/* Replaced by another game before it was won or lost. A daily never is, since it waits in its calendar. */
gboolean tn_summary_is_abandoned (const TnSummary *summary);

/* The TnGroups that a type's games fall in, the player's own first and then by size. */
GArray *tn_history_list_groups (const TnHistory *history, TnGameType type);

TnStatistics *tn_statistics_new (const TnHistory *history, const TnGroup *group);
void tn_statistics_free (TnStatistics *statistics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnStatistics, tn_statistics_free)
