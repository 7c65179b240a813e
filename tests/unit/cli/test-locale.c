/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What other programs read must be the same in German, which writes 1,234.5 as 1.234,5. */

#include <locale.h>

#include "formats/tn-game-file.h"
#include "history/tn-csv.h"
#include "support/tn-test-cli.h"
#include "support/tn-test-files.h"

#define PLAIN "C.UTF-8"
#define GERMAN "de_DE.UTF-8"

static char *
run_in (const char *locale, const char *arguments, const char *input)
{
  g_auto (TnTestRun) run = { 0 };

  g_setenv ("LC_ALL", locale, TRUE);
  run = tn_test_cli_run (arguments, input);
  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpstr (run.out, !=, "");
  return g_steal_pointer (&run.out);
}

static void
assert_same_answers (const char *arguments, const char *input)
{
  g_autofree char *plain = run_in (PLAIN, arguments, input);
  g_autofree char *german = run_in (GERMAN, arguments, input);

  g_assert_cmpstr (german, ==, plain);
}

static void
assert_same_figures (const char *sample)
{
  g_autofree char *path = tn_test_get_tilenook_sample (sample);
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *arguments = g_strconcat ("inspect ", quoted, NULL);

  assert_same_answers (arguments, NULL);
}

static gboolean
skip_without_german (void)
{
  if (setlocale (LC_ALL, GERMAN) != NULL)
    return FALSE;

  g_test_skip ("The locale " GERMAN " is not installed");
  return TRUE;
}

static void
test_commands (void)
{
  if (skip_without_german ())
    return;

  assert_same_answers ("2048 move", "1024,1024,0,0,0,0,0,0,0 left\n");
  assert_same_answers ("2048 analyze --effort=quick", "2,4,8,16,32,64,128,256,0\n");
  assert_same_answers ("mines generate 50x50/1200 --seed=1", NULL);
  assert_same_answers ("mines analyze --explain", "6x1x2\n1H1HHH\n3x1x1\nH1H\n2x1x1\n1H\n");
  assert_same_figures ("mines.tilenook");
  assert_same_figures ("2048.tilenook");
}

static GBytes *
print_in (const char *locale, const TnGameFile *file, const char *name)
{
  g_assert_nonnull (setlocale (LC_ALL, locale));
  return tn_game_file_print (file, name, NULL);
}

static void
assert_same_file (const char *sample, const char *name)
{
  g_autofree char *path = tn_test_get_tilenook_sample (sample);
  g_autoptr (GFile) source = g_file_new_for_path (path);
  g_autoptr (TnGameFile) file = tn_game_file_load (source, NULL, NULL);
  g_autoptr (GBytes) plain = NULL;
  g_autoptr (GBytes) german = NULL;

  /* RAWVF would refuse the sample for it. */
  if (file->mines != NULL)
    file->mines->took_back = FALSE;

  plain = print_in (PLAIN, file, name);
  german = print_in (GERMAN, file, name);
  g_assert_true (g_bytes_equal (german, plain));
}

/* The app writes files too, and it does follow the locale. */
static void
test_files (void)
{
  if (skip_without_german ())
    return;

  assert_same_file ("2048.tilenook", "a.tilenook");
  assert_same_file ("mines.tilenook", "a.tilenook");
  assert_same_file ("mines.tilenook", "a.rawvf");
  assert_same_file ("mines.tilenook", "a.mine");
}

static void
test_csv (void)
{
  const TnSummary game = {
    .group = { TN_GAME_2048, 4, 4 }, .has_record = TRUE, .time_ms = 1234500, .score = 9000
  };
  g_autoptr (TnHistory) history = tn_history_new ();
  g_autoptr (GBytes) german = NULL;
  g_autoptr (GBytes) plain = NULL;

  if (skip_without_german ())
    return;

  tn_history_add (history, &game);
  german = tn_history_to_csv (history);
  g_assert_nonnull (setlocale (LC_ALL, PLAIN));
  plain = tn_history_to_csv (history);
  g_assert_true (g_bytes_equal (german, plain));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/locale/commands", test_commands);
  g_test_add_func ("/locale/files", test_files);
  g_test_add_func ("/locale/csv", test_csv);
  return g_test_run ();
}
