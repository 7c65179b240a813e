/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history/tn-import-list.h"

static void
clear_import (gpointer data)
{
  TnImport *import = data;

  g_clear_object (&import->game);
}

TnImportList *
tn_import_list_new (void)
{
  TnImportList *list = g_new0 (TnImportList, 1);

  list->imports = g_array_new (FALSE, FALSE, sizeof (TnImport));
  list->replays = g_ptr_array_new_with_free_func (g_free);
  list->skips = g_array_new (FALSE, FALSE, sizeof (TnImportSkip));
  list->strings = g_string_chunk_new (4096);
  g_array_set_clear_func (list->imports, clear_import);
  return list;
}

void
tn_import_list_free (TnImportList *list)
{
  g_array_unref (list->imports);
  g_ptr_array_unref (list->replays);
  g_array_unref (list->skips);
  g_string_chunk_free (list->strings);
  g_free (list);
}

void
tn_import_list_add (TnImportList *list, const char *key, const TnSummary *summary, gpointer game)
{
  TnImport import = { g_string_chunk_insert (list->strings, key), *summary, NULL };

  g_set_object (&import.game, game);
  if (summary->player != NULL)
    import.summary.player = g_string_chunk_insert_const (list->strings, summary->player);
  g_array_append_val (list->imports, import);
}

void
tn_import_list_skip (TnImportList *list, const char *file, guint line, const char *reason)
{
  TnImportSkip skip = { .line = line };

  if (++list->n_skipped > TN_IMPORT_MAX_SKIPS)
    return;

  skip.file = g_string_chunk_insert_const (list->strings, file);
  skip.reason = g_string_chunk_insert_const (list->strings, reason);
  g_array_append_val (list->skips, skip);
}
