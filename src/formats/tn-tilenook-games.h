/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "2048/tn-2048-record.h"
#include "formats/tn-tilenook-syntax.h"
#include "mines/tn-mines-record.h"

/* Each game's settings, board and moves: all that lies between the lines “game” and “end”. */

TnMinesRecord *tn_tilenook_read_mines (TnTilenookReader *reader, GError **error);
void tn_tilenook_print_mines (const TnMinesRecord *record, GString *text);

Tn2048Record *tn_tilenook_read_2048 (TnTilenookReader *reader, GError **error);
void tn_tilenook_print_2048 (const Tn2048Record *record, GString *text);
