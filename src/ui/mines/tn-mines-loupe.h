/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/mines/tn-mines-art.h"

/* Shows a cell that a finger is covering: a ring wider than the finger, and a large copy clear of it. */
void
tn_mines_loupe_snapshot (GtkWidget *board, GtkSnapshot *snapshot, const graphene_rect_t *cell, TnLook look);

/* Rings the cell that a replay's move is on. */
void tn_mines_loupe_snapshot_ring (GtkSnapshot *snapshot, const graphene_rect_t *cell);
