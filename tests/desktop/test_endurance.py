# SPDX-License-Identifier: GPL-3.0-or-later
"""Fast input and senseless input."""

import random
import re
import time
from pathlib import Path

import pytest

from harness import App, Button, Player, wait_for, wait_until_equal
from harness.display import Point
from tiles_model import ARROWS, Game

TABLE = Path(__file__).parents[2] / "src" / "ui" / "widgets" / "tn-shortcut-table.c"
# Names on a US keyboard, where they differ from the table's.
PLACES = {"question": "shift+slash", "plus": "shift+equal"}
# These end the app, open GTK's own file dialog, or are on few keyboards.
LEFT_OUT = {"ctrl+q", "ctrl+w", "ctrl+o", "ctrl+s", "F10", "Back"}


def read_shortcuts() -> list[str]:
    """Every key in the app's own table, so that a new one can't be missed."""
    rows = re.findall(r'(?:\)|NULL),\s+"([^"]+)"', TABLE.read_text())
    keys = {key.replace("Control", "ctrl") for row in rows for key in row.split()}
    keys = {re.sub(r"<(\w+)>", lambda modifier: modifier[1].lower() + "+", key) for key in keys}
    return sorted(
        {re.sub(r"\w+$", lambda name: PLACES.get(name[0], name[0]), key) for key in keys} - LEFT_OUT
    )


PLAYING_KEYS = [
    *ARROWS * 4,
    "f",
    "q",
    "c",
    "w",
    "Home",
    "End",
    "Next",
    "shift+Left",
    "ctrl+z",
    "ctrl+shift+z",
]
WINDOW_KEYS = [*["Return", "space", "Escape", "Escape"] * 5, *read_shortcuts()]
# Each backs out again, as the menus lead to GTK's own file dialog, which does not survive a monkey.
EXCURSIONS = [["F10", "Down", "Down"], ["Tab"], ["Tab"] * 4, ["shift+Tab"] * 2]
# About and Custom Board have no key of their own.
EXCURSIONS += [["Escape", "F10", "a"], ["Escape", "ctrl+comma", "alt+c"]]
# The pointer keeps off the header bar and the edges, where a drag would move the window.
BARS_HEIGHT = 50
EDGE = 12
# GTK 4.18 miscounts presses, harmlessly, when a menu or dialog opens or closes under a held button.
GTK_PRESS_COUNT_WARNING = "Broken accounting of active state"
# A double click in About asks libadwaita for the same page twice.
ABOUT_PAGE_CRITICAL = "is already in navigation stack"
# The app has no revealer of its own, so this is about one inside GTK or libadwaita.
REVEALER_WARNING = "Trying to snapshot GtkRevealer"
# libadwaita 1.7 can leave an empty bin unallocated for a frame in a dialog's bottom sheet.
SHEET_WARNING = "Trying to snapshot AdwBin "
# Only the libraries call this, and one of them now and then does so for a widget that has no frame clock.
FRAME_CLOCK_CRITICAL = "gdk_frame_clock_get_frame_time: assertion"
LIBRARY_NOISE = (
    GTK_PRESS_COUNT_WARNING,
    ABOUT_PAGE_CRITICAL,
    REVEALER_WARNING,
    SHEET_WARNING,
    FRAME_CLOCK_CRITICAL,
)


def test_a_thousand_keys_5_ms_apart_all_count(player: Player) -> None:
    app = player.launch("--game=2048", "--seed=7", settings={"tiles-size": 8}, animations=True)
    keys = random.Random(1).choices(ARROWS, k=1000)
    start = time.monotonic()
    for index, key in enumerate(keys):
        time.sleep(max(0, start + index * 0.005 - time.monotonic()))
        app.press(key)
    game = Game.new(7, 8).play(keys)
    assert len(game.moves) > 900
    wait_until_equal(app.tiles.read, game.tiles)


