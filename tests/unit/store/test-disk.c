/* SPDX-License-Identifier: GPL-3.0-or-later */

#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include <fcntl.h>
#include <glib/gstdio.h>
#include <linux/capability.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include "support/tn-test-store.h"
#include "support/tn-test.h"

#define NOT_SAVING "Games are not being saved for now"
#define SKIP 77

static void
assert_catches_up (TnTestApp *app)
{
  tn_supervisor_retry (tn_store_get_supervisor (app->store));
  g_assert_cmpstr (tn_test_app_get_problem (app), ==, NULL);
  tn_test_assert_saved (app);
}

static gboolean
write_own_map (const char *path, guint id)
{
  g_autofree char *line = g_strdup_printf ("0 %u 1", id);
  g_autofd int fd = open (path, O_WRONLY);

  return write (fd, line, strlen (line)) > 0;
}

/* The mount is seen by this process alone. */
static gboolean
mount_small_disk (const char *folder)
{
  guint user = geteuid ();
  guint group = getegid ();
  g_autofd int fd = -1;

  if (unshare (CLONE_NEWUSER | CLONE_NEWNS) != 0)
    return FALSE;

  fd = open ("/proc/self/setgroups", O_WRONLY);
  return write (fd, "deny", 4) == 4 && write_own_map ("/proc/self/uid_map", user) &&
         write_own_map ("/proc/self/gid_map", group) && mount ("tmpfs", folder, "tmpfs", 0, "size=8m") == 0;
}

/* The space comes back when the file is closed. */
static int
fill_disk (const char *folder)
{
  static const char block[4096];
  int fd = open (folder, O_TMPFILE | O_WRONLY, 0600);

  while (write (fd, block, sizeof block) > 0)
    continue;

  g_assert_cmpint (errno, ==, ENOSPC);
  return fd;
}

static void
play_on_a_full_disk (const char *folder)
{
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  int n_games = tn_test_app_play (app, 0, 20);
  int filler = fill_disk (folder);

  n_games += tn_test_app_play (app, 20, 200);
  tn_supervisor_retry (tn_store_get_supervisor (app->store));
  tn_test_assert_contains (tn_test_app_get_problem (app), NOT_SAVING ": No space left");
  close (filler);
  assert_catches_up (app);

  before = tn_test_app_describe (app);
  g_clear_pointer (&app, tn_test_app_quit);
  filler = fill_disk (folder);
  app = tn_test_app_launch (folder, NULL);
  after = tn_test_app_describe (app);
  g_assert_cmpstr (after, ==, before);
  n_games += tn_test_app_play (app, 220, 50);
  tn_test_assert_contains (tn_test_app_get_problem (app), NOT_SAVING ": No space left");
  close (filler);
  assert_catches_up (app);
  g_assert_cmpuint (tn_test_count_games (app->store), ==, n_games);
}

/* No attempt is made, and so none is used up, until there is room. */
static void
repair_on_a_full_disk (const char *folder)
{
  g_autoptr (GBytes) rubbish = g_bytes_new_take (g_strnfill (4096, 'a'), 4096);
  g_autoptr (TnTestApp) app = NULL;
  int filler;

  tn_test_write_file (folder, "games.db", rubbish);
  filler = fill_disk (folder);
  app = tn_test_app_launch (folder, NULL);
  tn_test_app_play (app, 0, 20);
  for (int i = 0; i < 10; i++)
    tn_supervisor_retry (tn_store_get_supervisor (app->store));
  tn_test_assert_contains (tn_test_app_get_problem (app), NOT_SAVING ": No space left");

  close (filler);
  tn_supervisor_retry (tn_store_get_supervisor (app->store));
  tn_test_assert_contains (tn_test_app_get_problem (app), "0 games were recovered");
  tn_test_assert_saved (app);
}

static void
run_on_a_small_disk (void (*test) (const char *folder))
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  pid_t child = fork ();
  int status;

  if (child == 0) {
    if (!mount_small_disk (folder))
      _exit (SKIP);
    test (folder);
    _exit (0);
  }

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  if (WIFEXITED (status) && WEXITSTATUS (status) == SKIP)
    g_test_skip ("This system allows no private mount");
  else
    g_assert_cmpint (status, ==, 0);
}

