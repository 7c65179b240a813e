/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-grid.h"
#include "store/tn-summary.h"

#define TN_N_BEST 10

/* One group's figures. The summaries belong to the history that it was made from. */
typedef struct {
  TnGroup group;
  GPtrArray *games;   /* All of them, oldest first, even those that are not counted. */
  GPtrArray *results; /* Those with a result: wins in Minesweeper, and every counted game in 2048. */
  GPtrArray *best;    /* The first TN_N_BEST of those, best first. */

  int n_played;
  int n_won;
  int n_abandoned;
  int current_streak;
  int longest_streak;
  gint64 median;
  gint64 best_without_undo;
  int n_reaching[TN_2048_MAX_EXPONENT + 1]; /* By exponent: the games whose top tile was at least that. */
} TnStatistics;

/* A Minesweeper game's time in milliseconds, or a 2048 game's score. */
gint64 tn_summary_get_result (const TnSummary *summary);

/* Replaced by another game before it was won or lost. */
gboolean tn_summary_is_abandoned (const TnSummary *summary);

/* The TnGroups that a type's games fall in, the player's own first and then by size. */
GArray *tn_history_list_groups (const TnHistory *history, TnGameType type);

TnStatistics *tn_statistics_new (const TnHistory *history, const TnGroup *group);
void tn_statistics_free (TnStatistics *statistics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnStatistics, tn_statistics_free)
