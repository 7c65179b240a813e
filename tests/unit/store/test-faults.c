/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <sys/wait.h>
#include <unistd.h>

#include "core/tn-random.h"
#include "support/tn-test-store.h"
#include "support/tn-test.h"

#define PAGE_SIZE ((gsize) 4096)

static void
assert_file (const char *folder, const char *name, GBytes *expected)
{
  g_autoptr (GBytes) bytes = tn_test_read_file (folder, name);

  g_assert_true (expected == NULL ? bytes == NULL : bytes != NULL && g_bytes_equal (bytes, expected));
}

/* Returns how many games the folder then holds. */
static int
play_and_quit (const char *folder, int n_steps)
{
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);

  return tn_test_app_play (app, 0, n_steps);
}

static GByteArray *
read_database (const char *folder)
{
  return g_bytes_unref_to_array (tn_test_read_file (folder, "games.db"));
}

static void
test_second_process_plays_without_saving (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  int n_games = tn_test_app_play (app, 0, 20);
  pid_t child = fork ();
  int status;

  if (child == 0) {
    TnTestApp *second = tn_test_app_launch (folder, NULL);

    g_assert_cmpint (tn_test_app_play (second, 50, 100), >, 0);
    tn_test_assert_contains (tn_test_app_get_problem (second), "Another Tilenook is running");
    tn_test_app_quit (second);
    _exit (0);
  }

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_cmpint (status, ==, 0);
  g_assert_cmpuint (tn_test_count_games (app->store), ==, n_games);
  tn_test_assert_saved (app);
}

static void
assert_newer_is_untouched (const char *folder)
{
  g_autoptr (GBytes) database = tn_test_read_file (folder, "games.db");
  g_autoptr (GBytes) log = tn_test_read_file (folder, "games.db-wal");
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);

  g_assert_cmpint (tn_test_app_play (app, 0, 50), >, 0);
  g_assert_false (tn_test_clear (TN_SESSION (app->mines)));
  g_assert_cmpuint (tn_test_count_games (app->store), ==, 0);
  tn_test_assert_contains (tn_test_app_get_problem (app), "newer Tilenook");
  g_clear_pointer (&app, tn_test_app_quit);

  assert_file (folder, "games.db", database);
  assert_file (folder, "games.db-wal", log);
}

static void
test_newer_database_is_untouched (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  g_autoptr (TnTestFolder) killed = NULL;

  /* In the copy, the new version is only in the log. */
  tn_test_app_play (app, 0, 20);
  tn_test_run_sql (folder, "PRAGMA user_version = 1000");
  killed = tn_test_folder_copy (folder);
  g_clear_pointer (&app, tn_test_app_quit);

  assert_newer_is_untouched (folder);
  assert_file (folder, "games.db-shm", NULL);
  assert_newer_is_untouched (killed);
}

static void
test_impossible_record_costs_only_itself (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  int n_games = tn_test_app_play (app, 0, 200);
  int n_loaded = 0;

  before = tn_test_describe (tn_test_app_get_mines (app));
  g_clear_pointer (&app, tn_test_app_quit);

  /* A move whose new tile is off the board. */
  tn_test_run_sql (
      folder, "INSERT INTO chunks SELECT id << 32 | 1000, x'0000f803' FROM games WHERE current AND type = 1;"
              "UPDATE games SET moves = 1 WHERE current AND type = 1");
  app = tn_test_app_launch (folder, NULL);
  tn_test_assert_contains (tn_test_app_get_problem (app), "could not be resumed: Move 1 is impossible");
  after = tn_test_describe (tn_test_app_get_mines (app));
  g_assert_cmpstr (after, ==, before);

  for (int id = 1; id <= n_games; id++) {
    g_autoptr (TnGame) game = tn_store_load (app->store, id, NULL);

    n_loaded += game != NULL;
  }
  g_assert_cmpint (n_loaded, ==, n_games - 1);
  assert_file (folder, "games.db.damaged-1", NULL);
  tn_test_app_play (app, 200, 10);
  tn_test_assert_saved (app);
}

/* The leaf of the games table that holds the oldest games. Its root is page 2. */
static guint8 *
find_oldest_games (GByteArray *database)
{
  const guint8 *root = database->data + PAGE_SIZE;
  const guint8 *cell = root + (root[12] << 8 | root[13]);

  g_assert_cmpint (root[0], ==, 5);
  return database->data + ((cell[2] << 8 | cell[3]) - 1) * PAGE_SIZE;
}

