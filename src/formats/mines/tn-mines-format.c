/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/mines/tn-mines-format.h"

#include <glib/gi18n.h>

#include "core/tn-file.h"
#include "formats/mines/tn-mines-readers.h"

/* No game was played before 1990, and a date beyond this one is damage too. */
#define EARLIEST_DATE 631152000
#define LATEST_DATE G_MAXUINT32

/* A format is either binary or text. */
typedef struct {
  const char *extensions[3]; /* They end with NULL. */
  gboolean (*detect_bytes) (TnByteCursor *cursor);
  gboolean (*read_bytes) (TnByteCursor *cursor, TnMouseDecoder *decoder, GError **error);
  gboolean (*detect_text) (const TnText *text);
  gboolean (*read_text) (TnText *text, TnMouseDecoder *decoder, guint *line, GError **error);
} Reader;

static const Reader readers[TN_N_MINES_FORMATS] = {
  [TN_MINES_FORMAT_AVF] = { { ".avf" }, tn_avf_detect, tn_avf_read },
  [TN_MINES_FORMAT_EVF] = { { ".evf" }, tn_evf_detect, tn_evf_read },
  [TN_MINES_FORMAT_MBF] = { { ".mbf", ".abf" }, tn_mbf_detect, tn_mbf_read },
  [TN_MINES_FORMAT_MVF] = { { ".mvf" }, tn_mvf_detect, tn_mvf_read },
  [TN_MINES_FORMAT_RMV] = { { ".rmv" }, tn_rmv_detect, tn_rmv_read },
  [TN_MINES_FORMAT_MINE] = { { ".mine" }, NULL, NULL, tn_mine_file_detect, tn_mine_file_read },
  [TN_MINES_FORMAT_RAWVF] = { { ".rawvf" }, NULL, NULL, tn_rawvf_detect, tn_rawvf_read },
  [TN_MINES_FORMAT_TATHAM] = { { ".sgt" }, NULL, NULL, tn_tatham_file_detect, tn_tatham_file_read },
  [TN_MINES_FORMAT_BASE32] = { { NULL }, NULL, NULL, tn_base32_detect, tn_base32_read },
  [TN_MINES_FORMAT_MBF_HEX] = { { NULL }, NULL, NULL, tn_mbf_hex_detect, tn_mbf_hex_read },
  [TN_MINES_FORMAT_ROWS] = { { NULL }, NULL, NULL, tn_rows_detect, tn_rows_read },
};

gboolean
tn_mines_format_detect_binary (GBytes *bytes, TnMinesFormat *format)
{
  /* The most reliable detectors run first. */
  static const TnMinesFormat order[] = { TN_MINES_FORMAT_RMV, TN_MINES_FORMAT_MBF, TN_MINES_FORMAT_MVF,
                                         TN_MINES_FORMAT_AVF, TN_MINES_FORMAT_EVF };

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++) {
    TnByteCursor cursor = tn_byte_cursor_start (bytes);

    *format = order[i];
    if (readers[*format].detect_bytes (&cursor) && !cursor.overrun)
      return TRUE;
  }

  return FALSE;
}

gboolean
tn_mines_format_detect_text (const TnText *text, TnMinesFormat *format)
{
  for (*format = 0; *format < TN_N_MINES_FORMATS; ++*format)
    if (readers[*format].detect_text != NULL && readers[*format].detect_text (text))
      return TRUE;

  return FALSE;
}

gboolean
tn_mines_format_find_by_name (const char *name, TnMinesFormat *format)
{
  for (*format = 0; *format < TN_N_MINES_FORMATS; ++*format)
    for (const char *const *extension = readers[*format].extensions; *extension != NULL; extension++)
      if (tn_file_name_has_extension (name, *extension))
        return TRUE;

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

static const char *
get_warning (const TnMinefield *field)
{
  if (field->state == TN_MINES_WON)
    return _ ("The file states another result, but its clicks win the game");
  if (field->state == TN_MINES_LOST)
    return _ ("The file states another result, but its clicks lose the game");

  return _ ("The file states a result, but its clicks leave the game unfinished");
}

TnGameFile *
tn_mines_format_read (TnMinesFormat format, GBytes *bytes, GError **error)
{
  g_auto (TnMouseDecoder) decoder = { 0 };
  TnGameFile *file;

  g_return_val_if_fail ((guint) format < TN_N_MINES_FORMATS, NULL);

  if (!read_file (&readers[format], bytes, &decoder, error))
    return NULL;

  file = g_new0 (TnGameFile, 1);
  file->mines = g_steal_pointer (&decoder.record);
  file->player = g_steal_pointer (&decoder.player);
  if (decoder.is_cheat)
    file->mines->standing.origin = TN_ORIGIN_PRACTICE;
  if (decoder.played_at >= EARLIEST_DATE && decoder.played_at <= LATEST_DATE)
    file->played_at = decoder.played_at;
  if (decoder.is_misstated)
    file->warning = g_strdup (get_warning (decoder.field));

  return file;
}
