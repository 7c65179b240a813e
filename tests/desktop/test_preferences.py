# SPDX-License-Identifier: GPL-3.0-or-later
"""Choosing a board: the selectors, Preferences, and values written straight into GSettings."""

import pytest

from harness import App, Player, wait_until_equal
from harness.accessibility import State
from mines_model import custom_board


def fill_in_custom_board(app: App, width: int, height: int, mines: int) -> None:
    app.choose("Difficulty", "Custom…")
    app.find("Custom Board")
    for value in (width, height, mines):
        app.press("ctrl+a", *str(value), "Tab")


def test_selector_chooses_each_difficulty(player: Player) -> None:
    """M1, M17"""
    app = player.launch()
    for name, size, mines in [
        ("Expert", (30, 16), "99"),
        ("Intermediate", (16, 16), "40"),
        ("Beginner", (9, 9), "10"),
    ]:
        app.choose("Difficulty", name)
        wait_until_equal(app.mines.size, size)
        assert app.counter("Mines") == mines
        wait_until_equal(lambda: player.settings["mines-difficulty"], name.lower())


def test_preferences_and_the_pages_share_their_settings(player: Player) -> None:
    """M17"""
    app = player.launch()
    app.press("ctrl+comma")
    app.find("Question Marks")
    app.choose("Difficulty", "Expert")
    app.choose("Kind of Board", "Classic")
    app.choose("Board Size", "5 × 5")
    app.click("Question Marks")
    chosen = {
        "mines-difficulty": "expert",
        "mines-board-kind": "classic",
        "mines-question-marks": False,
        "tiles-size": 5,
    }
    wait_until_equal(lambda: {key: player.settings[key] for key in chosen}, chosen)
    app.press("Escape")
    app.wait_until_gone("Question Marks")

    assert app.mines.size() == (30, 16)
    app.click("Difficulty")
    assert app.find("Expert", "menu item").has(State.CHECKED)
    app.press("Escape")
    app.wait_until_gone("Expert", "menu item")
    app.click("2048", "page tab")
    assert app.tiles.size() == (5, 5)


def test_custom_board_applies_only_when_confirmed(player: Player) -> None:
    app = player.launch()
    fill_in_custom_board(app, 6, 5, 7)
    app.click("Cancel", "button")
    app.wait_until_gone("Custom Board")
    assert app.mines.size() == (9, 9)
    assert player.settings["mines-difficulty"] == "beginner"

    fill_in_custom_board(app, 12, 5, 17)
    app.click("Start", "button")
    wait_until_equal(app.mines.size, (12, 5))
    assert app.counter("Mines") == "17"


def test_custom_dialog_cannot_express_an_impossible_board(player: Player) -> None:
    app = player.launch()
    fill_in_custom_board(app, 1, 5, 999)
    app.click("Start", "button")
    wait_until_equal(app.mines.size, (4, 5))
    wait_until_equal(lambda: player.settings["mines-custom-mines"], 19)


@pytest.mark.parametrize(
    ("written", "size", "mines"),
    [((-3, 0, -1), (4, 4), "1"), ((5, 4, 2**31 - 1), (5, 4), "19")],
    ids=["too-small", "too-many-mines"],
)
def test_impossible_custom_board_is_clamped(
    player: Player, written: tuple[int, int, int], size: tuple[int, int], mines: str
) -> None:
    app = player.launch(settings=custom_board(*written))
    assert app.mines.size() == size
    assert app.counter("Mines") == mines


def test_enormous_custom_board_is_clamped_and_playable(player: Player) -> None:
    app = player.launch(settings=custom_board(*[2**31 - 1] * 3))
    assert app.counter("Mines").replace(",", "") == str(255 * 255 - 1)
    app.press("Return")
    app.find("New Best Time!")


def test_impossible_2048_size_is_clamped_at_launch_and_while_running(player: Player) -> None:
    app = player.launch("--game=2048", settings={"tiles-size": -1})
    assert app.tiles.size() == (3, 3)
    player.settings.update({"tiles-size": 1000})
    wait_until_equal(app.tiles.size, (8, 8))
