/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-record.h"

/* Appends a game as a RAWVF replay. `player` may be NULL. A left click that chords becomes a middle click.
 * It refuses a game that the format can't hold, such as one with a take-back, and then appends nothing. */
gboolean tn_rawvf_print (const TnMinesRecord *record, const char *player, GString *text, GError **error);
