/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/exact/tn-exact-table.h"

/* The table of a game from two random tiles, read from `path`. If that fails, it is made, and written there
 * if possible. Returns NULL if it was cancelled. */
TnExactTable *tn_exact_cache_load (const TnExactGame *game, const char *path, GCancellable *cancellable);

/* The table of 3×3 to 512, which is cached in the user's cache folder and lasts as long as the process. This
 * blocks for seconds if it has to be made. Returns NULL if it was cancelled. */
const TnExactTable *tn_exact_3x3_get (GCancellable *cancellable);

/* The same in a thread. Cancelling throws the work away. The callback may be NULL. */
void tn_exact_3x3_get_async (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* The table if it is ready, or NULL. This neither blocks nor starts anything. */
const TnExactTable *tn_exact_3x3_peek (void);
