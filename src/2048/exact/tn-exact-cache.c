/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "2048/exact/tn-exact-cache.h"

#include <glib/gstdio.h>

#include "core/tn-file.h"

#define CANCEL_POLL_US (20 * G_TIME_SPAN_MILLISECOND)
#define BRIEF_WAIT_US (500 * G_TIME_SPAN_MILLISECOND)

static GMutex mutex;
static GCond turn_ended;
static gboolean is_loading;
static TnExactTable *table_3x3;

/* The file is written in place, so that quitting leaves no temporary file behind. A part of one fails its
 * checksum, and two processes write the same bytes. */
static void
save (const TnExactTable *table, const char *path)
{
  g_autoptr (GBytes) bytes = tn_exact_table_to_bytes (table);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_unlink (path);
  if (!g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                                 G_FILE_SET_CONTENTS_NONE, 0600, &error)) {
    g_debug ("The table is not cached: %s", error->message);
    g_unlink (path);
  }
}

TnExactTable *
tn_exact_cache_load (const TnExactGame *game, const char *path, GCancellable *cancellable)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = tn_file_load (file, cancellable, NULL);
  TnExactTable *table = bytes != NULL ? tn_exact_table_new_from_bytes (game, bytes) : NULL;

  if (table != NULL)
    return table;

  g_clear_pointer (&bytes, g_bytes_unref);
  table = tn_exact_table_new (game, NULL, cancellable);
  if (table != NULL)
    save (table, path);

  return table;
}

/* Waits while another thread is loading. Returns whether this one must now do it. */
static gboolean
take_turn (GCancellable *cancellable)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  while (is_loading && !g_cancellable_is_cancelled (cancellable))
    g_cond_wait_until (&turn_ended, &mutex, g_get_monotonic_time () + CANCEL_POLL_US);

  if (is_loading || table_3x3 != NULL)
    return FALSE;

  is_loading = TRUE;
  return TRUE;
}

static void
end_turn (TnExactTable *table)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  g_atomic_pointer_set (&table_3x3, table);
  is_loading = FALSE;
  g_cond_broadcast (&turn_ended);
}

const TnExactTable *
tn_exact_3x3_get (GCancellable *cancellable)
{
  if (take_turn (cancellable)) {
    g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "tilenook", "3x3.table", NULL);
    const Tn2048Grid grid = { .size = 3 };
    const TnExactGame game = { .size = grid.size, .goal_exponent = tn_2048_grid_get_goal_exponent (&grid) };

    end_turn (tn_exact_cache_load (&game, path, cancellable));
  }

  return tn_exact_3x3_peek ();
}

static void
get_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, tn_exact_3x3_get (cancellable) != NULL);
}

void
tn_exact_3x3_get_async (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_run_in_thread (task, get_in_thread);
}

const TnExactTable *
tn_exact_3x3_wait_briefly (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  gint64 deadline = g_get_monotonic_time () + BRIEF_WAIT_US;

  while (table_3x3 == NULL && g_cond_wait_until (&turn_ended, &mutex, deadline))
    continue;

  return table_3x3;
}

const TnExactTable *
tn_exact_3x3_peek (void)
{
  return g_atomic_pointer_get (&table_3x3);
}
