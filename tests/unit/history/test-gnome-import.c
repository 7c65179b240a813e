/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "2048/tn-2048-game.h"
#include "history/tn-gnome-import.h"
#include "history/tn-import-search.h"
#include "support/tn-test-reference.h"
#include "support/tn-test.h"

#define SAVED "3 3\n0 2 0\n0 4 0\n8 2 0\n"

static TnImportList *
parse (const char *name, const char *text)
{
  TnImportList *list = tn_import_list_new ();

  tn_gnome_import_parse (list, name, text, strlen (text), 1000);
  return list;
}

static const TnImport *
get (const TnImportList *list, guint index)
{
  g_assert_cmpuint (index, <, list->imports->len);
  return &g_array_index (list->imports, TnImport, index);
}

static guint
store_all (TnStore *store, const TnImportList *list)
{
  guint n_added;

  g_assert_true (tn_store_import (store, get (list, 0), list->imports->len, &n_added, NULL));
  return n_added;
}

static void
test_scores (void)
{
  g_autoptr (TnImportList) mines =
      parse ("30-16-99", "57#bm90ZQ== 1718000000 two words\nbad\n60 1718000001\n");
  g_autoptr (TnImportList) tiles = parse ("grid5", "296 1718000000 a");
  TnGroup expert = { TN_GAME_MINES, 30, 16, 99, 0, TN_CATEGORY_IMPORTED };
  TnGroup five = { TN_GAME_2048, 5, 5, 0, 0, TN_CATEGORY_IMPORTED };
  const TnSummary *win = &get (mines, 0)->summary;

  g_assert_true (tn_group_equal (&win->group, &expert));
  g_assert_true (win->outcome == TN_OUTCOME_WON && win->over && win->counted && !win->has_record);
  g_assert_cmpint (win->time_ms, ==, 57000);
  g_assert_cmpint (win->played_at, ==, 1718000000);
  g_assert_cmpstr (win->player, ==, "two words");
  g_assert_null (get (mines, 1)->summary.player);
  g_assert_cmpuint (mines->n_skipped, ==, 1);

  g_assert_true (tn_group_equal (&get (tiles, 0)->summary.group, &five));
  g_assert_cmpint (get (tiles, 0)->summary.outcome, ==, TN_OUTCOME_UNDECIDED);
  g_assert_cmpint (get (tiles, 0)->summary.score, ==, 296);
}

static void
test_once (void)
{
  g_autoptr (TnStore) store = tn_store_new (g_get_user_data_dir ());
  g_autoptr (TnImportList) old = parse ("old", "2015-03-02T18:04:11+0100 16 16 40 143\n");
  g_autoptr (TnImportList) twins = parse ("16-16-40", "143 1425315851 Zoë\n143 1425315851 Zoë\n");
  g_autoptr (TnImportList) copy =
      parse ("Copy of 16-16-40 (2).txt", "\ufeff143\t1425315851 Zo\xeb\r\n\r\n143 1425315851");

  g_assert_cmpuint (store_all (store, old), ==, 1);
  g_assert_cmpuint (store_all (store, twins), ==, 1);
  g_assert_cmpuint (store_all (store, twins), ==, 0);
  g_assert_cmpuint (copy->imports->len, ==, 2);
  g_assert_cmpuint (store_all (store, copy), ==, 0);
}

static void
test_saved (void)
{
  g_autoptr (TnStore) store = tn_store_new (g_get_user_data_dir ());
  g_autoptr (TnImportList) list = parse ("saved", SAVED "20\n");
  g_autoptr (TnImportList) copy = parse ("anything", SAVED);
  g_autoptr (Tn2048Game) game = NULL;
  const guint8 cells[] = { 0, 1, 0, 0, 2, 0, 3, 1, 0 };

  g_assert_cmpuint (store_all (store, list), ==, 1);
  g_assert_cmpuint (store_all (store, copy), ==, 0);

  game = tn_store_load (store, 1, NULL);
  g_assert_cmpmem (tn_2048_game_get_grid (game)->cells, sizeof cells, cells, sizeof cells);
  g_assert_cmpint (tn_2048_game_get_score (game), ==, 20);
  g_assert_true (!tn_standing_is_own (&tn_2048_game_get_record (game)->standing) &&
                 tn_2048_game_get_record (game)->standing.from_file);
  g_assert_true (tn_2048_game_move (game, TN_DIRECTION_RIGHT));
}

