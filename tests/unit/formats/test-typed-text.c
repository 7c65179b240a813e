/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Boards as people type them, and as messages and web pages hand them over. */

#include "2048/tn-2048-text.h"
#include "support/tn-test-files.h"
#include "support/tn-test-mines.h"
#include "support/tn-test-samples.h"
#include "support/tn-test.h"

#define SIZE_AND_MINES "Width = 6\nHeight=4\nMines :3\n"
#define SPACED_ROWS ". . . . * .\n.\t.\t.\t.\t.\t.\n., ., ., ., ., *\n*..  ...\n"

static TnGameFile *
paste (const char *text)
{
  g_autoptr (GError) error = NULL;
  TnGameFile *file = tn_game_file_parse_pasted (text, &error);

  if (file == NULL)
    g_error ("%s, from:\n%s", error->message, text);

  return file;
}

static void
assert_is_sample_board (const TnGameFile *file)
{
  g_autoptr (TnMinesRecord) board = tn_test_mines_record (TN_TEST_SAMPLE_LAYOUT);

  g_assert_true (tn_mines_setup_equal (&file->mines->setup, &board->setup));
  g_assert_cmpmem (file->mines->mines, 24, board->mines, 24);
}

static void
test_minefields (void)
{
  const char *texts[] = {
    "Game ID: 6x4:0,0,m5dd539",
    "Game 1 6x4: 0, 0, u080 060",
    "Try “6x4:u080060”. Faded? Bad!",
    "<file:///mines.html#6x4%3A0%2C0%2Cm5dd539>",
    "file:///mines.html#6x\n4:0,0,m5d\nd539\nface it",
    "`6x4:u08\u200b0060`",
    "See [this](file:///editor?b=64&amp;m=10060), then reply",
    "file:///editor?b=64&m=10060&zoom=2",
    "MBF: 06 04 00 03\n04 00 05 02 00 03",
    "0x06, 0x04, 0x00, 0x03, 0x04, 0x00, 0x05, 0x02, 0x00, 0x03",
    ("Board:\n```text\n" SPACED_ROWS "```"),
    "My board\n6 × 4 × 3\nH H H H M H\nH,H,H,H,H,H\nHHHHHM\nMHHHHH",
    "Size: 6x4x3\nHHHHMH\nHHHHHH\nHHHHHM\nMHHHHH",
    ("Tilenook board\n\nTilenook: 1\nGame: mines\n" SIZE_AND_MINES "Board:\n" SPACED_ROWS "End"),
    ("A replay\n" SIZE_AND_MINES "Board\n0 0 0 0 * 0\n000000\n00000*\n*00000\nEvents:\n0 lc (8, 8)"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (TnGameFile) file = paste (texts[i]);

    assert_is_sample_board (file);
  }
}

static void
test_levels_of_a_link (void)
{
  g_autofree char *zeros = g_strnfill (95, '0');
  g_autofree char *expert_link = g_strconcat ("?b=3&m=", zeros, "1", NULL);
  g_autoptr (TnGameFile) expert = paste (expert_link);
  g_autoptr (TnGameFile) tall = paste ("?b=210&m=v000");

  g_assert_true (tn_mines_setup_equal (&expert->mines->setup, &(TnMinesSetup) { 30, 16, 1 }));
  g_assert_true (expert->mines->mines[479]);
  g_assert_true (tn_mines_setup_equal (&tall->mines->setup, &(TnMinesSetup) { 2, 10, 5 }));
}

static void
test_a_link_is_not_fetched (void)
{
  g_autoptr (GFile) link =
      g_vfs_get_file_for_uri (g_vfs_get_local (), "https://example.invalid/mines.html#6x4:0,0,m5dd539");
  g_autoptr (TnGameFile) file = tn_game_file_load (link, NULL, NULL);

  assert_is_sample_board (file);
}

static void
test_cells_and_names (void)
{
  const char *names[] = { "=1+1", ":-)", "= Zoë", ":" };
  g_autoptr (TnGameFile) file =
      paste ("tilenook 1\ngame mines\nPlayer: Zoë\n" SIZE_AND_MINES "board\n" SPACED_ROWS
             "Moves: 3\n0 flag 4, 0\n0 flag 5 ,2\n0 flag 0 , 3\nend");
  const TnMinesMove moves[] = { { 0, 4, TN_MINES_FLAG }, { 0, 17, TN_MINES_FLAG }, { 0, 18, TN_MINES_FLAG } };

  g_assert_cmpstr (file->player, ==, "Zoë");
  g_assert_cmpmem (file->mines->moves->data, file->mines->moves->len * sizeof *moves, moves, sizeof moves);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (TnGameFile) named = tn_game_file_new_mines (file->mines, names[i]);

    tn_test_assert_round_trip (named);
  }
}

