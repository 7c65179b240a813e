/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "store/tn-summary.h"

/* Reads varints. Past the end or over a limit it gives 0, and stays failed. */
typedef struct {
  const guint8 *at;
  const guint8 *end;
  gboolean failed;
} TnUnpacker;

/* Turns one game's model into a summary and bytes, and back. docs/storage.md has the format. */
typedef struct {
  /* Leaves out the id, the date, the standing and whether the game is current. Slow figures come only if
   * `in_full`. */
  void (*summarize) (TnGame *game, gboolean in_full, TnSummary *summary);

  guint (*count_moves) (TnGame *game);

  /* How many moves from the start the step of a ::moved left as they were. 0 if the set-up changed. */
  guint (*count_unchanged) (TnGame *game, gconstpointer step);

  void (*pack_setup) (TnGame *game, GByteArray *bytes);
  void (*pack_moves) (TnGame *game, guint first, GByteArray *bytes);

  /* The chunks are GBytes, and there is at least one. */
  TnGame *(*unpack) (const TnSummary *summary, GPtrArray *chunks, GError **error);
} TnCodec;

extern const TnCodec tn_mines_codec;
extern const TnCodec tn_2048_codec;

const TnCodec *tn_codec_for_game (TnGame *game);

TnSummary tn_codec_summarize (TnGame *game, gboolean in_full);

/* The moves from `first` on. The chunk that starts at 0 has the set-up too. */
GBytes *tn_codec_pack (TnGame *game, guint first);

/* Checks the game by playing it through the rules. */
TnGame *tn_codec_unpack (const TnSummary *summary, GPtrArray *chunks, GError **error);

/* For the two codecs. */

void tn_unpack_standing (const TnSummary *summary, TnStanding *standing);

void tn_pack (GByteArray *bytes, guint64 number);

TnUnpacker tn_unpacker_new (GBytes *bytes);
guint64 tn_unpack (TnUnpacker *unpacker, guint64 limit);

/* Reads a chunk's time and code for each move, and has `decode` write the move into `moves`. */
typedef void (*TnDecodeMoveFunc) (gint64 time_ms, guint code, gpointer move);
gboolean tn_unpack_moves (
    TnUnpacker *first_chunk, GPtrArray *chunks, TnDecodeMoveFunc decode, GArray *moves, GError **error);
