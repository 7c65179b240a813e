/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "mines/tn-mines-record.h"

/* The files of other Minesweeper programs. */
typedef enum {
  TN_MINES_FORMAT_RAWVF,
  TN_MINES_FORMAT_AVF,
  TN_MINES_FORMAT_RMV,
  TN_MINES_FORMAT_EVF,
  TN_MINES_FORMAT_MBF,
  TN_MINES_FORMAT_MINE,
  TN_MINES_FORMAT_TATHAM,
  TN_N_MINES_FORMATS,
} TnMinesFormat;

/* Goes by the content, and by the extension of `name`, which may be NULL, only where that can't tell. */
gboolean tn_mines_format_detect (GBytes *bytes, const char *name, TnMinesFormat *format);

/* The record has its mines laid, passes tn_mines_record_replay(), and has no moves if the file is a board.
 * `player` is set to a name in UTF-8, or to NULL. The error names the cause and the line or byte. */
TnMinesRecord *tn_mines_format_read (TnMinesFormat format, GBytes *bytes, char **player, GError **error);
