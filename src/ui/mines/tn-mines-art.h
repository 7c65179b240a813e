/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "mines/tn-minefield.h"
#include "ui/widgets/tn-theme.h"

/* A way that a cell can look: a TnFace, or one of these. */
enum {
  TN_LOOK_WON_FLAG = TN_N_FACES,
  TN_LOOK_PRESSED,
  TN_LOOK_SAFE,
  TN_LOOK_HINTED_MINE,
  TN_LOOK_HINTED_WRONG_FLAG,
  TN_LOOK_HINTED_GUESS,
  TN_LOOK_FAINT_MINE,
  TN_LOOK_ODDS,                 /* Plus a percentage. */
  TN_LOOK_MUTED = 1 << 7,       /* Added to a number to dim it, or to odds to leave only their shade. */
  TN_LOOK_OVERFLAGGED = 1 << 8, /* Added to a number. */
  TN_N_LOOKS = 1 << 9,
};

G_STATIC_ASSERT (TN_LOOK_ODDS + 100 < TN_LOOK_MUTED);

typedef guint16 TnLook;

typedef enum {
  TN_LAYER_PLATE = 1 << 0,
  TN_LAYER_SYMBOL = 1 << 1,
  TN_LAYER_BOTH = TN_LAYER_PLATE | TN_LAYER_SYMBOL,
} TnLayers;

/* Pictures of cells at one size and in one theme, each drawn on first use. */
typedef struct TnMinesArt TnMinesArt;

TnMinesArt *tn_mines_art_new (GtkWidget *widget, int cell_pixels);
void tn_mines_art_free (TnMinesArt *art);

/* FALSE once the size, the theme or the font has changed. */
gboolean tn_mines_art_is_current (const TnMinesArt *art, int cell_pixels);

/* Rows of premultiplied ARGB, in GDK_MEMORY_DEFAULT order, with no padding. */
const guint32 *tn_mines_art_get_pixels (TnMinesArt *art, TnLook look);
GdkTexture *tn_mines_art_get_texture (TnMinesArt *art, TnLook look, TnLayers layers);

TnLook tn_mines_art_get_look (const TnMinefield *field, int cell);

/* What to add to the look of a number: dim once it has its flags and nothing left to open, and tinted while
 * it has too many. */
TnLook tn_mines_art_get_progress (const TnMinefield *field, int cell);

double tn_mines_art_get_corner_radius (double cell_size);
