/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/mines/tn-mines-art.h"
#include "ui/mines/tn-mines-viewport.h"

/* Draws the visible part of a minefield as a few textures, each a block of cells.
 *
 * A frame costs by its number of render nodes, so a node for each cell is too slow on a large board.
 * Blocks are looked up by what they show: nothing has to be invalidated, and alike blocks share a texture.
 */
typedef struct TnMinesCanvas TnMinesCanvas;

typedef TnLook (*TnLookFunc) (int cell, gpointer data);

TnMinesCanvas *tn_mines_canvas_new (TnMinesArt *art, TnLookFunc get_look, gpointer data);
void tn_mines_canvas_free (TnMinesCanvas *canvas);

void tn_mines_canvas_snapshot (
    TnMinesCanvas *canvas, GtkSnapshot *snapshot, const TnMinesViewport *viewport, int width, int height);
