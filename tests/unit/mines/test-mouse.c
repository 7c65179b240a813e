/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "mines/tn-mines-mouse.h"
#include "support/tn-test-mines.h"

static const TnMinesMouse plain = { 0 };
static const TnMinesMouse chording = { .left_click_chords = TRUE };
static const TnMinesMouse questioning = { .question_marks = TRUE };

/* Only the middle cell, 4, is open. */
static TnMinefield *
new_field (void)
{
  TnMinefield *field = tn_test_minefield ("*.. ... ..*");

  tn_minefield_play (field, TN_MINES_REVEAL, 4, NULL);
  return field;
}

/* An event is a button and a cell, or - for off the board. The buttons are L, R, M and S for left with
 * Shift; a capital goes down and a small letter comes up. Returns the moves, which it also makes. */
static char *
feed (TnMinesMouse *mouse, TnMinefield *field, const char *script)
{
  static const char buttons[] = "lrms";
  static const char *const actions[TN_N_MINES_ACTIONS] = { "reveal", "left-chord", "chord",
                                                           "flag",   "question",   "unmark" };
  g_auto (GStrv) events = g_strsplit (script, " ", -1);
  GString *moves = g_string_new (NULL);

  for (int i = 0; events[i] != NULL; i++) {
    TnButton button = strchr (buttons, g_ascii_tolower (events[i][0])) - buttons;
    int cell = events[i][1] == '-' ? TN_NO_CELL : g_ascii_digit_value (events[i][1]);
    TnMinesClick click = g_ascii_isupper (events[i][0]) ? tn_mines_mouse_press (mouse, field, button, cell)
                                                        : tn_mines_mouse_release (mouse, field, button, cell);

    if (click.cell != TN_NO_CELL) {
      tn_minefield_play (field, click.action, click.cell, NULL);
      g_string_append_printf (moves, "%s%s %d", moves->len > 0 ? ", " : "", actions[click.action],
                              click.cell);
    }
  }

  return g_string_free_and_steal (moves);
}

static void
assert_moves (TnMinesMouse mouse, const char *script, const char *expected)
{
  g_autoptr (TnMinefield) field = new_field ();
  g_autofree char *moves = feed (&mouse, field, script);

  g_assert_cmpstr (moves, ==, expected);
}

static void
assert_depressed (TnMinesMouse mouse, const char *script, int cell, const char *expected)
{
  g_autoptr (TnMinefield) field = new_field ();
  g_autoptr (GString) digits = g_string_new (NULL);
  int cells[9];
  int n_cells;

  g_free (feed (&mouse, field, script));
  n_cells = tn_mines_mouse_get_depressed (&mouse, field, cell, cells);
  for (int i = 0; i < n_cells; i++)
    g_string_append_printf (digits, "%d", cells[i]);

  g_assert_cmpstr (digits->str, ==, expected);
}

static void
test_left_reveals_where_it_comes_up (void)
{
  assert_moves (plain, "L1", "");
  assert_moves (plain, "L1 l1", "reveal 1");
  assert_moves (plain, "L1 l3", "reveal 3");
}

static void
test_right_flags_where_it_goes_down (void)
{
  assert_moves (plain, "R1", "flag 1");
  assert_moves (plain, "R1 r3", "flag 1");
}

static void
test_right_cycles_the_marks (void)
{
  assert_moves (questioning, "R1 r1 R1 r1 R1 r1 R1 r1", "flag 1, question 1, unmark 1, flag 1");
  assert_moves (plain, "R1 r1 R1 r1 R1 r1", "flag 1, unmark 1, flag 1");
}

static void
test_right_on_an_open_cell_is_still_a_click (void)
{
  assert_moves (plain, "R4", "");
  assert_moves (plain, "R4 r1", "flag 4");
}

static void
test_both_buttons_chord_once_in_any_order (void)
{
  assert_moves (plain, "L4 R4 l4 r4", "chord 4");
  assert_moves (plain, "L4 R4 r4 l1", "chord 4");
  assert_moves (plain, "R4 L4 l4 r1", "chord 4");
  assert_moves (plain, "R4 L4 r4 l4", "chord 4");
  assert_moves (plain, "L1 R1 r4 l4 L1 l1", "chord 4, reveal 1");
}

static void
test_right_held_from_a_flag_goes_on_chording (void)
{
  assert_moves (plain, "R0 L4 l4 L4 l4 r4", "flag 0, chord 4, chord 4");
}

static void
test_middle_is_independent_of_the_others (void)
{
  assert_moves (plain, "M1 m4", "chord 4");
  assert_moves (plain, "M4 L1 l1 R0 r0 m4", "reveal 1, flag 0, chord 4");
  assert_moves (plain, "L1 M4 m4 l1", "chord 4, reveal 1");
  assert_moves (plain, "R0 M0 L4 r4 l4 m4", "flag 0, chord 4, chord 4");
  assert_moves (plain, "L4 M4 m4 R4 l4 L4 l4 r4", "chord 4, chord 4");
  assert_moves (plain, "L4 M4 m4 R4 l1 r1", "chord 4, chord 1");
  assert_moves (plain, "L4 R4 l4 M4 m4 r4", "chord 4, chord 4");
}

