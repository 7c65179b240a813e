/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-game.h"
#include "core/tn-text.h"

/* Whether this is the first line of a game saved by GNOME 2048. */
gboolean tn_gnome_saved_is_header (const char *line);

/* Reads the rest of that game. On failure `text` is at the line that is to blame. */
Tn2048Game *tn_gnome_saved_parse (const char *header, TnText *text, GError **error);

/* The import key. It depends only on the tiles. */
char *tn_gnome_saved_make_key (const Tn2048Grid *grid);
