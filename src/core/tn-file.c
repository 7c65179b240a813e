/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/tn-error.h"
#include "core/tn-text.h"

#define BLOCK_SIZE 16384

GBytes *
tn_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GByteArray) data = g_byte_array_new ();

  while (data->len <= TN_FILE_MAX_SIZE) {
    guint8 block[BLOCK_SIZE];
    gssize size = stream != NULL
                      ? g_input_stream_read (G_INPUT_STREAM (stream), block, sizeof block, cancellable, error)
                      : -1;

    if (size <= 0)
      return size == 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&data)) : NULL;
    g_byte_array_append (data, block, size);
  }

  tn_fail (error, _ ("The file is larger than %d MiB"), TN_FILE_MAX_MIB);
  return NULL;
}

gboolean
tn_file_save (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *existing = path != NULL ? realpath (path, NULL) : NULL;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (path == NULL)
    return g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, cancellable,
                                    error);

  /* GIO would leave half a file if a write failed, so GLib writes a new file and renames it. That would also
   * replace a read-only file or a device, which must be refused first. */
  if (existing != NULL && (!g_file_test (existing, G_FILE_TEST_IS_REGULAR) || g_access (existing, W_OK) != 0))
    return tn_fail (error, _ ("This is read-only, or not a file"));

  return g_file_set_contents (existing != NULL ? existing : path, data, (gssize) size, error);
}

char *
tn_file_get_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *shown = name != NULL ? g_filename_display_name (name) : g_file_get_parse_name (file);

  return tn_text_without_overrides (shown);
}

gboolean
tn_file_name_has_extension (const char *name, const char *extension)
{
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;

  return dot != NULL && g_ascii_strcasecmp (dot, extension) == 0;
}
