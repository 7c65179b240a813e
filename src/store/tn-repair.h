/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Puts a new database in the place of a damaged one, with every game that can still be read and replayed.
 * The old file is moved aside with its log. Returns its new name, or NULL if nothing could be done. */
char *tn_repair (const char *path, GError **error);
