/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-codec.h"

#include <glib/gi18n.h>

#include "core/tn-error.h"

#define LONGEST_TIME_MS (G_MAXINT64 / 4)

const TnCodec *
tn_codec_for_game (TnGame *game)
{
  return tn_game_get_game_type (game) == TN_GAME_MINES ? &tn_mines_codec : &tn_2048_codec;
}

TnSummary
tn_codec_summarize (TnGame *game, gboolean in_full)
{
  const TnStanding *standing = tn_game_get_standing (game);
  TnSummary summary;

  tn_codec_for_game (game)->summarize (game, in_full, &summary);
  summary.group.category = tn_standing_is_own (standing) ? TN_CATEGORY_OWN : TN_CATEGORY_ASSISTED;
  summary.group.origin = standing->origin;
  summary.first_help = standing->first_help;
  summary.is_side_game = standing->is_side_game;
  summary.day = standing->day;
  return summary;
}

GBytes *
tn_codec_pack (TnGame *game, guint first)
{
  const TnCodec *codec = tn_codec_for_game (game);
  GByteArray *bytes = g_byte_array_new ();

  if (first == 0)
    codec->pack_setup (game, bytes);
  tn_pack (bytes, first);
  codec->pack_moves (game, first, bytes);

  return g_byte_array_free_to_bytes (bytes);
}

TnGame *
tn_codec_unpack (const TnSummary *summary, GPtrArray *chunks, GError **error)
{
  if (chunks->len == 0) {
    tn_fail (error, _ ("The game’s moves are missing"));
    return NULL;
  }

  return (summary->group.type == TN_GAME_MINES ? &tn_mines_codec : &tn_2048_codec)
      ->unpack (summary, chunks, error);
}

void
tn_unpack_standing (const TnSummary *summary, TnStanding *standing)
{
  standing->origin =
      summary->group.category == TN_CATEGORY_IMPORTED ? TN_ORIGIN_PRACTICE : summary->group.origin;
  standing->first_help = summary->first_help;
  standing->is_side_game = summary->is_side_game;
  standing->day = summary->day;
}

void
tn_pack (GByteArray *bytes, guint64 number)
{
  do {
    guint8 byte = (number & 0x7f) | (number > 0x7f ? 0x80 : 0);

    g_byte_array_append (bytes, &byte, 1);
    number >>= 7;
  } while (number > 0);
}

TnUnpacker
tn_unpacker_new (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return (TnUnpacker) { data, size > 0 ? data + size : data };
}

guint64
tn_unpack (TnUnpacker *unpacker, guint64 limit)
{
  guint64 number = 0;

  for (int shift = 0; shift < 64 && unpacker->at != unpacker->end && !unpacker->failed; shift += 7) {
    guint8 byte = *unpacker->at++;

    number |= (guint64) (byte & 0x7f) << shift;
    if (number > limit)
      break;
    if (byte < 0x80)
      return number;
  }

  unpacker->failed = TRUE;
  return 0;
}

gboolean
tn_unpack_moves (
    TnUnpacker *first_chunk, GPtrArray *chunks, TnDecodeMoveFunc decode, GArray *moves, GError **error)
{
  gsize move_size = g_array_get_element_size (moves);

  for (guint i = 0; i < chunks->len; i++) {
    TnUnpacker unpacker = i == 0 ? *first_chunk : tn_unpacker_new (chunks->pdata[i]);
    gint64 time_ms = 0;

    g_array_set_size (moves, tn_unpack (&unpacker, moves->len));
    while (!unpacker.failed && unpacker.at != unpacker.end) {
      time_ms += (gint64) tn_unpack (&unpacker, LONGEST_TIME_MS - time_ms);
      g_array_set_size (moves, moves->len + 1);
      decode (time_ms, tn_unpack (&unpacker, G_MAXINT), moves->data + (moves->len - 1) * move_size);
    }

    if (unpacker.failed)
      return tn_fail (error, _ ("The game’s moves are garbled"));
  }

  return TRUE;
}