static void
test_damaged_database_is_moved_aside_and_salvaged (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  int n_games = play_and_quit (folder, 6000);
  g_autoptr (TnTestApp) twin = tn_test_app_launch (folder, NULL);
  g_autoptr (TnTestFolder) damaged = NULL;
  g_autoptr (TnTestApp) app = NULL;
  g_autoptr (GBytes) database = NULL;
  g_autoptr (GBytes) log = NULL;
  g_autoptr (GBytes) index = NULL;
  GByteArray *bytes;
  guint8 *page;

  /* These last moves are only in the log. */
  n_games += tn_test_app_play (twin, 6000, 10);
  damaged = tn_test_folder_copy (folder);
  bytes = read_database (damaged);
  page = find_oldest_games (bytes);
  n_games -= page[3] << 8 | page[4];
  memset (page, 0xff, PAGE_SIZE);
  database = g_byte_array_free_to_bytes (bytes);
  tn_test_write_file (damaged, "games.db", database);

  /* Launch does not read old games. */
  app = tn_test_app_launch (damaged, NULL);
  g_assert_cmpstr (tn_test_app_get_problem (app), ==, NULL);
  log = tn_test_read_file (damaged, "games.db-wal");

  g_assert_cmpuint (tn_test_count_games (app->store), ==, n_games);
  tn_test_assert_contains (tn_test_app_get_problem (app), "games.db.damaged-1");
  assert_file (damaged, "games.db.damaged-1", database);
  assert_file (damaged, "games.db.damaged-1-wal", log);
  index = tn_test_read_file (damaged, "games.db.damaged-1-shm");
  g_assert_nonnull (index);
  tn_test_assert_same_games (app, twin);
  tn_test_assert_saved (app);
}

static void
test_earlier_damaged_file_is_not_overwritten (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (GBytes) first = g_bytes_new_take (g_strnfill (PAGE_SIZE, 'a'), PAGE_SIZE);
  g_autoptr (GBytes) second = g_bytes_new_take (g_strnfill (PAGE_SIZE, 'b'), PAGE_SIZE);

  tn_test_write_file (folder, "games.db", first);
  play_and_quit (folder, 10);
  tn_test_write_file (folder, "games.db", second);
  play_and_quit (folder, 10);
  assert_file (folder, "games.db.damaged-1", first);
  assert_file (folder, "games.db.damaged-2", second);
}

/* Whatever the file holds, new play is saved, unless it now claims to be from a newer release. */
static void
survive (const guint8 *data, gsize size, int n_games)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (TnTestApp) app = NULL;
  g_autoptr (TnTestFolder) copy = NULL;
  g_autoptr (TnTestApp) next = NULL;
  const char *problem;

  tn_test_write_file (folder, "games.db", bytes);
  app = tn_test_app_launch (folder, NULL);
  tn_test_count_games (app->store);
  for (int id = 1; id <= n_games; id++) {
    g_autoptr (TnGame) game = tn_store_load (app->store, id, NULL);
  }

  tn_session_new_game (TN_SESSION (app->mines), NULL);
  tn_session_new_game (TN_SESSION (app->tiles), NULL);
  tn_test_app_play (app, 0, 4);
  problem = tn_test_app_get_problem (app);
  if (problem != NULL && strstr (problem, "newer") != NULL)
    return;

  /* Some damage shows only at the next launch. */
  copy = tn_test_folder_copy (folder);
  next = tn_test_app_launch (copy, NULL);
  tn_test_assert_same_games (app, next);
}

static void
test_truncations (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  int n_games = play_and_quit (folder, 300);
  g_autoptr (GByteArray) bytes = read_database (folder);

  for (gsize size = 0; size < bytes->len; size += size < 128 ? 16 : PAGE_SIZE / 2 - 64) {
    g_test_message ("Cut to %zu bytes", size);
    survive (bytes->data, size, n_games);
  }
}

static void
flip_and_survive (GByteArray *bytes, guint at, int bit, int n_games)
{
  g_test_message ("Bit %d of byte %u", bit, at);
  bytes->data[at] ^= 1 << bit;
  survive (bytes->data, bytes->len, n_games);
  bytes->data[at] ^= 1 << bit;
}

