/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/mines/tn-mines-format.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/tn-error.h"
#include "formats/mines/tn-mines-readers.h"

#define N_SNIFFED_BYTES 65536

/* A format is either binary or text. */
typedef struct {
  const char *extensions[2];
  gboolean (*detect_bytes) (TnByteCursor *cursor);
  gboolean (*read_bytes) (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error);
  gboolean (*detect_text) (TnText *text);
  gboolean (*read_text) (TnText *text, TnMouseDecoder *decoder, guint *line, GError **error);
} Reader;

static const Reader readers[TN_N_MINES_FORMATS] = {
  [TN_MINES_FORMAT_AVF] = { { ".avf" }, tn_avf_detect, tn_avf_read },
  [TN_MINES_FORMAT_EVF] = { { ".evf" }, tn_evf_detect, tn_evf_read },
  [TN_MINES_FORMAT_MBF] = { { ".mbf", ".abf" }, tn_mbf_detect, tn_mbf_read },
  [TN_MINES_FORMAT_RMV] = { { ".rmv" }, tn_rmv_detect, tn_rmv_read },
  [TN_MINES_FORMAT_MINE] = { { ".mine" }, NULL, NULL, tn_mine_file_detect, tn_mine_file_read },
  [TN_MINES_FORMAT_RAWVF] = { { ".rawvf" }, NULL, NULL, tn_rawvf_detect, tn_rawvf_read },
  [TN_MINES_FORMAT_TATHAM] = { { ".sgt" }, NULL, NULL, tn_tatham_file_detect, tn_tatham_file_read },
};

/* The surest signs come first. */
static const TnMinesFormat detection_order[TN_N_MINES_FORMATS] = {
  TN_MINES_FORMAT_RMV,    TN_MINES_FORMAT_MBF, TN_MINES_FORMAT_AVF,   TN_MINES_FORMAT_MINE,
  TN_MINES_FORMAT_TATHAM, TN_MINES_FORMAT_EVF, TN_MINES_FORMAT_RAWVF,
};

static gboolean
matches_content (const Reader *reader, GBytes *bytes)
{
  TnByteCursor cursor = tn_byte_cursor_start (bytes);
  g_autoptr (TnText) text = NULL;

  if (reader->detect_bytes != NULL)
    return reader->detect_bytes (&cursor) && !cursor.overrun;

  text = tn_text_new (cursor.data, MIN (cursor.size, N_SNIFFED_BYTES));
  return reader->detect_text (text);
}

static gboolean
matches_name (const Reader *reader, const char *name)
{
  const char *extension = name != NULL ? strrchr (name, '.') : NULL;

  for (gsize i = 0; extension != NULL && i < G_N_ELEMENTS (reader->extensions); i++)
    if (reader->extensions[i] != NULL && g_ascii_strcasecmp (extension, reader->extensions[i]) == 0)
      return TRUE;

  return FALSE;
}

gboolean
tn_mines_format_detect (GBytes *bytes, const char *name, TnMinesFormat *format)
{
  if (g_bytes_get_size (bytes) == 0)
    return FALSE;

  for (int i = 0; i < TN_N_MINES_FORMATS; i++) {
    if (matches_content (&readers[detection_order[i]], bytes)) {
      *format = detection_order[i];
      return TRUE;
    }
  }

  /* A damaged file then gets its own reader's account of what is wrong. */
  for (TnMinesFormat candidate = 0; candidate < TN_N_MINES_FORMATS; candidate++) {
    if (matches_name (&readers[candidate], name)) {
      *format = candidate;
      return TRUE;
    }
  }

  return FALSE;
}

static gboolean
read_file (const Reader *reader, GBytes *bytes, TnMouseDecoder *decoder, GError **error)
{
  TnByteCursor cursor = tn_byte_cursor_start (bytes);
  g_autoptr (TnText) text = NULL;
  guint line = 0;

  if (reader->read_bytes != NULL)
    return (reader->read_bytes (&cursor, decoder, error) && !cursor.overrun) ||
           tn_byte_cursor_locate_error (&cursor, error);

  text = tn_text_new (cursor.data, cursor.size);
  if (reader->read_text (text, decoder, &line, error))
    return TRUE;

  /* Translators: the place in a file where something is wrong. What is wrong follows. */
  g_prefix_error (error, _ ("Line %u: "), line != 0 ? line : MAX (tn_text_get_line_number (text), 1));
  return FALSE;
}

TnMinesRecord *
tn_mines_format_read (TnMinesFormat format, GBytes *bytes, char **player, GError **error)
{
  g_auto (TnMouseDecoder) decoder = { 0 };
  gboolean success;

  g_return_val_if_fail ((guint) format < TN_N_MINES_FORMATS, NULL);

  success = read_file (&readers[format], bytes, &decoder, error);
  if (player != NULL)
    *player = success ? g_steal_pointer (&decoder.player) : NULL;

  return success ? g_steal_pointer (&decoder.record) : NULL;
}

gboolean
tn_fail_for_version (guint version, GError **error)
{
  return tn_fail (error, _ ("Version %u of this format is not supported"), version);
}

gboolean
tn_fail_for_rules (GError **error)
{
  return tn_fail (error, _ ("The game was played in a mode with other rules"));
}
