/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "support/tn-test-cli.h"

static void
assert_answers (const char *input, const char *expected)
{
  tn_test_assert_answers ("2048 move", input, expected);
}

static void
assert_bad_third_line (const char *line, const char *words)
{
  g_autofree char *input = g_strconcat ("2,0,0,0,0,0,0,0,0 up\n\n", line, "\n4,0,0,0,0,0,0,0,0 up\n", NULL);
  g_auto (TnTestRun) run = tn_test_cli_run ("2048 move", input);

  tn_test_assert_failed (&run, 1, "line 3: ");
  tn_test_assert_failed (&run, 1, words);
  g_assert_cmpstr (run.out, ==, "2,0,0,0,0,0,0,0,0 0 0 0\n");
}

static void
test_answers_each_line (void)
{
  assert_answers ("2,2,2,0,0,0,0,0,4 left\n"
                  "2,4,2,4,2,4,2,4,2 down\n"
                  "4294967296,0,0,0,4294967296,0,0,0,0,0,0,0,0,0,0,0 up\n",
                  "4,2,0,0,0,0,4,0,0 4 1 0\n"
                  "2,4,2,4,2,4,2,4,2 0 0 1\n"
                  "8589934592,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0 8589934592 1 0\n");
}

static void
test_no_input_is_no_error (void)
{
  assert_answers (NULL, "");
}

static void
test_takes_untidy_lines (void)
{
  assert_answers ("\uFEFF\r\n 2, 2, 0, 0, 0, 0, 0, 0, 0 \t Right ", "0,0,4,0,0,0,0,0,0 4 1 0\n");
}

static void
test_stops_at_bad_input (void)
{
  assert_bad_third_line ("2,0,0,0,0,0,0,0,0", "direction");
  assert_bad_third_line ("2,0,0,0,0,0,0,0,0 north", "“north”");
  assert_bad_third_line ("2,0,0,0 up", "not 4");
  assert_bad_third_line ("2,3,0,0,0,0,0,0,0 up", "Value 2 is “3”");
}

/* This would hang if an answer were held back, or if the reader looked past a line's end. */
static void
test_takes_turns_through_a_pipe (void)
{
  static const char *const turns[][2] = {
    { "2,2,0,4,0,0,0,0,0 left\n", "4,0,0,4,0,0,0,0,0 4 1 0" },
    { "4,0,0,4,0,0,0,0,0 down\r", "0,0,0,0,0,0,8,0,0 8 1 0" },
    { "\n0,0,0,0,0,0,8,0,0 left\r\n", "0,0,0,0,0,0,8,0,0 0 0 0" },
  };
  g_autoptr (GSubprocess) process = tn_test_cli_start ("2048 move", -1);
  g_autoptr (GDataInputStream) answers = g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  GOutputStream *questions = g_subprocess_get_stdin_pipe (process);

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++) {
    g_autofree char *answer = NULL;

    g_assert_true (
        g_output_stream_write_all (questions, turns[i][0], strlen (turns[i][0]), NULL, NULL, NULL));
    answer = g_data_input_stream_read_line (answers, NULL, NULL, NULL);
    g_assert_cmpstr (answer, ==, turns[i][1]);
  }

  g_assert_true (g_output_stream_close (questions, NULL, NULL));
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/2048-move/answers-each-line", test_answers_each_line);
  g_test_add_func ("/cli/2048-move/no-input-is-no-error", test_no_input_is_no_error);
  g_test_add_func ("/cli/2048-move/takes-untidy-lines", test_takes_untidy_lines);
  g_test_add_func ("/cli/2048-move/stops-at-bad-input", test_stops_at_bad_input);
  g_test_add_func ("/cli/2048-move/takes-turns-through-a-pipe", test_takes_turns_through_a_pipe);

  return g_test_run ();
}