/* With -m thorough, a hundred times as many. */
static void
test_bit_flips (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  int n_games = play_and_quit (folder, 300);
  g_autoptr (GByteArray) bytes = read_database (folder);
  TnRandom random = tn_random_from_seed (1);

  /* The header's fields, from the page size to the version. */
  for (guint at = 16; at < 64; at++)
    flip_and_survive (bytes, at, 2, n_games);

  /* Most of a page is unused zeros. */
  for (int n_left = g_test_thorough () ? 10000 : 100; n_left > 0;) {
    guint at = tn_random_below (&random, (int) bytes->len);

    if (bytes->data[at] != 0 || at % PAGE_SIZE < 12) {
      flip_and_survive (bytes, at, tn_random_below (&random, 8), n_games);
      n_left--;
    }
  }
}

/* Returns the place after one of SQLite's numbers, which have seven bits to a byte. */
static guint8 *
read_varint (guint8 *at, guint64 *value)
{
  *value = 0;
  do
    *value = *value << 7 | (*at & 0x7f);
  while (*at++ & 0x80);
  return at;
}

/* Wherever a search through the page of chunks meets the key, it turns the wrong way. */
static void
test_flipped_key_hides_no_other_game (void)
{
  g_autoptr (TnTestFolder) folder = tn_test_folder_new ();
  g_autoptr (TnTestApp) app = tn_test_app_launch (folder, NULL);
  g_autoptr (GByteArray) bytes = NULL;
  g_autofree char *expected = NULL;
  guint64 first_current;
  guint8 *page;
  int n_flipped = 0;

  for (int i = 0; i < 12; i++) {
    tn_session_new_game (TN_SESSION (app->mines), NULL);
    tn_session_new_game (TN_SESSION (app->tiles), NULL);
    tn_test_app_play (app, 0, 4);
  }
  expected = tn_test_app_describe (app);
  g_clear_pointer (&app, tn_test_app_quit);

  first_current = tn_test_ask_sql (folder, "SELECT min (id) << 32 FROM games WHERE current");
  bytes = read_database (folder);
  page =
      bytes->data +
      PAGE_SIZE * (tn_test_ask_sql (folder, "SELECT rootpage FROM sqlite_schema WHERE name = 'chunks'") - 1);

  /* A leaf has its number of rows at byte 4, and then where each starts: with its length and then its key. */
  for (int row = 0; row < page[4]; row++) {
    g_autoptr (TnTestFolder) copy = tn_test_folder_new ();
    g_autoptr (TnTestApp) next = NULL;
    g_autoptr (GBytes) damaged = NULL;
    g_autofree char *found = NULL;
    guint64 number;
    guint8 *key = read_varint (page + (page[8 + 2 * row] << 8 | page[9 + 2 * row]), &number);

    read_varint (key, &number);
    if (number < (guint64) 8 << 32 || number >= first_current)
      continue;

    *key ^= 0x40;
    damaged = g_bytes_new (bytes->data, bytes->len);
    *key ^= 0x40;
    n_flipped++;

    tn_test_write_file (copy, "games.db", damaged);
    next = tn_test_app_launch (copy, NULL);
    found = tn_test_app_describe (next);
    g_assert_cmpstr (found, ==, expected);
  }

  g_assert_cmpint (n_flipped, >, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/store/faults/second-process-plays-without-saving",
                   test_second_process_plays_without_saving);
  g_test_add_func ("/store/faults/newer-database-is-untouched", test_newer_database_is_untouched);
  g_test_add_func ("/store/faults/impossible-record-costs-only-itself",
                   test_impossible_record_costs_only_itself);
  g_test_add_func ("/store/faults/damaged-database-is-moved-aside-and-salvaged",
                   test_damaged_database_is_moved_aside_and_salvaged);
  g_test_add_func ("/store/faults/earlier-damaged-file-is-not-overwritten",
                   test_earlier_damaged_file_is_not_overwritten);
  g_test_add_func ("/store/faults/flipped-key-hides-no-other-game", test_flipped_key_hides_no_other_game);
  g_test_add_func ("/store/faults/truncations", test_truncations);
  g_test_add_func ("/store/faults/bit-flips", test_bit_flips);

  return g_test_run ();
}
