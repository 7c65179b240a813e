/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/tn-repair.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "store/tn-codec.h"
#include "store/tn-database.h"

/* Beyond this many unreadable ids in a row, the rest of the file is taken to be lost. */
#define LONGEST_GAP 50000

/* Fewer games than a full page holds, so that no such page is stepped over. */
#define STRIDE 32

/* No real id is this large, and there must be room for those that follow it. */
#define LAST_ID (TN_DATABASE_LAST_ID / 2)

static const char *const suffixes[] = { "-wal", "-shm", "" };

typedef struct {
  TnDatabase *records; /* A second connection, as the first is in the middle of reading summaries. */
  TnDatabase *target;
  gint64 last_id;
  GError *write_error;
} Salvage;

static gboolean
carry_over (const TnSummary *found, const char *import_key, gpointer data)
{
  Salvage *salvage = data;
  TnSummary summary = *found;
  g_autoptr (GBytes) chunk = NULL;
  gboolean added;

  if (found->id > salvage->last_id && found->id - salvage->last_id < LONGEST_GAP)
    salvage->last_id = found->id;

  if (found->has_record) {
    g_autoptr (TnGame) game = tn_database_read_game (salvage->records, found->id, &summary, NULL);

    if (game == NULL)
      return TRUE;
    chunk = tn_codec_pack (game, 0);
  }

  if (summary.id < 1 || summary.id > LAST_ID)
    return TRUE;

  return tn_database_add_summary (salvage->target, &summary, import_key, &added, &salvage->write_error) &&
         (!added || chunk == NULL ||
          tn_database_put_chunk (salvage->target, summary.id, chunk, TRUE, &salvage->write_error));
}

static gboolean
stop_reading (const TnSummary *found, const char *import_key, gpointer data)
{
  return FALSE;
}

/* The first id after `broken` where a read works, or 0. It strides ahead and then bisects back. */
static gint64
find_readable (TnDatabase *source, gint64 broken)
{
  gint64 limit = broken + LONGEST_GAP;
  gint64 readable = broken + 1;

  while (!tn_database_read_summaries (source, readable, readable, stop_reading, NULL, NULL)) {
    if (readable > limit)
      return 0;
    broken = readable;
    readable += STRIDE;
  }

  while (readable - broken > 1) {
    gint64 middle = (broken + readable) / 2;

    if (tn_database_read_summaries (source, middle, middle, stop_reading, NULL, NULL))
      readable = middle;
    else
      broken = middle;
  }

  return readable;
}

/* A read ends at a broken page, and the next starts past it. */
static void
carry_over_all (TnDatabase *source, Salvage *salvage)
{
  gint64 first = 1;

  while (first != 0 && first - salvage->last_id < LONGEST_GAP &&
         !tn_database_read_summaries (source, first, G_MAXINT64, carry_over, salvage, NULL))
    first = find_readable (source, MAX (first, salvage->last_id));
}

static gboolean
write_replacement (const char *damaged_path, const char *path, GError **error)
{
  g_autoptr (TnDatabase) source = tn_database_open (damaged_path, TN_DATABASE_SALVAGE, NULL);
  g_autoptr (TnDatabase) records = tn_database_open (damaged_path, TN_DATABASE_SALVAGE, NULL);
  g_autoptr (TnDatabase) target = tn_database_open (path, TN_DATABASE_WRITE, error);
  Salvage salvage = { records, target };

  if (target == NULL || !tn_database_begin (target, error))
    return FALSE;

  if (source != NULL && records != NULL)
    carry_over_all (source, &salvage);
  if (salvage.write_error != NULL)
    g_propagate_error (error, salvage.write_error);

  return tn_database_end (target, salvage.write_error == NULL, error);
}

static gboolean
move_database (const char *from, const char *to, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++) {
    g_autofree char *old_name = g_strconcat (from, suffixes[i], NULL);
    g_autofree char *new_name = g_strconcat (to, suffixes[i], NULL);

    if (g_rename (old_name, new_name) != 0 && errno != ENOENT) {
      g_set_error_literal (error, TN_DATABASE_ERROR, TN_DATABASE_ERROR_FAILED, g_strerror (errno));
      return FALSE;
    }
  }

  return TRUE;
}

static void
delete_database (const char *path)
{
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++) {
    g_autofree char *name = g_strconcat (path, suffixes[i], NULL);

    g_unlink (name);
  }
}

static char *
find_free_name (const char *path)
{
  for (int number = 1;; number++) {
    g_autofree char *name = g_strdup_printf ("%s.damaged-%d", path, number);

    if (!g_file_test (name, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&name);
  }
}

/* The old file moves only when the new one is whole, so a kill or a full disk just means trying again. */
char *
tn_repair (const char *path, GError **error)
{
  g_autofree char *replacement = g_strconcat (path, ".new", NULL);
  g_autofree char *aside = find_free_name (path);

  delete_database (replacement);
  if (write_replacement (path, replacement, error) && move_database (path, aside, error) &&
      move_database (replacement, path, error))
    return g_path_get_basename (aside);

  delete_database (replacement);
  return NULL;
}
