/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-cli.h"
#include "support/tn-test-files.h"
#include "support/tn-test-reference.h"
#include "support/tn-test.h"

static void
assert_prints (const char *path, const char *input, const char *expected)
{
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *arguments = g_strconcat ("inspect ", quoted, NULL);

  tn_test_assert_answers (arguments, input, expected);
}

static void
assert_fails (const char *arguments, const char *input, int status, const char *words)
{
  g_auto (TnTestRun) run = tn_test_cli_run (arguments, input);

  tn_test_assert_failed (&run, status, words);
  g_assert_cmpstr (run.out, ==, "");
}

static void
test_mines_replay (void)
{
  g_autofree char *path = tn_test_get_tilenook_sample ("mines.tilenook");

  assert_prints (path, NULL,
                 "game=mines\nplayer=Zoë\nwidth=5\nheight=4\nmines=3\n3bv=4\nopenings=1\nresult=unfinished\n"
                 "time_ms=4321\nleft=3\nright=4\nchords=1\n3bv_solved=2\nstart=0,0\nassisted=yes\n");
}

static void
test_2048_replay (void)
{
  g_autofree char *path = tn_test_get_tilenook_sample ("2048.tilenook");

  assert_prints (
      path, NULL,
      "game=2048\nplayer=Zoë\nsize=3\nboard=4,0,512,0,0,0,0,0,4\nscore=4116\ntop_tile=512\nmoves=2\n"
      "undone_moves=1\nresult=won\ntime_ms=5500\nassisted=yes\n");
}

static void
test_boards (void)
{
  assert_prints ("/dev/stdin", "4x1x1\nHMHH\n",
                 "game=mines\nwidth=4\nheight=1\nmines=1\n3bv=2\nopenings=1\n");
  assert_prints ("/dev/stdin", "tilenook 1\ngame mines\nwidth 9\nheight 8\nmines 10\nend\n",
                 "game=mines\nwidth=9\nheight=8\nmines=10\n");
}

static void
test_warns_of_another_result (void)
{
  g_auto (TnTestRun) run = tn_test_cli_run (
      "inspect /dev/stdin",
      "Width: 2\nHeight: 1\nStatus: won\nTimestamp: 1583121906\nBoard:\n*0\n0 lc (0 0)\n0 lr (0 0)\n");

  g_assert_cmpint (run.status, ==, 0);
  tn_test_assert_contains (run.out, "result=lost\n");
  tn_test_assert_contains (run.out, "played_at=1583121906\n");
  g_assert_cmpstr (
      run.err, ==,
      "tilenook-cli: /dev/stdin: Warning: The file states another result, but its clicks lose the game\n");
}

static TnTestRun
inspect_outside_file (const char *name)
{
  g_autofree char *folder = tn_test_get_reference_path ("more-files");
  g_autofree char *quoted = g_shell_quote (folder);
  g_autofree char *arguments = g_strconcat ("inspect ", quoted, "/", name, NULL);

  return tn_test_cli_run (arguments, NULL);
}

static void
assert_row (char **keys, char **values)
{
  g_auto (TnTestRun) run = inspect_outside_file (values[0]);

  g_assert_cmpstr (run.err, ==, "");
  for (int i = 1; !g_str_equal (keys[i], "source"); i++) {
    g_autofree char *line = g_strconcat ("\n", keys[i], "=", values[i], "\n", NULL);

    if (*values[i] != '\0')
      tn_test_assert_contains (run.out, line);
  }
}

static void
test_outside_files (void)
{
  g_autoptr (GPtrArray) rows = tn_test_read_reference_table ("more-files/EXPECTED.tsv");
  g_auto (TnTestRun) tiles = { 0 };
  g_auto (TnTestRun) old = { 0 };

  if (rows == NULL)
    return;

  for (guint i = 1; i < rows->len; i++)
    assert_row (rows->pdata[0], rows->pdata[i]);

  tiles = inspect_outside_file ("3x3.vrs");
  tn_test_assert_contains (tiles.out,
                           "board=2,4,2,128,64,8,1024,256,32\nscore=11976\ntop_tile=1024\nmoves=691\n");
  old = inspect_outside_file ("clone-0.96.mvf");
  tn_test_assert_failed (&old, 1, "0.96 or earlier");
}

static void
test_failures (void)
{
  assert_fails ("inspect", NULL, 2, "FILE");
  assert_fails ("inspect a b", NULL, 2, "“b”");
  assert_fails ("inspect no-such.avf", NULL, 1, "no-such.avf: ");
  assert_fails ("inspect .", NULL, 1, "Is a directory");
  assert_fails ("inspect /dev/stdin", "tilenook 1\ngame mines\nwid", 1,
                "/dev/stdin: Line 3: The file is cut");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/inspect/mines-replay", test_mines_replay);
  g_test_add_func ("/inspect/2048-replay", test_2048_replay);
  g_test_add_func ("/inspect/boards", test_boards);
  g_test_add_func ("/inspect/warns-of-another-result", test_warns_of_another_result);
  g_test_add_func ("/inspect/outside-files", test_outside_files);
  g_test_add_func ("/inspect/failures", test_failures);

  return g_test_run ();
}
