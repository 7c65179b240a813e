/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The readers behind tn-mines-format.h, and the little that they share.
 *
 * A detector says whether the start of a file is of its format. A binary reader may return TRUE or fail for
 * the wrong reason once its cursor has overrun, so its caller must check that, and say which byte. */

#pragma once

#include "core/tn-text.h"
#include "formats/mines/tn-byte-cursor.h"
#include "formats/mines/tn-mouse-decoder.h"

gboolean tn_avf_detect (TnByteCursor *cursor);
gboolean tn_evf_detect (TnByteCursor *cursor);
gboolean tn_mbf_detect (TnByteCursor *cursor);
gboolean tn_mvf_detect (TnByteCursor *cursor);
gboolean tn_rmv_detect (TnByteCursor *cursor);

gboolean tn_avf_read (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error);
gboolean tn_evf_read (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error);
gboolean tn_mbf_read (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error);
gboolean tn_mvf_read (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error);
gboolean tn_rmv_read (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error);

gboolean tn_base32_detect (const TnText *text);
gboolean tn_mbf_hex_detect (const TnText *text);
gboolean tn_mine_file_detect (const TnText *text);
gboolean tn_rawvf_detect (const TnText *text);
gboolean tn_rows_detect (const TnText *text);
gboolean tn_tatham_file_detect (const TnText *text);

/* A text reader that fails may set `line`, if the fault is not in the line that it read last. */
gboolean tn_base32_read (TnText *text, TnMouseDecoder *decoder, guint *line, GError **error);
gboolean tn_mbf_hex_read (TnText *text, TnMouseDecoder *decoder, guint *line, GError **error);
gboolean tn_mine_file_read (TnText *text, TnMouseDecoder *decoder, guint *line, GError **error);
gboolean tn_rawvf_read (TnText *text, TnMouseDecoder *decoder, guint *line, GError **error);
gboolean tn_rows_read (TnText *text, TnMouseDecoder *decoder, guint *line, GError **error);
gboolean tn_tatham_file_read (TnText *text, TnMouseDecoder *decoder, guint *line, GError **error);

/* Reads and lays a board in MBF's form, which RMV and MVF use too. Columns and rows count from `origin`. */
gboolean tn_mbf_read_board (TnByteCursor *cursor, int origin, TnMouseDecoder *decoder, GError **error);

/* Takes a mode of EVF, or of RMV, and refuses one in which clicks do other things than they do here. */
gboolean tn_evf_set_mode (TnMouseDecoder *decoder, guint mode, GError **error);

gboolean tn_fail_for_version (guint version, GError **error);
gboolean tn_fail_for_rules (GError **error);

/* Makes one short line of UTF-8 out of bytes in any encoding. Returns NULL if nothing is left. */
char *tn_player_name_decode (const void *data, gsize size);

/* Unix seconds from a date as the programs write one, or 0 if it is ambiguous or not a date. */
gint64 tn_replay_date_parse (const void *data, gsize size);

/* RAWVF's times have at most nine digits before the point. */
#define TN_RAWVF_MAX_SECONDS 999999999
