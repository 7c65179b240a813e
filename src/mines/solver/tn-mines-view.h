/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-minefield.h"

/* What a player sees, and so all that the solver is given. */
typedef struct {
  TnMinesSetup setup;
  guint8 *faces; /* A TnFace for each cell. To the solver, any that is not open is just covered. */
} TnMinesView;

/* Copies the faces. With NULL, every cell is covered. */
TnMinesView *tn_mines_view_new (const TnMinesSetup *setup, const guint8 *faces);
void tn_mines_view_free (TnMinesView *view);

gboolean tn_mines_view_is_untouched (const TnMinesView *view);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnMinesView, tn_mines_view_free)
