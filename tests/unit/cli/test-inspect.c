/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/tn-test-cli.h"
#include "support/tn-test-files.h"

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
                 "time_ms=4321\nleft=3\nright=4\nchords=1\n3bv_solved=2\nstart=0,0\n");
}

static void
test_2048_replay (void)
{
  g_autofree char *path = tn_test_get_tilenook_sample ("2048.tilenook");

  assert_prints (
      path, NULL,
      "game=2048\nplayer=Zoë\nsize=3\nboard=4,0,512,0,0,0,0,0,4\nscore=4116\ntop_tile=512\nmoves=2\n"
      "undone_moves=1\nresult=won\ntime_ms=5500\n");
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
  g_test_add_func ("/inspect/failures", test_failures);

  return g_test_run ();
}
