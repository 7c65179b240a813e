/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib-unix.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/tn-test-store.h"

#define N_KILLS 200
#define LONGEST_WAIT_US 3000

/* Writes a byte for each step that is complete. It ends by itself only if the test has gone. */
G_NORETURN static void
play_until_killed (const char *folder, int step, int report_fd)
{
  TnTestApp *app = tn_test_app_launch (folder, NULL);

  do
    tn_test_app_play (app, step++, 1);
  while (write (report_fd, "", 1) == 1);

  _exit (1);
}

/* Returns how many steps the child completed. One that is not waited for may die while it launches. */
static int
play_and_kill (const char *folder, int step, gboolean wait_for_play)
{
  int n_steps = 0;
  int fds[2];
  int status;
  char byte;
  pid_t child;

  g_assert_no_errno (pipe (fds));
  child = fork ();
  g_assert_cmpint (child, >=, 0);
  close (fds[child == 0 ? 0 : 1]);
  if (child == 0)
    play_until_killed (folder, step, fds[1]);

  if (wait_for_play)
    n_steps = (int) read (fds[0], &byte, 1);
  g_usleep (g_test_rand_int_range (0, LONGEST_WAIT_US));
  g_assert_no_errno (kill (child, SIGKILL));
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL);

  while (read (fds[0], &byte, 1) == 1)
    n_steps++;
  close (fds[0]);
  return n_steps;
}

static gboolean
have_same_games (TnTestApp *a, TnTestApp *b)
{
  g_autofree char *first = tn_test_app_describe (a);
  g_autofree char *second = tn_test_app_describe (b);

  return g_str_equal (first, second);
}

/* A twin that is never killed takes the same steps. */
static void
test_every_completed_move_survives (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestFolder) twin_folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) twin = tn_test_app_launch (twin_folder, NULL);
  g_autoptr (TnTestApp) last = NULL;
  int n_games = 0;
  int step = 0;

  for (int i = 0; i < N_KILLS; i++) {
    int n_steps = play_and_kill (folder, step, i % 5 != 0);
    g_autoptr (TnTestApp) found = tn_test_app_launch (folder, NULL);

    n_games += tn_test_app_play (twin, step, n_steps);
    step += n_steps;

    /* The kill can come between saving a step and reporting it. */
    if (!have_same_games (found, twin))
      n_games += tn_test_app_play (twin, step++, 1);

    /* A kill as the very first launch makes the file leaves it empty, which is mentioned. */
    if (step > 0)
      g_assert_cmpstr (tn_test_app_get_problem (found), ==, NULL);
    tn_test_assert_same_games (found, twin);
  }

  last = tn_test_app_launch (folder, NULL);
  g_assert_cmpuint (tn_test_count_games (last->store), ==, n_games);
  g_test_message ("%d steps in %d games", step, n_games);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/store/kill/every-completed-move-survives", test_every_completed_move_survives);

  return g_test_run ();
}
