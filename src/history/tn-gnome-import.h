/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "history/tn-import-list.h"

/* Adds what is in one file of GNOME Mines or GNOME 2048, with no I/O. `name` is in UTF-8, and tells a score
 * file's board. `modified_at`, in Unix seconds, dates a saved game. */
void tn_gnome_import_parse (
    TnImportList *list, const char *name, const void *data, gsize size, gint64 modified_at);

/* Whether one of those games might have given a file this name. */
gboolean tn_gnome_import_knows_name (const char *name);
