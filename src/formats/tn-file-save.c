/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/tn-file-save.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "core/tn-error.h"
#include "core/tn-file.h"

/* GLib's message is about its temporary file, and ends with the cause. */
static gboolean
fail_with_cause (const GError *failure, GError **error)
{
  static const int causes[] = { EACCES, EDQUOT, EFBIG,   EIO,   ENAMETOOLONG,
                                ENOENT, ENOSPC, ENOTDIR, EPERM, EROFS };

  for (gsize i = 0; i < G_N_ELEMENTS (causes); i++)
    if (g_str_has_suffix (failure->message, g_strerror (causes[i])))
      return tn_file_fail_with_errno (causes[i], error);

  g_propagate_error (error, g_error_copy (failure));
  return FALSE;
}

/* A rename would replace anything at all, so this asks what a plain write would. */
static gboolean
check_replaceable (const char *path, const GStatBuf *status, GError **error)
{
  if (S_ISDIR (status->st_mode))
    return tn_fail (error, _ ("This is a folder, not a file"));
  if (!S_ISREG (status->st_mode))
    /* Translators: kinds of special file on Unix. */
    return tn_fail (error, _ ("This is a device or a socket, not a file"));

  return g_access (path, W_OK) == 0 || tn_file_fail_with_errno (errno, error);
}

static gboolean
save_to_path (const char *path, const char *data, gsize size, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  g_autoptr (GError) failure = NULL;
  GStatBuf status;
  gboolean exists = target != NULL && g_stat (target, &status) == 0;

  if (exists && !check_replaceable (target, &status, error))
    return FALSE;

  return g_file_set_contents_full (exists ? target : path, data, (gssize) size,
                                   G_FILE_SET_CONTENTS_CONSISTENT, exists ? status.st_mode & 0777 : 0666,
                                   &failure) ||
         fail_with_cause (failure, error);
}

gboolean
tn_file_save (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_peek_path (file);
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  /* GIO would leave half a file if a write failed. */
  if (path != NULL)
    return save_to_path (path, data, size, error);

  return g_file_replace_contents (file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, cancellable,
                                  error);
}
