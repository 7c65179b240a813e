/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <fcntl.h>
#include <glib/gstdio.h>

#include "core/tn-file.h"
#include "support/tn-test.h"

static GFile *
name_file (void)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  return g_file_new_build_filename (g_get_user_data_dir (), "file", NULL);
}

static void
assert_refused (GFile *file, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (tn_file_load (file, NULL, &error));
  tn_test_assert_contains (error->message, words);
}

static void
test_regular (void)
{
  g_autoptr (GFile) file = name_file ();
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GBytes) bytes = NULL;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), "a\0b", 3, NULL));
  bytes = tn_file_load (file, NULL, NULL);
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "a\0b", 3);

  g_assert_no_errno (truncate (g_file_peek_path (file), TN_FILE_MAX_SIZE + 1));
  assert_refused (file, "64 MiB");
  assert_refused (folder, "Is a directory");
}

static gpointer
overfill_pipe (gpointer path)
{
  g_autofree char *zeros = g_malloc0 (TN_FILE_MAX_SIZE + 1);
  g_autofd int fd = g_open (path, O_WRONLY, 0);

  g_assert_cmpint (write (fd, zeros, TN_FILE_MAX_SIZE + 1), ==, TN_FILE_MAX_SIZE + 1);
  return NULL;
}

static void
test_pipe (void)
{
  g_autoptr (GFile) file = name_file ();
  g_autofree char *path = g_file_get_path (file);
  GThread *writer;

  g_assert_no_errno (mkfifo (path, 0600));

  writer = g_thread_new ("writer", overfill_pipe, path);
  assert_refused (file, "64 MiB");
  g_thread_join (writer);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/file/regular", test_regular);
  g_test_add_func ("/file/pipe", test_pipe);
  return g_test_run ();
}
