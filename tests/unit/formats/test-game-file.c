/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#include "core/tn-file.h"
#include "support/tn-test-2048.h"
#include "support/tn-test-files.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-samples.h"
#include "support/tn-test-store.h"
#include "support/tn-test.h"

static TnGameFile *
new_board (const char *player)
{
  g_autoptr (TnMinesRecord) record = tn_test_mines_record (".*. ...");

  record->standing.from_file = TRUE;
  return tn_game_file_new_mines (record, player);
}

static void
assert_not_opened (GBytes *taken_bytes, const char *name, const char *words)
{
  g_autoptr (GBytes) bytes = taken_bytes;
  g_autoptr (GError) error = NULL;

  g_assert_null (tn_game_file_parse (bytes, name, &error));
  tn_test_assert_invalid (error, words);
}

static void
assert_not_printed (const TnGameFile *file, const char *name, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (tn_game_file_print (file, name, &error));
  tn_test_assert_invalid (error, words);
}

static void
test_opens_every_format (void)
{
  static const char *const names[TN_N_MINES_FORMATS] = {
    [TN_MINES_FORMAT_AVF] = "a.avf", [TN_MINES_FORMAT_EVF] = "a.evf", [TN_MINES_FORMAT_MBF] = "a.mbf"
  };

  for (TnMinesFormat format = 0; format < TN_N_MINES_FORMATS; format++) {
    g_autoptr (GPtrArray) samples = tn_test_make_samples (format);

    for (guint i = 0; i < samples->len; i++) {
      g_autoptr (GError) error = NULL;
      g_autoptr (TnGameFile) file = tn_game_file_parse (samples->pdata[i], names[format], &error);

      g_assert_no_error (error);
      g_assert_true (file->mines->standing.from_file);
      g_assert_cmpint (tn_game_file_is_replay (file), ==, format < TN_MINES_FORMAT_MBF);
      tn_test_assert_round_trip (file);
    }
  }
}

static void
test_unknown_files (void)
{
  assert_not_opened (g_bytes_new (NULL, 0), "a.tilenook", "empty");
  assert_not_opened (g_bytes_new ("Dear diary", 10), NULL, "RAWVF, AVF, RMV, EVF and MVF");
  assert_not_opened (g_bytes_new ("Dear diary", 10), "a.TILENOOK", "“tilenook 1”");
  assert_not_opened (g_bytes_new_take (g_malloc0 (TN_FILE_MAX_SIZE + 1), TN_FILE_MAX_SIZE + 1), NULL,
                     "64 MiB");
}

static void
test_what_is_a_replay (void)
{
  g_autoptr (TnGameFile) mines = new_board (NULL);
  g_autoptr (Tn2048Game) game = tn_test_2048_game ("2,0,0,0,0,0,0,0,0");
  g_autoptr (TnGameFile) tiles = NULL;

  g_assert_false (tn_game_file_is_replay (mines));
  tn_test_add_move (mines->mines, 0, TN_MINES_FLAG, 0);
  g_assert_true (tn_game_file_is_replay (mines));
  g_clear_pointer (&mines->mines->mines, g_free);
  g_assert_false (tn_game_file_is_replay (mines));

  tn_2048_game_move (game, TN_DIRECTION_DOWN);
  tiles = tn_game_file_new_2048 (tn_2048_game_get_record (game), NULL);
  g_assert_true (tn_game_file_is_replay (tiles));
  tiles->tiles->n_played = 0;
  g_assert_false (tn_game_file_is_replay (tiles));
}

static void
assert_player (const char *given, const char *expected)
{
  g_autoptr (TnGameFile) file = new_board (given);

  g_assert_cmpstr (file->player, ==, expected);
  tn_test_assert_round_trip (file);
}

static void
test_text_is_made_plain (void)
{
  g_autofree char *endless = g_strnfill (5000, 'x');
  g_autoptr (GError) error = NULL;
  g_autoptr (TnGameFile) read =
      tn_test_parse_text ("tilenook 1\ngame mines\nplayer a\033[2J\nwidth 1\nheight 1\nmines 0\nend", NULL);

  assert_player (" A\nend\r\n", "A end");
  assert_player ("\ufeffA\u00a0B\u2028", "A B");
  assert_player ("A\342\200\256B\377", "AB\ufffd");
  assert_player ("\t \n", NULL);
  assert_player (endless, endless + 4900);
  g_assert_cmpstr (read->player, ==, "a [2J");

  g_assert_null (tn_test_parse_text ("tilenook 1\ngame \033[2J\nend", &error));
  tn_test_assert_invalid (error, "“ [2J”");
}

