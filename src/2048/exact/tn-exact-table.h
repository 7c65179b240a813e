/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "2048/exact/tn-exact-game.h"

#define TN_EXACT_ILLEGAL (-1.0)

/* The chances of reaching the goal with perfect play, to about seven significant digits. */
typedef struct {
  TnDirection best;              /* TN_N_DIRECTIONS when nothing can move. */
  double chance;                 /* That of the best move, or 0. */
  double moves[TN_N_DIRECTIONS]; /* TN_EXACT_ILLEGAL for a move that is not allowed. */
} TnExactChances;

/* A solved game. It never changes, so any number of threads may read it. */
typedef struct TnExactTable TnExactTable;

/* Solves every position that can follow `start`, or two random tiles if that is NULL. Returns NULL if it was
 * cancelled, if the game is too large, or if `start` is already won or holds the goal. */
TnExactTable *
tn_exact_table_new (const TnExactGame *game, const Tn2048Grid *start, GCancellable *cancellable);
void tn_exact_table_free (TnExactTable *self);

/* The chance from the table's start, at full precision. */
double tn_exact_table_get_start_chance (const TnExactTable *self);

/* Returns FALSE for a grid of another size, for one that is won or holds the goal, and for one so far from
 * the table's positions that it would take long to solve. */
gboolean tn_exact_table_look_up (const TnExactTable *self, const Tn2048Grid *grid, TnExactChances *chances);

/* A table's stored form. Reading returns NULL for bytes that are
 * damaged, or that belong to another game or version. */
GBytes *tn_exact_table_to_bytes (const TnExactTable *self);
TnExactTable *tn_exact_table_new_from_bytes (const TnExactGame *game, GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnExactTable, tn_exact_table_free)
