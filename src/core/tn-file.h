/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#define TN_FILE_MAX_MIB 64
#define TN_FILE_MAX_SIZE ((gsize) TN_FILE_MAX_MIB << 20)

/* The most moves, or mouse events, that one file may hold. */
#define TN_FILE_MAX_EVENTS 4000000

/* Loads a file or a pipe whole. It refuses a folder, a device, more than TN_FILE_MAX_SIZE, and a pipe that
 * falls silent. The error says why, and leaves it to the caller to say which file. */
GBytes *tn_file_load (GFile *file, GCancellable *cancellable, GError **error);

/* The last part of its path, in UTF-8. */
char *tn_file_get_display_name (GFile *file);

/* Sets a G_IO_ERROR in the system's own words, and returns FALSE. */
gboolean tn_file_fail_with_errno (int number, GError **error);
