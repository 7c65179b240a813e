/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/explain/tn-mines-verdict.h"

/* Each result is translated. Free it with g_free(). */

/* A percentage that is 0 or 100 only for a certainty. */
char *tn_mines_word_chance (double chance);

/* Of two numbers, the hint must list first the one that needs the mines. */
char *tn_mines_word_hint (const TnMinesPosition *position, const TnMinesOdds *odds, const TnMinesHint *hint);

char *tn_mines_word_verdict (const TnMinesPosition *position,
                             const TnMinesOdds *odds,
                             const TnMinesVerdict *verdict);
