/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/tn-store.h"

/* These bound the memory that any input can take. */
#define TN_IMPORT_MAX_ENTRIES 500000
#define TN_IMPORT_MAX_SKIPS 500

typedef struct {
  char *file;
  guint line; /* 0 for the whole file. */
  char *reason;
} TnImportSkip;

/* What was found in another program's files, ready for tn_store_import(), and what was left out. */
typedef struct {
  GArray *imports;    /* of TnImport */
  GPtrArray *replays; /* URIs of files that are still to be read. */
  GArray *skips;      /* of TnImportSkip: the first TN_IMPORT_MAX_SKIPS. */
  guint n_skipped;
  GStringChunk *strings;
} TnImportList;

TnImportList *tn_import_list_new (void);
void tn_import_list_free (TnImportList *list);

/* Copies the key and the summary, and takes a reference to the game, which may be NULL. */
void tn_import_list_add (TnImportList *list, const char *key, const TnSummary *summary, gpointer game);
void tn_import_list_skip (TnImportList *list, const char *file, guint line, const char *reason);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TnImportList, tn_import_list_free)
