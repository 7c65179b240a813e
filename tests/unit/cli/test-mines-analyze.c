/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "support/tn-test-cli.h"

static void
test_answers_each_position (void)
{
  tn_test_assert_answers ("mines analyze", "6x1x2\n1H1F?z\n\r\n2x1x1\r\n1F",
                          "move 3 0\n- 1 - 0 0.500000 0.500000\n\nmove none\n- 1\n\n");
  tn_test_assert_answers ("mines analyze", NULL, "");
}

static void
test_explains (void)
{
  tn_test_assert_answers (
      "mines analyze --explain", "5x1x2\n1H1HH\n",
      "move 3 0\nwhy This 1 already touches its one mine. So its other covered cell is safe. "
      "[marked 3,0] [outlined 2,0] [mines 1,0]\n- 1 - 0 1\n\n");
}

static void
test_proves (void)
{
  const char *cases[][2] = {
    { "5x1x2\n1H1HH\n", "move 3 0\nproof all-mines plus=0,0 minus= known= safe= mines=1,0\n"
                        "proof all-safe plus= minus=2,0 known=1,0 safe=3,0 mines=\n-" },
    { "3x2x2\nHHH\n121\n", "move 1 0\nproof 1-2-1 plus=1,1 minus=0,1;2,1 known= safe=1,0 mines=\n1" },
    { "4x2x2\nHHHH\n1221\n", "move 0 0\nproof 1-2-2-1 plus=1,1;2,1 minus=0,1;3,1 known= safe= mines=1,0;2,0\n"
                             "proof 1-2-2-1 plus= minus=0,1;3,1 known=1,0;2,0 safe=0,0;3,0 mines=\n0" },
    { "5x1x1\nH1HHH\n", "move 3 0\nproof count plus=1,0 minus=counter known= safe=3,0;4,0 mines=\n0.5" },
    { "3x1x1\nH1H\n", "move 0 0\nproof guess\n0.5" },
    { "2x1x1\n1H\n", "move none\n-" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (TnTestRun) run = tn_test_cli_run ("mines analyze --proof", cases[i][0]);
    g_autofree char *start = g_strndup (run.out, strlen (cases[i][1]));

    g_assert_cmpstr (start, ==, cases[i][1]);
  }
}

static void
test_answers_before_reading_on (void)
{
  GSubprocess *process = tn_test_cli_start ("mines analyze", -1);
  const char *position = "2x1x1\n1H\n";
  const char *expected = "move none\n- 1\n\n";
  g_auto (TnTestRun) run = { 0 };
  char answer[32] = "";

  g_output_stream_write_all (g_subprocess_get_stdin_pipe (process), position, strlen (position), NULL, NULL,
                             NULL);
  g_input_stream_read_all (g_subprocess_get_stdout_pipe (process), answer, strlen (expected), NULL, NULL,
                           NULL);
  g_assert_cmpstr (answer, ==, expected);
  run = tn_test_cli_finish (process, NULL);
  g_assert_cmpint (run.status, ==, 0);
}

static void
test_bad_input (void)
{
  const char *cases[][2] = {
    { "3x1x1\n3HH\n", "line 3: No layout of mines fits the 3" },
    { "4x2x3\nHHHH\n1221\n", "line 3: No layout" },
    { "3x2x1\nHHH\nHH\n", "line 5: The row’s length is 2" },
    { "3x2x1\nHHH\n", "ends before row 2" },
    { "3x2x1\nHHH\n3x2x1\n", "line 5: The board ends before row 2" },
    { "HHH\n", "line 3: Expected" },
    { "256x1x1\n", "line 3: The board is 256" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *input = g_strconcat ("2x1x1\n1H\n", cases[i][0], NULL);
    g_auto (TnTestRun) run = tn_test_cli_run ("mines analyze", input);

    tn_test_assert_failed (&run, 1, cases[i][1]);
    g_assert_cmpstr (run.out, ==, "move none\n- 1\n\n");
  }
}

static void
test_unreadable_files (void)
{
  g_auto (TnTestRun) missing = tn_test_cli_run ("mines analyze no-such.mine", NULL);
  g_auto (TnTestRun) folder = tn_test_cli_run ("mines analyze .", NULL);

  tn_test_assert_failed (&missing, 1, "no-such.mine: No such file");
  tn_test_assert_failed (&folder, 1, "Is a directory");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mines-analyze/answers-each-position", test_answers_each_position);
  g_test_add_func ("/mines-analyze/explains", test_explains);
  g_test_add_func ("/mines-analyze/proves", test_proves);
  g_test_add_func ("/mines-analyze/answers-before-reading-on", test_answers_before_reading_on);
  g_test_add_func ("/mines-analyze/bad-input", test_bad_input);
  g_test_add_func ("/mines-analyze/unreadable-files", test_unreadable_files);
  return g_test_run ();
}
