# SPDX-License-Identifier: GPL-3.0-or-later
"""The preferences that ease play, the zoom that is remembered, and what the menus offer."""

import re
import time
from pathlib import Path

import pytest

from harness import App, Button, Player, wait_for, wait_until_equal
from harness.accessibility import State
from harness.files import clipboard_holding
from mines_model import Layout
from tiles_model import Game

START = (4, 4)


@pytest.fixture
def layout(build_dir: Path) -> Layout:
    return Layout(build_dir, "9x9/10", 7, START)


def find_corner(layout: Layout) -> tuple[tuple[int, int], tuple[int, int]]:
    """A 1 that touches only one covered cell after the first click, and that cell."""
    opened = layout.flood([START])
    number = min(cell for cell in opened if len(layout.neighbours(cell) - opened) == 1)
    (mine,) = layout.neighbours(number) - opened
    return number, mine


def test_a_click_flags_a_mine_and_the_number_dims(player: Player, layout: Layout) -> None:
    number, mine = find_corner(layout)
    app = player.launch("--seed=7", settings={"mines-flag-neighbours": True, "mines-dim-numbers": True})
    app.mines.click(*START)
    wait_until_equal(lambda: app.mines.at(*number), "1")
    bright = app.mines.colours(*number)

    app.mines.click(*number)
    wait_until_equal(lambda: app.mines.at(*mine), "F")
    assert min(map(sum, app.mines.colours(*number))) > min(map(sum, bright)) + 150

    player.settings.update({"mines-dim-numbers": False})
    wait_for(lambda: min(app.mines.colours(*number), key=sum) == min(bright, key=sum), "a bright number")


def test_too_many_flags_tint_a_number(player: Player, layout: Layout) -> None:
    opened = layout.flood([START])
    number = min(c for c in opened if 0 < layout.count(c) < len(layout.neighbours(c) - opened))
    app = player.launch("--seed=7", settings={"mines-dim-numbers": True})
    for cell, button in [
        (START, Button.LEFT),
        *((c, Button.RIGHT) for c in layout.neighbours(number) - opened),
    ]:
        app.mines.click(*cell, button)
    wait_until_equal(lambda: app.mines.colours(*number)[0], (0xFF, 0xC9, 0xC2))


def test_odds_away_from_the_numbers_are_stated_once(player: Player, layout: Layout) -> None:
    opened = layout.flood([START])
    far = min(cell for cell in set(layout.cells) - opened if not layout.neighbours(cell) & opened)
    app = player.launch("--seed=7")
    app.mines.click(*START)
    app.press("o")
    sentence = wait_for(
        lambda: next((node.name for node in app.tree().walk() if "Away from" in node.name), None),
        "the sentence",
    )
    assert re.search(r"\d+%", sentence)[0] in app.mines.cells()[far[1]][far[0]].name

    def has_ink(cell: tuple[int, int]) -> bool:
        return min(map(sum, app.mines.colours(*cell))) < 250

    assert has_ink(find_corner(layout)[1])
    assert not has_ink(far)


def test_a_hidden_clock_keeps_running(player: Player) -> None:
    app = player.launch("--seed=7", settings={"hide-clock": True})
    app.press("Return")
    # A window that draws nothing for two seconds is taken to be hidden, and pauses.
    time.sleep(4.2)
    assert not any(node.name.startswith("Time: ") and node.has(State.SHOWING) for node in app.tree().walk())
    assert not app.shows("Resume")
    player.settings.update({"hide-clock": False})
    assert app.counter("Time") >= "0:04"


def test_strict_play_has_no_help_and_no_undo(player: Player, layout: Layout) -> None:
    app = player.launch("--seed=7", settings={"strict-play": True})
    app.mines.click(*START)
    app.press("h", "o", "ctrl+End")
    wait_until_equal(lambda: app.mines.cursor().endswith("row 9, column 9"), True)
    assert not any("chance" in cell.name for row in app.mines.cells() for cell in row)

    app.mines.click(*min(layout.mines))
    app.find("You Hit a Mine")
    app.press("ctrl+z", "ctrl+shift+slash")
    app.find("Keyboard Shortcuts")
    assert not {"Hint", "Odds", "Undo", "Redo", "Autoplay"} & {
        node.name for node in app.tree().walk() if node.role == "list item"
    }
    app.press("Escape")
    app.find("You Hit a Mine")

    player.run("--game=2048", "--seed=7")
    app.find("2048 Board")
    app.press("Left", "Up", "ctrl+z", "ctrl+p", "Right")
    wait_until_equal(app.tiles.read, Game.new(7).play(["Left", "Up", "Right"]).tiles)


def test_strict_play_does_not_redo_what_was_undone_before_it(player: Player) -> None:
    app = player.launch("--game=2048", "--seed=7")
    app.press("Left", "Up", "Right", "ctrl+z", "ctrl+z", "ctrl+y")
    wait_until_equal(app.tiles.read, Game.new(7).play(["Left", "Up"]).tiles)
    app.quit()

    app = player.launch(settings={"strict-play": True})
    app.press("ctrl+y", "Down")
    wait_until_equal(app.tiles.read, Game.new(7).play(["Left", "Up", "Down"]).tiles)


def test_zoom_outlasts_games_boards_and_launches(player: Player) -> None:
    def width(app: App) -> int:
        return app.mines.area(0, 0).width

    app = player.launch(settings={"mines-difficulty": "expert"}, size=(640, 500))
    fitted = width(app)
    app.press("ctrl+equal", "ctrl+equal")
    wait_for(lambda: width(app) > 1.4 * fitted, "larger cells")
    zoomed = width(app)

    app.press("f")
    wait_until_equal(lambda: app.counter("Mines"), "98")
    app.press("F2")
    wait_until_equal(lambda: app.counter("Mines"), "99")
    assert width(app) == zoomed

    for name, size in [("Beginner", (9, 9)), ("Expert", (30, 16))]:
        app.choose("Difficulty", name)
        wait_until_equal(app.mines.size, size)
        assert (width(app) == zoomed) == (name == "Expert")

    app.quit()
    app = player.launch()
    assert width(app) == zoomed
    app.press("ctrl+0")
    wait_until_equal(lambda: width(app), fitted)
    app.quit()
    assert player.settings["mines-zoom"] == {}


def test_menu_offers_copy_and_paste_only_where_they_work(player: Player) -> None:
    def offered() -> list[bool]:
        app.press("F10")
        app.find("Files and Clipboard")
        app.press("f")
        states = [app.find(name, "menu item").has(State.SENSITIVE) for name in ("Copy Board", "Paste Board")]
        app.press("Escape")
        wait_for(lambda: not app.display.popup(), "the menu to close")
        return states

    app = player.launch("--seed=7")
    assert offered() == [False, False]
    app.press("Return")
    with clipboard_holding(player, "9x9:4,4,u0"):
        wait_until_equal(offered, [True, True])
