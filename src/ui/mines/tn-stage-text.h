/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-hint-stage.h"
#include "ui/mines/tn-mines-viewport.h"

/* Free each result with g_free(). */

/* Pango markup, in which each number has the shape and the colour that it has on the board. */
char *tn_stage_to_markup (const TnHintStage *stage);

/* For screen readers: the sentences with the place of each number, and then the places of the highlights. */
char *
tn_stage_to_speech (const TnHintStage *stage, const TnMinefield *field, const TnMinesViewport *viewport);
