/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tn-game-file.h"

/* Appends a game of Minesweeper as a RAWVF replay. A left click that chords becomes a middle click.
 * It refuses a game that the format can't hold, such as one with a take-back, and then appends nothing. */
gboolean tn_rawvf_print (const TnGameFile *file, GString *text, GError **error);
