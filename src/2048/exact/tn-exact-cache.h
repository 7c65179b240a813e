/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/exact/tn-exact-table.h"

/* Whether the 3×3 table is worth asking, and so worth making. */
static inline gboolean
tn_exact_3x3_covers (const Tn2048Grid *grid)
{
  return grid->size == 3 && tn_2048_grid_get_top_exponent (grid) < tn_2048_grid_get_goal_exponent (grid);
}

/* The table of a game from two random tiles, read from `path`. If that fails, it is made, and written there
 * if possible. Returns NULL if it was cancelled. */
TnExactTable *tn_exact_cache_load (const TnExactGame *game, const char *path, GCancellable *cancellable);

/* The table of 3×3 to 512, which is cached in the user's cache folder and lasts as long as the process. This
 * blocks for seconds if it has to be made. Returns NULL if it was cancelled. */
const TnExactTable *tn_exact_3x3_get (GCancellable *cancellable);

/* The same in a thread. Cancelling throws the work away. The callback may be NULL. */
void tn_exact_3x3_get_async (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* After tn_exact_3x3_get_async(), this blocks for as long as reading the cache should take. It returns NULL
 * if the table takes longer. */
const TnExactTable *tn_exact_3x3_wait_briefly (void);

/* The table if it is ready, or NULL. This neither blocks nor starts anything. */
const TnExactTable *tn_exact_3x3_peek (void);
