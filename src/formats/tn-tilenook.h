/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tn-text.h"
#include "formats/tn-game-file.h"

/* The .tilenook format, which docs/formats.md specifies. */

/* Whether the text has the first line of such a file, of any version. */
gboolean tn_tilenook_detect (const TnText *text);

/* Whether it has a line that might be a faulty first line. */
gboolean tn_tilenook_is_meant (const TnText *text);

/* Plays each move as it reads it, so an error names the line. The player's name is as the file has it. */
TnGameFile *tn_tilenook_parse (GBytes *bytes, GError **error);

void tn_tilenook_print (const TnGameFile *file, GString *text);