static void
assert_grid (const Tn2048Grid *grid, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  tn_2048_grid_print (grid, text);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_2048_positions (void)
{
  const char *texts[] = {
    "16 32 64 32 64 16 00 00 16",
    "Tilenook 2048\nSaved: 2025-09-20\n16 32 64\n32 64 16\n. . 16\n",
    "board=16,32,64,32,64,16,0,0,16",
    "tilenook 1\ngame = 2048\nsize: 3\nboard:\n16, 32, 64\n32,64,16,\n. . 16\nend",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (TnGameFile) file = paste (texts[i]);

    assert_grid (&file->tiles->start.grid, "16,32,64,32,64,16,0,0,16");
    g_assert_false (tn_game_file_is_replay (file));
  }
}

static void
test_2048verse (void)
{
  const Tn2048Move moves[] = {
    { 200, TN_DIRECTION_LEFT, { 6, 2 } },
    { 200 + 2224, TN_DIRECTION_UP, { 5, 1 } },
    { 200 + 2224, TN_DIRECTION_RIGHT, { 0, 1 } },
    { 200 + 2224 + 1065454, TN_DIRECTION_DOWN, { 1, 1 } },
  };
  g_autoptr (GString) text = g_string_new ("My best: " TN_TEST_SAMPLE_VRS);
  g_autoptr (TnGameFile) file = paste (g_string_insert (text, sizeof "My best: 3x3-1", "\r\n")->str);

  assert_grid (&file->tiles->start.grid, "2,0,2,0,0,0,0,0,0");
  g_assert_cmpuint (file->tiles->n_played, ==, G_N_ELEMENTS (moves));
  g_assert_cmpint (file->tiles->time_ms, ==, moves[3].time_ms);
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++) {
    const Tn2048Move *move = tn_2048_record_get_move (file->tiles, i);

    g_assert_cmpint (move->time_ms, ==, moves[i].time_ms);
    g_assert_cmpint (move->direction, ==, moves[i].direction);
    g_assert_cmpint (move->spawn.cell, ==, moves[i].spawn.cell);
    g_assert_cmpint (move->spawn.exponent, ==, moves[i].spawn.exponent);
  }
}

static void
test_refusals_name_their_cause (void)
{
  const char *cases[][2] = {
    { "", "holds no board" },
    { "Dear diary...", "holds no board" },
    { "file:///mines.html#9x9n10%23123456", "Line 1: This game ID holds a seed" },
    { "Look\n6x4:u08006\nDear diary", "Line 2: The layout’s length is 5" },
    { "?b=64&m=10", "The layout’s length is 2, but on this board it must be 5" },
    { "?b=64&m=10w00", "Expected a link" },
    { "?b=7&m=10", "The board is 0 × 7" },
    { "06 04 00 03 04 00 05 02 00", "Line 1: Byte 9: The file is cut short" },
    { "*.x\n...\n..*", "Line 1: Character 3 of the row" },
    { "Title\n*..\n....", "Line 3: The row’s length is 4" },
    { "**\n**", "number of mines" },
    { "2 4 8\n2 4 8\n2 4 7", "2048 position: Value 9" },
    { "3x4-1_000000", "only on square boards" },
    { "2x2-1_000000", "from 3 to 8" },
    { "replay_abcdef", "older kind" },
    { "3x3-1_000000", "not empty" },
    { TN_TEST_SAMPLE_VRS "0", "Move 5: The file is cut short" },
    { TN_TEST_SAMPLE_VRS "0€0", "Move 5: “€” is not a character" },
    { TN_TEST_SAMPLE_VRS "00M", "Move 5: Column 4, row 1 is outside" },
    { "3x3-1_00000g000", "Move 1: No tile can slide" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_test_message ("%s", cases[i][0]);
    g_assert_null (tn_game_file_parse_pasted (cases[i][0], &error));
    tn_test_assert_invalid (error, cases[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/typed-text/minefields", test_minefields);
  g_test_add_func ("/typed-text/levels-of-a-link", test_levels_of_a_link);
  g_test_add_func ("/typed-text/a-link-is-not-fetched", test_a_link_is_not_fetched);
  g_test_add_func ("/typed-text/cells-and-names", test_cells_and_names);
  g_test_add_func ("/typed-text/2048-positions", test_2048_positions);
  g_test_add_func ("/typed-text/2048verse", test_2048verse);
  g_test_add_func ("/typed-text/refusals-name-their-cause", test_refusals_name_their_cause);

  return g_test_run ();
}
