/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tn-text.h"

/* Reads a .tilenook file a word at a time. Its errors leave it to the caller to give `line_number`. */
typedef struct {
  TnText *text;
  char *line; /* What is left of it. */
  guint line_number;
  char *next_line;
  const char *player;
} TnTilenookReader;

/* Every value is a number within bounds, whichever way it is written. */
typedef struct {
  guint64 min;
  guint64 max;
  const char *(*get_word) (guint value); /* If each value has a word. */
  gboolean is_time;                      /* Milliseconds, written as seconds. */
} TnValueType;

extern const TnValueType tn_flag_type;
extern const TnValueType tn_seed_type;
extern const TnValueType tn_time_type;

/* Goes to the first line that `text` has left. */
gboolean tn_tilenook_start (TnTilenookReader *self, GError **error);

/* Fails if the line has words left over, or if “end” turns out not to be the last line. */
gboolean tn_tilenook_next_line (TnTilenookReader *self, GError **error);

/* Whether this is the next word, in any case. Only tn_tilenook_take() moves past it, and past a colon or
 * an equals sign that follows it. */
gboolean tn_tilenook_is_at (const TnTilenookReader *self, const char *word);
gboolean tn_tilenook_take (TnTilenookReader *self, const char *word);

/* Whether the first word of `text` is only a colon or an equals sign. */
gboolean tn_tilenook_is_lone_sign (const char *text);

gboolean
tn_tilenook_read_value (TnTilenookReader *self, const TnValueType *type, guint64 *value, GError **error);
gboolean tn_tilenook_read_cell (TnTilenookReader *self, int width, int height, int *cell, GError **error);

/* Appends a word, with no space. */
void tn_tilenook_print_cell (int width, int cell, GString *text);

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