static void
test_skips (void)
{
  const struct {
    const char *name;
    const char *text;
    guint line;
    const char *words;
  } cases[] = {
    { "grid4", "\n", 0, "empty" },
    { "grid4", "\n-1 1718000000", 2, "score" },
    { "grid9", "1 1718000000", 0, "9 × 9" },
    { "8-8-10", "1.5 1718000000", 1, "whole seconds" },
    { "8-8-10", "15", 1, "date is missing" },
    { "8-8-10", "15 1718000000000", 1, "after 9999" },
    { "8-8-99", "15 1718000000", 0, "mines" },
    { "2024-06-10", "15 1718000000", 0, "name" },
    { "notes", "hello", 0, "not a score file" },
    { "history", "yesterday 8 8 10 5", 1, "date" },
    { "history", "2015-03-02T18:04:11Z 8 8", 1, "number of mines" },
    { "saved", "5 3\n", 1, "3 × 5" },
    { "saved", "3 3\n0 2 6\n", 2, "column 3" },
    { "saved", "3 3\n0 2\n", 2, "wide" },
    { "saved", "3 3\n0 2 2 2\n", 2, "wide" },
    { "saved", "3 3\n0 2 2\n", 2, "ends" },
    { "saved", "3 3\n0 0 0\n0 1 0\n0 0 0", 4, "no tiles" },
    { "saved", SAVED "2 2 2", 5, "more rows" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (TnImportList) list = parse (cases[i].name, cases[i].text);

    g_assert_cmpuint (list->imports->len, ==, 0);
    g_assert_cmpuint (list->n_skipped, ==, 1);
    tn_test_assert_contains (g_array_index (list->skips, TnImportSkip, 0).reason, cases[i].words);
    g_assert_cmpuint (g_array_index (list->skips, TnImportSkip, 0).line, ==, cases[i].line);
  }
}

static void
put (const char *relative_path, const char *text)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), relative_path, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
assert_finds (const char *root, const char *relative_path, guint n_imports, guint n_skipped)
{
  g_autoptr (GFile) file = g_file_new_build_filename (root, relative_path, NULL);
  g_autoptr (TnImportList) list = tn_import_search (file, NULL);

  g_assert_cmpuint (list->imports->len, ==, n_imports);
  g_assert_cmpuint (list->n_skipped, ==, n_skipped);
}

static void
test_folders (void)
{
  const char *home = g_get_home_dir ();
  g_autofree char *loop = g_build_filename (home, ".local/share/gnome-2048/data", NULL);

  put (".local/share/gnome-2048/saved", SAVED);
  put (".local/share/gnome-2048/scores/grid4", "8 1718000000 a");
  put (".local/share/gnome-mines/scores/8-8-10 \xff", "8 1718000000 a");
  put (".local/share/gnome-mines/scores/unnamed", "8 1718000000 a");
  put (".local/share/another-game/scores/8-8-10", "9 1718000000 a");
  put (".var/app/org.gnome.Mines/data/org.gnome.Mines/scores/8-8-10", "7 1718000000 a");
  put ("notes", "hello");
  g_assert_no_errno (symlink (".", loop));

  assert_finds (home, "", 4, 1);
  assert_finds (home, ".local/share", 3, 1);
  assert_finds (home, ".local/share/gnome-2048", 2, 0);
  assert_finds (home, ".local/share/gnome-2048/scores", 1, 0);
  assert_finds (home, ".local/share/gnome-2048/saved", 1, 0);
  assert_finds (home, "missing", 0, 1);
}

static void
test_samples (void)
{
  g_autofree char *data = tn_test_get_reference_path ("");

  if (data == NULL)
    return;

  assert_finds (data, "gnome/gnome-mines", 3, 0);
  assert_finds (data, "gnome", 8, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/gnome-import/scores", test_scores);
  g_test_add_func ("/gnome-import/once", test_once);
  g_test_add_func ("/gnome-import/saved", test_saved);
  g_test_add_func ("/gnome-import/skips", test_skips);
  g_test_add_func ("/gnome-import/folders", test_folders);
  g_test_add_func ("/gnome-import/samples", test_samples);
  return g_test_run ();
}
