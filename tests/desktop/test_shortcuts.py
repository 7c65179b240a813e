# SPDX-License-Identifier: GPL-3.0-or-later
"""Keys on any layout, on the keypad, held down, and in menus and dialogs."""

import time
from collections.abc import Callable, Iterator

import pytest

from harness import App, Player, wait_for, wait_until_equal
from tiles_model import Game

OBSTACLES: dict[str, Callable[[App], object]] = {
    "main-menu": lambda app: (app.press("F10"), app.find("About Tilenook")),
    "selector": lambda app: (app.click("Difficulty"), app.find("Custom…")),
    "preferences": lambda app: (app.press("ctrl+comma"), app.find("Question Marks")),
    "list-in-a-dialog": lambda app: (
        app.press("ctrl+comma"),
        app.click("Kind of Board"),
        wait_for(app.display.popup, "the list"),
    ),
    "entry-in-a-dialog": lambda app: (app.choose("Difficulty", "Custom…"), app.find("Custom Board")),
    "statistics": lambda app: (app.press("ctrl+i"), app.find("No Games Yet")),
    "alert": lambda app: (app.press("Return", "h"), app.find("Cancel", "button")),
}


@pytest.mark.parametrize("obstacle", OBSTACLES)
def test_quit_works_from_anywhere(player: Player, obstacle: str) -> None:
    app = player.launch()
    OBSTACLES[obstacle](app)
    app.quit()


def watch(read: Callable[[], object]) -> set[object]:
    """All that is seen in the time that a held key takes to repeat a dozen times."""
    end = time.monotonic() + 1.3
    seen = {read()}
    while time.monotonic() < end:
        seen.add(read())
    return seen


def test_only_keys_that_should_repeat_do(player: Player) -> None:
    app = player.launch("--seed=7")
    with app.display.hold("f"):
        wait_until_equal(lambda: app.mines.at(0, 0), "F")
        assert watch(lambda: app.mines.at(0, 0)) == {"F"}
    with app.display.hold("Right"):
        wait_until_equal(app.mines.cursor, "Covered, row 1, column 9")

    app.press("Return")
    with app.display.hold("p"):
        app.find("Resume", "button")
        assert watch(lambda: app.shows("Resume", "button")) == {True}


@pytest.fixture(params=[[], ["Num_Lock"]], ids=["off", "on"])
def with_num_lock(request: pytest.FixtureRequest, player: Player) -> Iterator[App]:
    app = player.launch()
    app.press(*request.param)
    yield app
    app.press(*request.param)


def test_keypad(player: Player, with_num_lock: App) -> None:
    app = with_num_lock
    app.press("KP_End", "KP_Down", "KP_Down", "KP_Up", "KP_Left", "KP_Left", "KP_Right")
    wait_until_equal(app.mines.cursor, "Covered, row 2, column 8")
    app.press("KP_Next", "KP_Home")
    wait_until_equal(app.mines.cursor, "Covered, row 9, column 1")

    player.run("--game=2048", "--seed=7")
    app.find("2048 Board")
    app.press("KP_Left", "KP_Up", "KP_Right", "KP_Down")
    wait_until_equal(app.tiles.read, Game.new(7, 4).play(["Left", "Up", "Right", "Down"]).tiles)


@pytest.mark.parametrize("layout", ["fr", "cz"])
def test_digits_need_no_shift(player: Player, layout: str) -> None:
    app = player.launch()
    app.display.set_layout(layout)
    app.press("alt+2")
    app.find("2048 Board")
    app.press("alt+1")
    app.find("Minefield")


@pytest.mark.parametrize("layout", ["ru", "gr", "il", "ara"])
def test_layouts_in_other_scripts_have_the_letters_of_qwerty(player: Player, layout: str) -> None:
    app = player.launch("--game=2048", "--seed=7")
    app.display.set_layout(layout)
    app.press("h", "w", "l", "ctrl+z", "ctrl+z", "ctrl+shift+z")
    wait_until_equal(app.tiles.read, Game.new(7, 4).play(["Left", "Up"]).tiles)

    app.press("alt+1", "q")
    wait_until_equal(lambda: app.mines.at(0, 0), "?")
    app.press("ctrl+i")
    app.find("No Games Yet")
    app.quit()


def test_latin_layouts_keep_their_own_letters(player: Player) -> None:
    """On a French keyboard A and Q have changed places."""
    app = player.launch()
    app.display.set_layout("fr")
    app.press("q", "Right", "a")
    wait_until_equal(lambda: app.mines.read()[0][:2], "#?")
