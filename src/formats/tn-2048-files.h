/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tn-text.h"
#include "formats/tn-game-file.h"

/* The replays of 2048verse. Errors name the cause, and the move if one is at fault. */
gboolean tn_vrs_detect (const TnText *text);
TnGameFile *tn_vrs_parse (GBytes *bytes, GError **error);

/* A position as people type it. Returns NULL, with no error, if the text is not meant as one. */
TnGameFile *tn_2048_file_parse_position (const TnText *text, GError **error);

/* Plays a move from a file, or says why the rules forbid it. */
gboolean tn_2048_file_play (Tn2048Position *position, const Tn2048Move *move, GError **error);
