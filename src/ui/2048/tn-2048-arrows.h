/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "2048/advisor/tn-2048-advisor.h"

/* Advice as an arrow at each edge that the tiles can move to. The better the move, the larger its arrow, and
 * one that can end the game is a red diamond. `tray` is the square that the board fills. */
void tn_2048_arrows_snapshot (GtkSnapshot *snapshot, const graphene_rect_t *tray, const Tn2048Advice *advice);

/* How much would be lost by covering an area. */
int
tn_2048_arrows_weigh (const graphene_rect_t *tray, const Tn2048Advice *advice, const graphene_rect_t *area);
