/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/tn-line-reader.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>

#include "core/tn-error.h"
#include "core/tn-text.h"

gboolean
tn_line_reader_open (TnLineReader *self, const char *path, GError **error)
{
  g_autoptr (GFile) file = path != NULL ? g_vfs_get_file_for_path (g_vfs_get_local (), path) : NULL;
  g_autoptr (GInputStream) bytes = file != NULL ? G_INPUT_STREAM (g_file_read (file, NULL, error))
                                                : g_unix_input_stream_new (STDIN_FILENO, FALSE);
  g_autoptr (GInputStream) text = bytes != NULL ? tn_text_decode (bytes, "UTF-8", error) : NULL;

  *self = (TnLineReader) { .text = text != NULL ? g_buffered_input_stream_new (text) : NULL };
  return text != NULL;
}

void
tn_line_reader_clear (TnLineReader *self)
{
  g_clear_object (&self->text);
}

static gboolean
read_line (TnLineReader *self, GString *line, GError **error)
{
  int length = 0;

  for (self->number++;;) {
    gboolean follows_cr = self->last_byte == '\r';
    int byte = g_buffered_input_stream_read_byte ((GBufferedInputStream *) self->text, NULL, error);

    self->last_byte = byte;
    if (byte == '\n' && follows_cr)
      continue;
    if (byte < 0 || byte == '\n' || byte == '\r')
      return *error == NULL;
    if (byte < ' ' && !g_ascii_isspace (byte))
      return tn_fail (error, _ ("The line is not text in UTF-8 or UTF-16"));
    if ((byte & 0xc0) != 0x80 && ++length > TN_MAX_LINE_LENGTH)
      return tn_fail (error,
                      ngettext ("The line is longer than %d character",
                                "The line is longer than %d characters", TN_MAX_LINE_LENGTH),
                      TN_MAX_LINE_LENGTH);

    g_string_append_c (line, byte < ' ' ? ' ' : (char) byte);
  }
}

char *
tn_line_reader_next (TnLineReader *self, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);

  while (self->last_byte >= 0 && read_line (self, g_string_truncate (line, 0), error))
    if (*g_strstrip (tn_text_make_plain (line->str)) != '\0')
      return g_strdup (line->str);

  return NULL;
}