static void
test_shift_makes_one_left_click_chord (void)
{
  assert_moves (plain, "S4 l4 L1 l1", "chord 4, reveal 1");
}

static void
test_left_click_chords_only_by_option (void)
{
  assert_moves (plain, "L4 l4", "reveal 4");
  assert_moves (chording, "L4 l4 L1 l1", "left-chord 4, reveal 1");
}

static void
test_nothing_happens_off_the_board (void)
{
  assert_moves (chording, "L1 l-", "");
  assert_moves (chording, "R- r1", "");
  assert_moves (chording, "M4 m-", "");
  assert_moves (chording, "L4 R4 l- r4", "");
}

static void
test_a_release_needs_its_press (void)
{
  assert_moves (plain, "l1 r1 m4", "");
}

static void
test_cancel_forgets_buttons_but_not_options (void)
{
  g_autoptr (TnMinefield) field = new_field ();
  TnMinesMouse mouse = chording;

  tn_mines_mouse_press (&mouse, field, TN_BUTTON_LEFT, 1);
  tn_mines_mouse_cancel (&mouse);
  assert_moves (mouse, "l1 L4 l4", "left-chord 4");
}

static void
test_held_buttons_depress_what_they_would_open (void)
{
  assert_depressed (plain, "L1", 3, "3");
  assert_depressed (plain, "L4", 4, "");
  assert_depressed (chording, "R0 r0 L4", 4, "1235678");
  assert_depressed (plain, "L0 R0", 0, "013");
  assert_depressed (plain, "M0", 0, "013");
  assert_depressed (plain, "M0", TN_NO_CELL, "");
  assert_depressed (plain, "L0 R0 r0", 0, "");
  assert_depressed (plain, "R4", 1, "");
}

static void
test_flag_mode_swaps_tap_and_long_press (void)
{
  static const TnMinesMouse flagging = { .flag_mode = TRUE, .left_click_chords = TRUE };
  g_autoptr (TnMinefield) field = new_field ();

  g_assert_cmpint (tn_mines_mouse_get_touch_action (&plain, field, 1, FALSE), ==, TN_MINES_REVEAL);
  g_assert_cmpint (tn_mines_mouse_get_touch_action (&plain, field, 1, TRUE), ==, TN_MINES_FLAG);
  g_assert_cmpint (tn_mines_mouse_get_touch_action (&flagging, field, 1, FALSE), ==, TN_MINES_FLAG);
  g_assert_cmpint (tn_mines_mouse_get_touch_action (&flagging, field, 1, TRUE), ==, TN_MINES_REVEAL);
  g_assert_cmpint (tn_mines_mouse_get_touch_action (&flagging, field, 4, FALSE), ==, TN_MINES_LEFT_CHORD);
  assert_moves (flagging, "L1 l1 L1 l1 L4 l4", "flag 1, unmark 1, left-chord 4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/mines/mouse/M15-left-reveals-where-it-comes-up", test_left_reveals_where_it_comes_up);
  g_test_add_func ("/mines/mouse/M15-right-flags-where-it-goes-down", test_right_flags_where_it_goes_down);
  g_test_add_func ("/mines/mouse/right-cycles-the-marks", test_right_cycles_the_marks);
  g_test_add_func ("/mines/mouse/right-on-an-open-cell-is-still-a-click",
                   test_right_on_an_open_cell_is_still_a_click);
  g_test_add_func ("/mines/mouse/both-buttons-chord-once-in-any-order",
                   test_both_buttons_chord_once_in_any_order);
  g_test_add_func ("/mines/mouse/right-held-from-a-flag-goes-on-chording",
                   test_right_held_from_a_flag_goes_on_chording);
  g_test_add_func ("/mines/mouse/middle-is-independent-of-the-others",
                   test_middle_is_independent_of_the_others);
  g_test_add_func ("/mines/mouse/shift-makes-one-left-click-chord", test_shift_makes_one_left_click_chord);
  g_test_add_func ("/mines/mouse/left-click-chords-only-by-option", test_left_click_chords_only_by_option);
  g_test_add_func ("/mines/mouse/nothing-happens-off-the-board", test_nothing_happens_off_the_board);
  g_test_add_func ("/mines/mouse/a-release-needs-its-press", test_a_release_needs_its_press);
  g_test_add_func ("/mines/mouse/cancel-forgets-buttons-but-not-options",
                   test_cancel_forgets_buttons_but_not_options);
  g_test_add_func ("/mines/mouse/held-buttons-depress-what-they-would-open",
                   test_held_buttons_depress_what_they_would_open);

  g_test_add_func ("/mines/mouse/flag-mode-swaps-tap-and-long-press",
                   test_flag_mode_swaps_tap_and_long_press);

  return g_test_run ();
}
