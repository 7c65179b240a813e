/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-cli.h"

#include <string.h>

#include "support/tn-test.h"

GSubprocess *
tn_test_cli_start (const char *arguments, int output_fd)
{
  const char *path = g_getenv ("TILENOOK_CLI");
  g_autofree char *program = g_shell_quote (path != NULL ? path : "tilenook-cli");
  g_autofree char *command = g_strjoin (" ", program, arguments, NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE |
                                 (output_fd < 0 ? G_SUBPROCESS_FLAGS_STDOUT_PIPE : G_SUBPROCESS_FLAGS_NONE));
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  GSubprocess *process;

  if (output_fd >= 0)
    g_subprocess_launcher_take_stdout_fd (launcher, output_fd);

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  return process;
}

TnTestRun
tn_test_cli_finish (GSubprocess *process, const char *input)
{
  g_autoptr (GError) error = NULL;
  TnTestRun run = { 0 };

  g_subprocess_communicate_utf8 (process, input, NULL, &run.out, &run.err, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (process));
  run.status = g_subprocess_get_exit_status (process);
  g_object_unref (process);
  return run;
}

TnTestRun
tn_test_cli_run (const char *arguments, const char *input)
{
  return tn_test_cli_finish (tn_test_cli_start (arguments, -1), input);
}

void
tn_test_assert_answers (const char *arguments, const char *input, const char *expected)
{
  g_auto (TnTestRun) run = tn_test_cli_run (arguments, input);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpstr (run.out, ==, expected);
  g_assert_cmpint (run.status, ==, 0);
}

void
tn_test_assert_failed (const TnTestRun *run, int status, const char *words)
{
  tn_test_assert_contains (run->err, words);
  g_assert_true (g_str_has_prefix (run->err, "tilenook-cli: "));
  g_assert_cmpstr (strchr (run->err, '\n'), ==, "\n");
  g_assert_cmpint (run->status, ==, status);
}

void
tn_test_run_clear (TnTestRun *run)
{
  g_free (run->out);
  g_free (run->err);
}
