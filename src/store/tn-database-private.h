/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <sqlite3.h>

#include "store/tn-database.h"

/* Shared by tn-database.c, which opens the file, and tn-database-games.c, which queries it. */

#define TN_MAX_STATEMENTS 16

struct TnDatabase {
  sqlite3 *connection;
  sqlite3_stmt *statements[TN_MAX_STATEMENTS]; /* Each is prepared on first use. */
};

/* Sets the error for a result code, and returns FALSE. */
gboolean tn_database_fail (TnDatabase *self, int result, GError **error);
