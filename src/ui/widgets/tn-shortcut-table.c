/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/tn-shortcut-table.h"

#include <glib/gi18n.h>

#define APP TN_SCOPE_APP
#define MINES TN_SCOPE_MINES
#define TILES TN_SCOPE_2048
#define REPLAY TN_SCOPE_REPLAY
#define LEARN TN_SCOPE_LEARN
#define REPEATS TN_SHORTCUT_REPEATS

const TnShortcut tn_shortcuts[] = {
  { LEARN, N_ ("Next"), "Return space", "exercise.next" },
  { LEARN, N_ ("Back"), "Escape <Alt>Left Back", "exercise.back" },

  { MINES, N_ ("Reveal or Chord"), "Return space", "minefield.reveal" },
  { MINES, N_ ("Flag"), "f <Shift>Return <Shift>space", "minefield.flag" },
  { MINES, N_ ("Question Mark"), "q question", "minefield.question" },
  /* Translators: a verb; to reveal all the unflagged neighbours of a number at once. */
  { MINES, N_ ("Chord"), "c", "minefield.chord" },
  { MINES, N_ ("Move the Cursor"), "Up", "board.move-cursor((0, -1))", REPEATS },
  { MINES, NULL, "Left", "board.move-cursor((-1, 0))", REPEATS },
  { MINES, NULL, "Down", "board.move-cursor((0, 1))", REPEATS },
  { MINES, NULL, "Right", "board.move-cursor((1, 0))", REPEATS },
  { MINES, N_ ("Start or End of the Row"), "Home", "board.move-cursor((-1000, 0))" },
  { MINES, NULL, "End", "board.move-cursor((1000, 0))" },
  { MINES, N_ ("First or Last Cell"), "<Control>Home", "board.move-cursor((-1000, -1000))" },
  { MINES, NULL, "<Control>End", "board.move-cursor((1000, 1000))" },
  { MINES, N_ ("A Screen Up or Down"), "Page_Up", "minefield.page(-1)", REPEATS },
  { MINES, NULL, "Page_Down", "minefield.page(1)", REPEATS },
  { MINES, N_ ("Hint"), "h <Control>h", "help.hint" },
  { MINES, N_ ("Odds"), "o", "help.odds" },
  { MINES, N_ ("Pause"), "p Pause", "mines.pause" },
  { MINES, N_ ("Take Back a Fatal Move"), "<Control>z", "mines.take-back" },
  { MINES, N_ ("Retry This Board"), "<Control>r", "mines.retry" },

  /* The numbers are TnDirections. W A S D come before the letters, which some layouts put in their places. */
  { TILES, N_ ("Slide"), "Up", "board.slide(0)", REPEATS },
  { TILES, NULL, "Left", "board.slide(2)", REPEATS },
  { TILES, NULL, "Down", "board.slide(1)", REPEATS },
  { TILES, NULL, "Right", "board.slide(3)", REPEATS },
  { TILES, N_ ("Slide With the Left Hand"), "w", "board.slide(0)", REPEATS | TN_SHORTCUT_BY_PLACE },
  { TILES, NULL, "a", "board.slide(2)", REPEATS | TN_SHORTCUT_BY_PLACE },
  { TILES, NULL, "s", "board.slide(1)", REPEATS | TN_SHORTCUT_BY_PLACE },
  { TILES, NULL, "d", "board.slide(3)", REPEATS | TN_SHORTCUT_BY_PLACE },
  { TILES, N_ ("Slide Left, Down, Up or Right"), "h", "board.slide(2)", REPEATS },
  { TILES, NULL, "j", "board.slide(1)", REPEATS },
  { TILES, NULL, "k", "board.slide(0)", REPEATS },
  { TILES, NULL, "l", "board.slide(3)", REPEATS },
  { TILES, N_ ("Undo"), "<Control>z", "tiles.undo", REPEATS },
  { TILES, N_ ("Redo"), "<Control><Shift>z <Control>y", "tiles.redo", REPEATS },
  { TILES, N_ ("Hint"), "<Control>h", "help.hint" },
  { TILES, N_ ("Autoplay"), "<Control>p", "help.autoplay" },
  { TILES, N_ ("Autoplay Flat Out"), "<Control>f", "help.flat-out" },

  { MINES | TILES, N_ ("Dismiss a Message"), "Escape", "message.dismiss" },
  { TILES, N_ ("Retry This Position"), "<Control>r", "tiles.retry" },
  { TILES, N_ ("Close the Result"), "Escape", "tiles.dismiss" },

  { REPLAY, N_ ("Play or Pause"), "space", "replay.play" },
  { REPLAY, N_ ("Previous or Next Move"), "Left", "replay.step(-1)", REPEATS },
  { REPLAY, NULL, "Right", "replay.step(1)", REPEATS },
  { REPLAY, N_ ("First or Last Move"), "Home", "replay.step(-2000000000)" },
  { REPLAY, NULL, "End", "replay.step(2000000000)" },
  { REPLAY, N_ ("Go to a Mark of the Review"), "Page_Up", "replay.previous-moment", REPEATS },
  { REPLAY, NULL, "Page_Down", "replay.next-moment", REPEATS },
  { REPLAY, N_ ("Faster or Slower"), "Up", "replay.scale-speed(2.0)", REPEATS },
  { REPLAY, NULL, "Down", "replay.scale-speed(0.5)", REPEATS },
  { REPLAY, N_ ("Play From Here"), "<Control>Return", "replay.play-from-here" },
  { REPLAY, N_ ("Back"), "Escape <Alt>Left Back", "replay.back" },

  { TILES | REPLAY, N_ ("Read the Cells Without Moving"), "<Shift>Up", "board.move-cursor((0, -1))",
    REPEATS },
  { TILES | REPLAY, NULL, "<Shift>Left", "board.move-cursor((-1, 0))", REPEATS },
  { TILES | REPLAY, NULL, "<Shift>Down", "board.move-cursor((0, 1))", REPEATS },
  { TILES | REPLAY, NULL, "<Shift>Right", "board.move-cursor((1, 0))", REPEATS },
  { MINES | REPLAY, N_ ("Zoom In"), "<Control>plus <Control>equal", "zoom.step(1)", REPEATS },
  { MINES | REPLAY, N_ ("Zoom Out"), "<Control>minus", "zoom.step(-1)", REPEATS },
  { MINES | REPLAY, N_ ("Reset Zoom"), "<Control>0", "zoom.step(0)" },

  { APP, N_ ("New Game"), "<Control>n F2", "app.new-game" },
  { APP, N_ ("Switch Game"), "<Alt>1", "app.show-game::mines" },
  { APP, NULL, "<Alt>2", "app.show-game::2048" },
  { APP, N_ ("Review"), "<Control>e", "win.replay" },
  { APP, N_ ("Learn"), "<Control>l", "app.learn" },
  { APP, N_ ("Statistics"), "<Control>i", "app.statistics" },
  { APP, N_ ("Open or Save a File"), "<Control>o", "app.open" },
  { APP, NULL, "<Control>s", "app.save-as" },
  { APP, N_ ("Copy or Paste a Board"), "<Control>c", "app.copy-board" },
  { APP, NULL, "<Control>v", "app.paste-board" },
  { APP, N_ ("Main Menu"), "F10" },
  { APP, N_ ("Preferences"), "<Control>comma", "app.preferences" },
  { APP, N_ ("How to Play"), "F1", "app.how-to-play" },
  { APP, N_ ("Keyboard Shortcuts"), "<Control>question", "app.shortcuts" },
  { APP, N_ ("Quit"), "<Control>q", "app.quit", TN_SHORTCUT_ALWAYS },
  { APP, NULL, "<Control>w", "window.close" },
  { 0 },
};
