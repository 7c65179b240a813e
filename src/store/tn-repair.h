/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/tn-database.h"

typedef struct {
  char *old_path; /* Where the damaged file now is. */
  gint64 n_games; /* How many were recovered. */
} TnRepairReport;

/* Fails at once, and with the cause, if the folder is read-only or has no room for a second file. */
gboolean tn_repair_can_start (const char *path, GError **error);

/* What games can be resumed from until the repair is done, or NULL. That is the damaged file itself, unless
 * it has an older format: then it is its current games, upgraded in memory. */
TnDatabase *tn_repair_open_meanwhile (const char *path);

/* Puts a new database in the place of a damaged one, with every row of every table that can still be read.
 * The old file is moved aside with its log. A failure leaves it as it was. It blocks, and can run in any
 * thread. Another may read `percent` atomically. */
gboolean tn_repair (const char *path, int *percent, TnRepairReport *report, GError **error);
