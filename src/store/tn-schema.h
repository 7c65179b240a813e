/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <sqlite3.h>

/* The format that this release writes, as in PRAGMA user_version. docs/storage.md describes it. */
#define TN_SCHEMA_VERSION 2

/* Runs the migrations between two versions, inside the caller's transaction. Returns SQLite's result code. */
int tn_schema_migrate (sqlite3 *connection, int from, int to);

/* The version that a file claims, or -1 if that can't be read. */
int tn_schema_read_version (sqlite3 *connection);

/* Whether a file has every table, column and index of a version. It may have more, except at version 0. */
gboolean tn_schema_is_whole (sqlite3 *connection, int version);
