/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/tn-tilenook-words.h"

/* The three sections of a .tilenook file, as far as both games share them. Each is read from the start of its
 * first line to the start of the next section's. */

/* A line “key value”, and the member of a record that it stands for. A list of them ends with a NULL key. */
typedef struct {
  const char *key;
  const TnValueType *type;
  gsize offset;
  gsize size;
  gboolean required; /* The others are left out when they are 0. */
} TnSetting;

#define TN_MEMBER(Record, member) offsetof (Record, member), G_SIZEOF_MEMBER (Record, member)

/* `line_numbers` starts as a 0 for each setting, and gains where each was given. */
gboolean tn_tilenook_read_settings (TnTilenookReader *reader,
                                    const TnSetting *settings,
                                    gpointer record,
                                    guint *line_numbers,
                                    GError **error);
void tn_tilenook_print_settings (const TnSetting *settings, gconstpointer record, GString *text);

typedef gboolean (*TnReadRowFunc) (TnTilenookReader *reader, int row, gpointer data, GError **error);

gboolean tn_tilenook_read_board (
    TnTilenookReader *reader, int height, TnReadRowFunc read_row, gpointer data, GError **error);

/* Reads and plays what follows a move's time. */
typedef gboolean (*TnReadMoveFunc) (TnTilenookReader *reader, gint64 time_ms, gpointer data, GError **error);

/* Reads any moves that there are, up to “end”. */
gboolean
tn_tilenook_read_moves (TnTilenookReader *reader, TnReadMoveFunc read_move, gpointer data, GError **error);

/* Appends the start of a move's line, and before the first move the section's heading. */
void
tn_tilenook_begin_move (const GArray *moves, guint index, gint64 time_ms, const char *word, GString *text);
