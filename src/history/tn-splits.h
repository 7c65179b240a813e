/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-game.h"
#include "store/tn-store.h"

/* One milestone of a 2048 game, beside the best of the player's other own games at that size. */
typedef struct {
  int exponent;
  Tn2048Milestone made;
  Tn2048Milestone best; /* The fastest time and the fewest moves. Its `n_moves` is 0 if there is none. */
} TnSplit;

/* For any game, stored or not, as far as it has been played. */
void tn_store_find_splits (
    TnStore *store, Tn2048Game *game, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* TnSplits, from the smallest tile. */
GArray *tn_store_find_splits_finish (GAsyncResult *result, GError **error);
