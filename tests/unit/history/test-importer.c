/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <utime.h>

#include "history/tn-importer.h"
#include "history/tn-statistics.h"
#include "support/tn-test-reference.h"
#include "support/tn-test-store.h"
#include "support/tn-test.h"

#define BOARD "Width: 5\nHeight: 3\nMines: 2\nBoard:\n0000*\n00000\n0000*\n"
#define MODIFIED_AT 1500000000

/* A win in that many seconds. `fields` are more lines for its header. */
static void
put_replay (const char *folder, const char *name, int seconds, const char *fields)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text =
      g_strdup_printf ("RawVF_Version: Rev5\nPlayer: Zoë\n%s" BOARD "Events:\n0.00 lc (8 8)\n0.00 lr (8 8)\n"
                       "%d.00 lc (72 24)\n%d.00 lr (72 24)\n",
                       fields, seconds, seconds);

  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_no_errno (g_utime (path, &(struct utimbuf) { MODIFIED_AT, MODIFIED_AT }));
}

static void
put (const char *folder, const char *name, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  tn_test_write_file (folder, name, bytes);
}

static TnImportReport
import (TnStore *store, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GAsyncResult) result = NULL;
  TnImportReport report = { 0 };

  tn_store_import_from (store, file, &report, NULL, tn_test_keep_result_cb, (gpointer) &result);
  g_assert_true (tn_store_import_from_finish (tn_test_await (&result), NULL));
  g_assert_cmpuint (report.n_done, ==, report.n_to_do);
  return report;
}

static void
test_replays_are_imported_once_and_set_no_best (void)
{
  g_autoptr (TnTestFolder) data = tn_test_folder_new ();
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (data, NULL);
  g_auto (TnImportReport) first = { 0 };
  g_auto (TnImportReport) second = { 0 };
  g_autoptr (TnHistory) history = NULL;
  g_autoptr (TnGame) game = NULL;
  g_autoptr (GVariant) bests = NULL;
  const TnSummary *summary;

  put_replay (folder, "a.rawvf", 3, "");
  put_replay (folder, "copy of a 5-3-2.rawvf", 3, "");
  put_replay (folder, "b.txt", 4, "Timestamp: 1600000000\nMode: Cheat\n");
  first = import (app->store, folder);
  second = import (app->store, folder);
  g_assert_cmpuint (first.n_replays, ==, 2);
  g_assert_cmpuint (first.n_known, ==, 1);
  g_assert_cmpuint (first.found->n_skipped, ==, 0);
  g_assert_cmpuint (second.n_replays, ==, 0);
  g_assert_cmpuint (second.n_known, ==, 3);

  /* Nothing that is done with an imported game changes its row. */
  game = tn_store_load (app->store, 1, NULL);
  g_assert_true (tn_game_is_over (game));
  g_assert_false (tn_standing_is_own (tn_game_get_standing (game)));
  tn_game_mark_assisted (game);

  history = tn_test_read_history (app->store, NULL);
  g_assert_cmpuint (history->games->len, ==, 2);
  summary = &g_array_index (history->games, TnSummary, 0);
  g_assert_cmpint (summary->group.category, ==, TN_CATEGORY_IMPORTED);
  g_assert_cmpint (summary->time_ms, ==, 3000);
  g_assert_cmpint (summary->played_at, ==, MODIFIED_AT);
  g_assert_cmpstr (summary->player, ==, "Zoë");
  g_assert_true (summary->counted && summary->no_flags);
  g_assert_cmpint (summary[1].played_at, ==, 1600000000);
  g_assert_false (summary[1].counted);
  bests = g_settings_get_value (app->settings, "mines-best-times");
  g_assert_cmpuint (g_variant_n_children (bests), ==, 0);
}

static const char *
find_reason (const TnImportList *list, const char *file)
{
  for (guint i = 0; i < list->skips->len; i++)
    if (g_str_equal (g_array_index (list->skips, TnImportSkip, i).file, file))
      return g_array_index (list->skips, TnImportSkip, i).reason;

  return NULL;
}

static void
test_each_skipped_file_has_its_reason (void)
{
  g_autoptr (TnTestFolder) data = tn_test_folder_new ();
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnStore) store = tn_store_new (data);
  g_auto (TnImportReport) report = { 0 };

  put_replay (folder, "good.rawvf", 3, "");
  put (folder, "empty.avf", "");
  put (folder, "board.mine", "5x3x2\nHHHHM\nHHHHH\nHHHHM\n");
  put (folder, "photo.png", "pixels");
  put (folder, "8-8-10", "15 1718000000 a");
  report = import (store, folder);
  g_assert_cmpuint (report.n_replays, ==, 1);
  g_assert_cmpuint (report.n_scores, ==, 1);
  g_assert_cmpuint (report.found->n_skipped, ==, 3);
  tn_test_assert_contains (find_reason (report.found, "empty.avf"), "empty");
  tn_test_assert_contains (find_reason (report.found, "board.mine"), "no moves");
  tn_test_assert_contains (find_reason (report.found, "photo.png"), "not a kind of replay");
}

static void
test_cancelling_keeps_what_came_and_the_rest_can_follow (void)
{
  g_autoptr (TnTestFolder) data = tn_test_folder_new ();
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnStore) store = tn_store_new (data);
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_auto (TnImportReport) first = { 0 };
  g_auto (TnImportReport) second = { 0 };

  for (int i = 1; i <= 300; i++) {
    g_autofree char *name = g_strdup_printf ("%d.rawvf", i);

    put_replay (folder, name, i, "");
  }

  tn_store_import_from (store, file, &first, cancellable, tn_test_keep_result_cb, (gpointer) &result);
  while (first.n_replays == 0)
    g_main_context_iteration (NULL, TRUE);
  g_cancellable_cancel (cancellable);
  g_assert_false (tn_store_import_from_finish (tn_test_await (&result), NULL));
  g_assert_cmpuint (first.n_replays, <, 300);
  g_assert_cmpuint (first.found->n_skipped, ==, 0);
  g_assert_cmpuint (tn_test_count_games (store), ==, first.n_replays);

  second = import (store, folder);
  g_assert_cmpuint (first.n_replays + second.n_replays, ==, 300);
}

/* They lie in a folder below the chosen one. */
static void
test_real_replays_can_all_be_opened (void)
{
  g_autofree char *folder = tn_test_get_reference_path ("");
  g_autoptr (TnTestFolder) data = tn_test_folder_new ();
  g_autoptr (TnStore) store = tn_store_new (data);
  g_auto (TnImportReport) report = { 0 };
  g_autoptr (TnHistory) history = NULL;

  if (folder == NULL)
    return;

  report = import (store, folder);
  g_assert_cmpuint (report.n_replays, >=, 30);
  history = tn_test_analyze_history (store);
  for (guint i = 0; i < history->games->len; i++) {
    const TnSummary *summary = &g_array_index (history->games, TnSummary, i);
    g_autoptr (TnGame) game = tn_store_load (store, summary->id, NULL);

    g_assert_true (game != NULL || !summary->has_record);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/history/importer/replays-are-imported-once-and-set-no-best",
                   test_replays_are_imported_once_and_set_no_best);
  g_test_add_func ("/history/importer/each-skipped-file-has-its-reason",
                   test_each_skipped_file_has_its_reason);
  g_test_add_func ("/history/importer/cancelling-keeps-what-came-and-the-rest-can-follow",
                   test_cancelling_keeps_what_came_and_the_rest_can_follow);
  g_test_add_func ("/history/importer/real-replays-can-all-be-opened", test_real_replays_can_all_be_opened);

  return g_test_run ();
}
