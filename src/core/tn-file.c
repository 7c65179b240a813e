/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tn-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <poll.h>

#include "core/tn-error.h"

#define BLOCK_SIZE 16384
#define PIPE_PATIENCE_MS 2000

/* Returns the number of bytes read, 0 at the end, or -1. */
typedef gssize (*ReadFunc) (gpointer source, guint8 *block, GCancellable *cancellable, GError **error);

static gboolean
check_size (guint64 size, GError **error)
{
  return size <= TN_FILE_MAX_SIZE || tn_fail (error, _ ("The file is larger than %d MiB"), TN_FILE_MAX_MIB);
}

static GBytes *
read_all (ReadFunc read_block, gpointer source, GCancellable *cancellable, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  guint8 block[BLOCK_SIZE];

  for (;;) {
    gssize n_read = read_block (source, block, cancellable, error);

    if (n_read == 0)
      return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
    if (n_read < 0 || !check_size (contents->len + n_read, error))
      return NULL;

    g_byte_array_append (contents, block, n_read);
  }
}

static gssize
read_from_stream (gpointer stream, guint8 *block, GCancellable *cancellable, GError **error)
{
  return g_input_stream_read (stream, block, BLOCK_SIZE, cancellable, error);
}

gboolean
tn_file_fail_with_errno (int number, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (number), g_strerror (number));
  return FALSE;
}

static gssize
read_from_pipe (gpointer fd, guint8 *block, GCancellable *cancellable, GError **error)
{
  while (!g_cancellable_set_error_if_cancelled (cancellable, error)) {
    struct pollfd request = { .fd = *(int *) fd, .events = POLLIN };
    gssize n_read;

    if (poll (&request, 1, PIPE_PATIENCE_MS) == 0) {
      /* Translators: a Unix pipe. */
      tn_fail (error, _ ("This is a pipe, and nothing is being written to it"));
      break;
    }

    n_read = read (request.fd, block, BLOCK_SIZE);
    if (n_read >= 0)
      return n_read;
    if (errno != EINTR && errno != EAGAIN) {
      tn_file_fail_with_errno (errno, error);
      break;
    }
  }

  return -1;
}

static GBytes *
load_special (const char *path, GCancellable *cancellable, GError **error)
{
  g_autofd int fd = -1;
  GStatBuf status;

  if (path == NULL || g_stat (path, &status) != 0 || !S_ISFIFO (status.st_mode)) {
    /* Translators: kinds of special file on Unix. */
    tn_fail (error, _ ("This is a device or a socket, not a file"));
    return NULL;
  }

  /* GIO's open would wait for a writer for ever. */
  fd = g_open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0);
  if (fd < 0) {
    tn_file_fail_with_errno (errno, error);
    return NULL;
  }

  return read_all (read_from_pipe, &fd, cancellable, error);
}

GBytes *
tn_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, cancellable, error);
  g_autoptr (GFileInputStream) stream = NULL;
  GFileType type;

  if (info == NULL)
    return NULL;

  type = g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_STANDARD_TYPE);
  if (type == G_FILE_TYPE_SPECIAL)
    return load_special (g_file_peek_path (file), cancellable, error);
  if (type == G_FILE_TYPE_DIRECTORY) {
    tn_fail (error, _ ("This is a folder, not a file"));
    return NULL;
  }

  if (check_size (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE), error))
    stream = g_file_read (file, cancellable, error);

  return stream != NULL ? read_all (read_from_stream, stream, cancellable, error) : NULL;
}

char *
tn_file_get_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return name != NULL ? g_filename_display_name (name) : g_file_get_parse_name (file);
}
