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

/* Whether this is the next word, in any case. Only tn_tilenook_take() moves past it. */
gboolean tn_tilenook_is_at (const TnTilenookReader *self, const char *word);
gboolean tn_tilenook_take (TnTilenookReader *self, const char *word);

gboolean
tn_tilenook_read_value (TnTilenookReader *self, const TnValueType *type, guint64 *value, GError **error);
gboolean tn_tilenook_read_cell (TnTilenookReader *self, int width, int height, int *cell, GError **error);

/* Takes the next word, cut down to a length that suits a message. */
const char *tn_tilenook_quote (TnTilenookReader *self);

gboolean tn_tilenook_fail_expecting (const char *example, GError **error);

/* Each appends a word, with no space. */
void tn_tilenook_print_value (const TnValueType *type, guint64 value, GString *text);
void tn_tilenook_print_cell (int width, int cell, GString *text);
