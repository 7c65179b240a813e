/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-game.h"
#include "ui/mines/tn-mines-art.h"
#include "ui/mines/tn-mines-viewport.h"

/* The animation of one move, drawn over a board that already shows its result. */
typedef struct TnMinesEffects TnMinesEffects;

/* Only cells within `visible` take part. */
TnMinesEffects *tn_mines_effects_new (const TnMinefield *field,
                                      const TnMinesStep *step,
                                      const TnMinesViewport *viewport,
                                      const graphene_rect_t *visible);
void tn_mines_effects_free (TnMinesEffects *effects);

guint tn_mines_effects_get_duration (const TnMinesEffects *effects);
void tn_mines_effects_snapshot (const TnMinesEffects *effects,
                                GtkSnapshot *snapshot,
                                TnMinesArt *art,
                                const TnMinesViewport *viewport,
                                double time_ms);