static void
test_name_chooses_the_format (void)
{
  g_autoptr (TnGameFile) mines = new_board (NULL);
  g_autoptr (TnGameFile) tiles = tn_test_make_game_file (1);
  g_autoptr (GBytes) bytes = tn_game_file_print (mines, "a.b.MINE", NULL);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "3x2x1\nHMH\nHHH\n", 14);
  assert_not_printed (mines, "a.avf", ".tilenook, .rawvf or .mine");
  assert_not_printed (mines, "tilenook", ".tilenook, .rawvf or .mine");
  assert_not_printed (tiles, "a.rawvf", "2048");

  g_clear_pointer (&mines->mines->mines, g_free);
  assert_not_printed (mines, "a.mine", "not laid");
}

static void
test_writes_nothing_too_long_to_open (void)
{
  g_autoptr (TnGameFile) file = new_board (NULL);

  g_array_set_size (file->mines->moves, TN_FILE_MAX_EVENTS + 1);
  assert_not_printed (file, "a.tilenook", "too long");
}

static gboolean
save (const TnGameFile *game_file, const char *folder, const char *name, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

  return tn_game_file_save (game_file, file, NULL, error);
}

static void
assert_holds (const char *folder, const char *name, const TnGameFile *expected)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (TnGameFile) loaded = tn_game_file_load (file, NULL, &error);

  g_assert_no_error (error);
  tn_test_assert_same_file (loaded, expected);
}

static void
test_saves_through_a_link (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "a.tilenook", NULL);
  g_autofree char *link_path = g_build_filename (folder, "link.tilenook", NULL);
  g_autoptr (TnGameFile) first = new_board ("First");
  g_autoptr (TnGameFile) second = new_board ("Second");
  GStatBuf status;

  g_assert_true (save (first, folder, "a.tilenook", NULL));
  g_assert_no_errno (g_chmod (path, 0600));
  g_assert_no_errno (symlink (path, link_path));

  g_assert_true (save (second, folder, "link.tilenook", NULL));
  assert_holds (folder, "a.tilenook", second);
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

static void
test_failed_save_keeps_the_old_file (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnGameFile) first = new_board ("First");
  g_autoptr (TnGameFile) second = new_board ("Second");
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) listing = NULL;
  struct rlimit limit;

  g_assert_true (save (first, folder, "a.tilenook", NULL));

  (void) signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit) { 20, limit.rlim_max }));
  save (second, folder, "a.tilenook", &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));

  g_assert_nonnull (error);
  tn_test_assert_contains (error->message, g_strerror (EFBIG));
  assert_holds (folder, "a.tilenook", first);

  listing = g_dir_open (folder, 0, NULL);
  g_assert_cmpstr (g_dir_read_name (listing), ==, "a.tilenook");
  g_assert_null (g_dir_read_name (listing));
}

static void
test_replaces_only_files (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autofree char *path = g_build_filename (folder, "pipe.tilenook", NULL);
  g_autoptr (TnGameFile) file = new_board (NULL);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (mkfifo (path, 0600));
  g_assert_false (save (file, folder, "pipe.tilenook", &error));
  tn_test_assert_invalid (error, "not a file");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game-file/opens-every-format", test_opens_every_format);
  g_test_add_func ("/game-file/unknown-files", test_unknown_files);
  g_test_add_func ("/game-file/what-is-a-replay", test_what_is_a_replay);
  g_test_add_func ("/game-file/text-is-made-plain", test_text_is_made_plain);
  g_test_add_func ("/game-file/name-chooses-the-format", test_name_chooses_the_format);
  g_test_add_func ("/game-file/writes-nothing-too-long-to-open", test_writes_nothing_too_long_to_open);
  g_test_add_func ("/game-file/saves-through-a-link", test_saves_through_a_link);
  g_test_add_func ("/game-file/failed-save-keeps-the-old-file", test_failed_save_keeps_the_old_file);
  g_test_add_func ("/game-file/replaces-only-files", test_replaces_only_files);

  return g_test_run ();
}
