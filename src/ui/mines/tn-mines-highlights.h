/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/mines/tn-mines-overlay.h"
#include "ui/mines/tn-mines-viewport.h"

/* Draws over the cells what their looks can't show of a stage: the shapes around its numbers, the shading,
 * and what is only known or supposed. */
void tn_mines_highlights_snapshot (const TnMinesOverlay *overlay,
                                   GtkSnapshot *snapshot,
                                   TnMinesArt *art,
                                   const TnMinefield *field,
                                   const TnMinesViewport *viewport,
                                   const graphene_rect_t *visible);
