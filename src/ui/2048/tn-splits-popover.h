/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "history/tn-splits.h"

/* When a game first made each large tile, against the player's best. It reads them each time it is shown. */
#define TN_TYPE_SPLITS_POPOVER (tn_splits_popover_get_type ())
G_DECLARE_FINAL_TYPE (TnSplitsPopover, tn_splits_popover, TN, SPLITS_POPOVER, GtkPopover)

/* Unless it is NULL, a row activates the static `action` with the number of moves that made its tile. */
TnSplitsPopover *tn_splits_popover_new (TnStore *store, const char *action);
void tn_splits_popover_set_game (TnSplitsPopover *self, Tn2048Game *game);
