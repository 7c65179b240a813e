/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "2048/exact/tn-exact-rules.h"

/* The boards here are afterstates: a slide has been made, and its new tile is still to come. A board's layer
 * is half the sum of its tiles. */
typedef struct {
  const TnExactRules *rules;
  gsize max_boards;
  GCancellable *cancellable;

  /* Either may be NULL. The solver goes no further from a board whose chance `recall` gives, and hands each
   * layer to `keep` when it is solved. */
  gboolean (*recall) (gpointer data, guint layer, TnBitboard board, double *chance);
  void (*keep) (gpointer data, guint layer, const TnBitboard *boards, const double *chances, guint n_boards);
  gpointer data;
} TnExactProblem;

/* Finds the chance of each start, which may be any result of tn_exact_rules_slide(). Returns FALSE if it was
 * cancelled, or met more than `max_boards`. */
gboolean
tn_exact_solve (const TnExactProblem *problem, const TnBitboard *starts, int n_starts, double *chances);
