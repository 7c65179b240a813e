# SPDX-License-Identifier: GPL-3.0-or-later
"""What counts toward a best, and what a request costs a game."""

from pathlib import Path

import pytest

from harness import App, Button, Player, wait_for, wait_until_equal
from mines_model import custom_board
from tiles_model import ARROWS

QUESTION = "Count This as Help?"
EXPERT = {"mines-difficulty": "expert"}


def begin_expert(player: Player) -> App:
    app = player.launch(settings=EXPERT)
    app.press("Return")
    wait_for(lambda: app.mines.at(0, 0) != "#", "the first cell")
    return app


def decline(app: App, heading: str = QUESTION) -> None:
    app.find(heading)
    app.click("Cancel", "button")
    app.wait_until_gone(heading)


def test_live_minefield_is_never_handed_out_unasked(player: Player) -> None:
    app = begin_expert(player)
    field = app.mines.read()
    for shortcut in ("ctrl+r", "ctrl+e", "ctrl+c", "ctrl+s"):
        app.press(shortcut)
        decline(app)
    assert app.mines.read() == field
    assert not app.shows("Assisted")

    app.press("ctrl+r")
    app.click("Continue", "button")
    app.find("Practice")
    app.click("Restore", "button")
    app.find("Assisted")


def test_watching_a_paused_minefield_from_the_history_is_help(player: Player) -> None:
    app = begin_expert(player)
    app.press("p", "ctrl+i")
    app.click("History")
    app.click("Review")
    decline(app)
    app.click("Review")
    app.click("Continue", "button")
    app.find("Back", "button")
    app.quit()

    player.launch().find("Assisted")


def test_hint_before_the_first_reveal_is_free(player: Player) -> None:
    app = player.launch(settings=custom_board(4, 4, 15))
    app.press("h")
    app.click("Reveal It", "button")
    app.find("New Best Time!")


@pytest.mark.parametrize("ask", ["ctrl+h", "ctrl+e"])
def test_score_made_before_help_or_a_review_stays_in_the_statistics(player: Player, ask: str) -> None:
    app = player.launch("--game=2048", settings={"assistance-explained": True})
    app.press(*list(ARROWS) * 5, ask)
    app.find("Assisted" if ask == "ctrl+h" else "Back")
    app.quit()

    app = player.launch()
    best = app.counter("Best")
    assert app.shows("Assisted") == (ask == "ctrl+h")
    app.press("ctrl+i")
    assert app.counter("Best score") == best != "0"


def test_undoing_a_move_whose_advice_was_opened_is_help(player: Player) -> None:
    app = player.launch("--game=2048", settings={"tiles-size": 3})
    while not app.shows("Game Over"):
        app.press(*list(ARROWS) * 10)
    app.press("ctrl+e", "Home")
    app.click("Next Mistake")
    moves_before = int(app.counter("Move"))
    app.quit()

    app = player.launch()
    app.press(*["ctrl+z"] * 200)
    decline(app, "Play With Help?")
    assert not app.shows("Assisted")
    app.press("ctrl+z")
    app.click("Get Help", "button")
    app.find("Assisted")
    app.press("ctrl+e", "End")
    wait_for(lambda: int(app.counter("Move")) >= moves_before, "the position before an advised move")


def test_clearing_takes_the_old_best_off_the_page(player: Player) -> None:
    app = player.launch("--game=2048", settings={"tiles-best-scores": {"4x4": 20124}})
    app.press(*list(ARROWS) * 3, "ctrl+i")
    app.choose("Statistics Menu", "Clear Statistics…")
    app.click("Clear", "button")
    wait_until_equal(lambda: player.settings["tiles-best-scores"].get("4x4", 0) < 20124, True)
    app.wait_until_gone("Clear 2048 Statistics?")
    app.press("Escape")
    app.wait_until_gone("Statistics Menu")
    assert app.counter("Best") == app.counter("Score")


def test_flag_on_an_untouched_board_is_no_game(player: Player) -> None:
    app = player.launch()
    app.mines.click(0, 0, Button.RIGHT)
    wait_until_equal(lambda: app.counter("Mines"), "9")
    app.press("ctrl+n")
    wait_until_equal(lambda: app.counter("Mines"), "10")
    assert not app.shows("Restore")
    app.press("ctrl+i")
    app.find("No Games Yet")


def test_no_guessing_goes_back_to_classic(player: Player) -> None:
    app = player.launch(settings={"mines-board-kind": "classic"})
    for kind in ("no-guess", "classic"):
        app.choose("Difficulty", "No Guessing")
        wait_until_equal(lambda: player.settings["mines-board-kind"], kind)


def test_quitting_after_both_games_closes_the_database(player: Player) -> None:
    app = begin_expert(player)
    app.press("alt+2", *ARROWS)
    app.quit()
    assert [path.name for path in Path(player.home, ".local/share/tilenook").iterdir()] == ["games.db"]
