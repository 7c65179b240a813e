/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#define TN_FILE_MAX_MIB 64
#define TN_FILE_MAX_SIZE ((gsize) TN_FILE_MAX_MIB << 20)

/* The most moves, or mouse events, that one file may hold. */
#define TN_FILE_MAX_EVENTS 4000000

/* Loads a file or a pipe whole, and refuses more than TN_FILE_MAX_SIZE. */
GBytes *tn_file_load (GFile *file, GCancellable *cancellable, GError **error);

/* Writes the whole file, or else leaves what was there. */
gboolean tn_file_save (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error);

/* The last part of its path, in UTF-8. */
char *tn_file_get_display_name (GFile *file);

/* In any case. The extension includes its dot, and the name may be NULL. */
gboolean tn_file_name_has_extension (const char *name, const char *extension);
