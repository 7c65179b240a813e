/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Writes the whole file, or else leaves what was there. The error says why, and leaves it to the caller to
 * say which file. */
gboolean tn_file_save (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error);
