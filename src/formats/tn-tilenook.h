/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tn-game-file.h"

/* The .tilenook format, which docs/formats.md specifies. */

/* Whether the text begins as such a file does, of any version. */
gboolean tn_tilenook_detect (GBytes *bytes);

/* Plays each move as it reads it, so an error names the line. The player's name is as the file has it. */
TnGameFile *tn_tilenook_parse (GBytes *bytes, GError **error);

void tn_tilenook_print (const TnGameFile *file, GString *text);
