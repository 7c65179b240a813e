/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-minefield.h"

/* What a player sees, and so all that the solver is given. */
typedef struct {
  TnMinesSetup setup;
  guint8 *faces; /* A TnFace for each cell. To the solver, any that is not open is just covered. */
} TnMinesPosition;

/* Copies the faces. With NULL, every cell is covered. */
TnMinesPosition *tn_mines_position_new (const TnMinesSetup *setup, const guint8 *faces);
void tn_mines_position_free (TnMinesPosition *position);

gboolean tn_mines_position_is_untouched (const TnMinesPosition *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnMinesPosition, tn_mines_position_free)
