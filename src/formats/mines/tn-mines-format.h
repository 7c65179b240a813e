/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tn-text.h"
#include "formats/tn-game-file.h"

/* The files of other Minesweeper programs. Text formats are detected in this order. */
typedef enum {
  TN_MINES_FORMAT_RAWVF,
  TN_MINES_FORMAT_AVF,
  TN_MINES_FORMAT_RMV,
  TN_MINES_FORMAT_EVF,
  TN_MINES_FORMAT_MVF,
  TN_MINES_FORMAT_MBF,
  TN_MINES_FORMAT_MINE,
  TN_MINES_FORMAT_TATHAM,
  TN_MINES_FORMAT_BASE32,
  TN_MINES_FORMAT_MBF_HEX,
  TN_MINES_FORMAT_ROWS,
  TN_N_MINES_FORMATS,
} TnMinesFormat;

/* Both return FALSE if it is none of these formats. */
gboolean tn_mines_format_detect_binary (GBytes *bytes, TnMinesFormat *format);
gboolean tn_mines_format_detect_text (const TnText *text, TnMinesFormat *format);

/* Goes by the extension of `name`, which may be NULL. */
gboolean tn_mines_format_find_by_name (const char *name, TnMinesFormat *format);

/* The record has its mines laid, passes tn_mines_record_replay(), and has no moves if the file is a board.
 * The error names the cause and the line or byte. */
TnGameFile *tn_mines_format_read (TnMinesFormat format, GBytes *bytes, GError **error);