class Monkey:
    def __init__(self, app: App, seed: int) -> None:
        self._app = app
        self._random = random.Random(seed)
        self._window = app.window_area()

    def act(self) -> None:
        self._random.choices([self._press_key, self._click, self._fumble, self._wander], [10, 8, 2, 1])[0]()

    def keep_to_the_window(self) -> None:
        """Reading the tree also lets the app catch up, and exercises the accessible objects."""

        def is_alone() -> bool:
            if (n_windows := len(self._app.tree().children)) > 1:
                self._app.press("Escape")
            return n_windows == 1

        wait_for(is_alone, "the file dialog to close")

    def resize(self) -> None:
        self._app.resize(self._random.randrange(360, 1000), self._random.randrange(294, 800))
        self._window = self._app.window_area()

    def _pick_point(self) -> Point:
        left, top, right, bottom = self._window.corners
        return Point(
            self._random.randrange(left + EDGE, right - EDGE),
            self._random.randrange(top + BARS_HEIGHT, bottom - EDGE),
        )

    def _press_key(self) -> None:
        self._app.press(self._random.choice(PLAYING_KEYS + WINDOW_KEYS))

    def _wander(self) -> None:
        self._app.press(*self._random.choice(EXCURSIONS), "Escape", "Up", "shift+Up")

    def _click(self) -> None:
        self._app.click_at(self._pick_point(), self._random.choice([*Button, Button.LEFT, Button.LEFT]))

    def _fumble(self) -> None:
        """Holds several buttons while it drags and types."""
        display = self._app.display
        buttons = self._random.sample([Button.LEFT, Button.MIDDLE, Button.RIGHT], self._random.randint(1, 3))
        for down in (True, False):
            self._random.shuffle(buttons)
            for button in buttons:
                display.move_pointer(self._pick_point())
                display.button(button, down=down)
                self._app.press(self._random.choice(PLAYING_KEYS))


@pytest.mark.parametrize("seed", [1, 2])
def test_monkey_causes_no_warning(player: Player, seed: int) -> None:
    # With no close button, the monkey can't end the test early.
    app = player.launch(
        f"--seed={seed}",
        size=(700, 600),
        animations=True,
        close_button=False,
        # GTK itself now and then leaks a few bytes under such input. The test below looks for leaks.
        env={"G_DEBUG": "", "ASAN_OPTIONS": "detect_leaks=0"},
    )
    monkey = Monkey(app, seed)
    for step in range(1, 1201):
        monkey.act()
        if step % 20 == 0:
            monkey.keep_to_the_window()
        if step % 200 == 0:
            monkey.resize()
    app.terminate()
    lines = app.log.read_text().splitlines()
    assert [line for line in lines if line and not any(noise in line for noise in LIBRARY_NOISE)] == []


def test_tour_of_both_games_ends_cleanly(player: Player) -> None:
    """Under ASan, a leak makes the app exit with a failure."""
    app = player.launch("--seed=7", animations=True)
    app.press("Return", "End", "f", "F2")
    app.click("Restore")
    app.choose("Difficulty", "Expert")
    wait_until_equal(app.mines.size, (30, 16))
    app.press("Return", "ctrl+e")
    app.click("Continue", "button")
    app.wait_until_gone("Continue", "button")
    app.press("End", "Left", "ctrl+Return")
    app.press("alt+2", *ARROWS * 100, "ctrl+z", "ctrl+e")
    app.find("Back", "button")
    app.press("Right", "Escape", "ctrl+comma")
    app.find("Question Marks")
    app.terminate()
    assert app.process.returncode == 0


def test_a_burst_of_replaced_games_does_not_crash(player: Player) -> None:
    app = player.launch("--game=2048", animations=True, env={"MALLOC_PERTURB_": "165"})
    for _ in range(12):
        app.press("Left", "Up", "Right", "F2")
        time.sleep(0.08)
    app.press("alt+1")
    app.wait_until_gone("Game replaced")
    app.quit()