static void
test_full_disk (void)
{
  run_on_a_small_disk (play_on_a_full_disk);
}

static void
test_repair_waits_for_room (void)
{
  run_on_a_small_disk (repair_on_a_full_disk);
}

/* A disk that takes no more, on any system. */
static void
test_saving_catches_up_by_itself (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  g_autofree char *problem = NULL;
  struct rlimit limit;
  int n_games = tn_test_app_play (app, 0, 20);

  (void) signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit) { 0, limit.rlim_max }));
  n_games += tn_test_app_play (app, 20, 200);
  tn_supervisor_retry (tn_store_get_supervisor (app->store));
  problem = g_strdup (tn_test_app_get_problem (app));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
  tn_test_assert_contains (problem, NOT_SAVING);

  while (tn_test_app_get_problem (app) != NULL)
    g_main_context_iteration (NULL, TRUE);
  tn_test_assert_saved (app);
  g_assert_cmpuint (tn_test_count_games (app->store), ==, n_games);
}

static void
set_writable (const char *folder, gboolean writable)
{
  /* Root ignores permissions unless it lays its capabilities aside. */
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3] = { 0 };
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  g_assert_no_errno ((int) syscall (SYS_capget, &header, sets));
  sets[0].effective = writable ? sets[0].permitted : 0;
  g_assert_no_errno ((int) syscall (SYS_capset, &header, sets));
  g_assert_no_errno (g_chmod (folder, writable ? 0700 : 0500));
  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir)) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_assert_no_errno (g_chmod (path, writable ? 0600 : 0400));
  }
}

/* The twin shows what the folder should hold. */
static void
play_in_a_read_only_folder (const char *folder, TnTestApp *twin)
{
  g_autoptr (TnTestApp) app = NULL;

  set_writable (folder, FALSE);
  app = tn_test_app_launch (folder, NULL);
  tn_test_assert_contains (tn_test_app_get_problem (app), NOT_SAVING);
  tn_test_assert_same_games (app, twin);
  g_assert_cmpuint (tn_test_count_games (app->store), ==, tn_test_count_games (twin->store));
  g_assert_false (tn_test_clear (TN_SESSION (app->mines)));

  tn_test_app_play (app, 100, 100);
  tn_test_app_play (twin, 100, 100);
  set_writable (folder, TRUE);
  assert_catches_up (app);
  g_assert_cmpuint (tn_test_count_games (app->store), ==, tn_test_count_games (twin->store));
}

static void
test_read_only_folder_that_is_empty (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  g_autoptr (TnTestFolder) empty = tn_test_folder_new ();

  play_in_a_read_only_folder (empty, app);
}

static void
test_read_only_folder_after_a_kill (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  g_autoptr (TnTestFolder) copy = NULL;

  tn_test_app_play (app, 0, 100);
  copy = tn_test_folder_copy (folder);
  play_in_a_read_only_folder (copy, app);
}

static void
test_read_only_folder_after_a_quit (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  g_autoptr (TnTestFolder) copy = NULL;

  tn_test_app_play (app, 0, 100);
  g_clear_pointer (&app, tn_test_app_quit);
  copy = tn_test_folder_copy (folder);
  app = tn_test_app_launch (folder, NULL);
  play_in_a_read_only_folder (copy, app);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/store/disk/full-disk", test_full_disk);
  g_test_add_func ("/store/disk/repair-waits-for-room", test_repair_waits_for_room);
  g_test_add_func ("/store/disk/saving-catches-up-by-itself", test_saving_catches_up_by_itself);
  g_test_add_func ("/store/disk/read-only-folder-that-is-empty", test_read_only_folder_that_is_empty);
  g_test_add_func ("/store/disk/read-only-folder-after-a-kill", test_read_only_folder_after_a_kill);
  g_test_add_func ("/store/disk/read-only-folder-after-a-quit", test_read_only_folder_after_a_quit);

  return g_test_run ();
}
