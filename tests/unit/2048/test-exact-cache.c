/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <utime.h>

#include "2048/exact/tn-exact-cache.h"

#define N_RACERS 4

/* It is made in a few milliseconds. */
static const TnExactGame game = { 3, 0, 4 };

static char *
get_path (void)
{
  return g_build_filename (g_get_user_cache_dir (), "folder", "table", NULL);
}

static GBytes *
make_bytes (const TnExactGame *wanted)
{
  g_autoptr (TnExactTable) table = tn_exact_table_new (wanted, NULL, NULL);

  return tn_exact_table_to_bytes (table);
}

static void
assert_loads (const char *path)
{
  g_autoptr (TnExactTable) table = tn_exact_cache_load (&game, path, NULL);
  g_autoptr (GBytes) bytes = tn_exact_table_to_bytes (table);
  g_autoptr (GBytes) expected = make_bytes (&game);

  g_assert_true (g_bytes_equal (bytes, expected));
}

static void
assert_is_cached (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GBytes) expected = make_bytes (&game);

  g_assert_nonnull (bytes);
  g_assert_true (g_bytes_equal (bytes, expected));
}

static void
test_made_once (void)
{
  g_autofree char *path = get_path ();
  GStatBuf status;

  assert_loads (path);
  assert_is_cached (path);

  g_assert_no_errno (g_utime (path, &(struct utimbuf) { 1, 1 }));
  assert_loads (path);
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mtime, ==, 1);
}

static void
assert_is_mended (const char *path, const void *data, gsize size)
{
  g_assert_true (g_file_set_contents_full (path, data, size, G_FILE_SET_CONTENTS_NONE, 0400, NULL));
  assert_loads (path);
  assert_is_cached (path);
}

static void
test_damaged (void)
{
  g_autoptr (GBytes) other = make_bytes (&(TnExactGame) { 2, 0, 4 });
  g_autofree char *path = get_path ();
  gsize size;
  g_autofree guint8 *data = g_bytes_unref_to_data (make_bytes (&game), &size);

  assert_loads (path);
  assert_is_mended (path, "", 0);
  assert_is_mended (path, data, 20);
  assert_is_mended (path, data, size - 1);
  assert_is_mended (path, g_bytes_get_data (other, NULL), g_bytes_get_size (other));

  for (gsize i = 0; i < size; i += size / 7) {
    data[i] ^= 1;
    assert_is_mended (path, data, size);
    data[i] ^= 1;
  }
}

static void
test_unwritable (void)
{
  g_autofree char *path = get_path ();
  g_autofree char *under_a_file = g_build_filename (path, "table", NULL);

  assert_loads (path);
  assert_loads (under_a_file);
  assert_loads (g_get_user_cache_dir ());
  assert_is_cached (path);
}

static gpointer
race (gpointer path)
{
  assert_loads (path);
  return NULL;
}

/* These threads share nothing but the file, as processes would. */
static void
test_at_once (void)
{
  g_autofree char *path = get_path ();
  GThread *racers[N_RACERS];

  for (int i = 0; i < N_RACERS; i++)
    racers[i] = g_thread_new ("racer", race, path);
  for (int i = 0; i < N_RACERS; i++)
    g_thread_join (racers[i]);

  assert_is_cached (path);
}

static void
ended_cb (GObject *source, GAsyncResult *result, gpointer n_running)
{
  --*(int *) n_running;
}

/* One of the two is making the table, and the other is waiting for it. */
static void
test_cancelled (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "tilenook", NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  int n_running = 2;

  tn_exact_3x3_get_async (cancellable, ended_cb, &n_running);
  tn_exact_3x3_get_async (cancellable, ended_cb, &n_running);
  g_usleep (20 * G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel (cancellable);
  while (n_running > 0)
    g_main_context_iteration (NULL, TRUE);

  g_assert_null (tn_exact_3x3_wait_briefly ());
  g_assert_null (tn_exact_3x3_peek ());
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/2048/exact-cache/made-once", test_made_once);
  g_test_add_func ("/2048/exact-cache/damaged", test_damaged);
  g_test_add_func ("/2048/exact-cache/unwritable", test_unwritable);
  g_test_add_func ("/2048/exact-cache/at-once", test_at_once);
  g_test_add_func ("/2048/exact-cache/cancelled", test_cancelled);

  return g_test_run ();
}
