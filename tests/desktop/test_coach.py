# SPDX-License-Identifier: GPL-3.0-or-later
"""Hints and autoplay in 2048."""

from collections.abc import Callable
from pathlib import Path

import pytest

from harness import App, Desktop, Player, wait_for, wait_until_equal
from harness.orca import Orca
from tiles_model import ARROWS, Game

SEED = 7
EXPLAINED = {"assistance-explained": True}


def start(player: Player, size: int = 4) -> App:
    return player.launch("--game=2048", f"--seed={SEED}", settings=EXPLAINED | {"tiles-size": size})


def open_position(player: Player, *rows: str) -> App:
    board = "\n".join(rows)
    (player.home / "position.tilenook").write_text(
        f"tilenook 1\ngame 2048\nsize {len(rows)}\nboard\n{board}\nend\n"
    )
    return player.launch("position.tilenook", settings=EXPLAINED)


def read_hint(app: App) -> str | None:
    return next((arrow for arrow in ARROWS if app.shows(f"Move {arrow}", "button")), None)


def read_score(app: App) -> int:
    return int(app.counter("Score").replace(",", ""))


def test_hint_leaves_the_board_still_and_goes_with_the_next_move(player: Player) -> None:
    app, game = start(player), Game.new(SEED)
    corner = app.tiles.area(0, 0)
    app.press("ctrl+h")
    best = wait_for(lambda: read_hint(app), "a hint")
    assert (app.tiles.area(0, 0), app.tiles.read()) == (corner, game.tiles)

    app.click(f"Move {best}", "button")
    wait_until_equal(app.tiles.read, game.move(best).tiles)
    assert not read_hint(app)


def test_show_me_plays_the_worse_move_and_leaves_the_game_alone(player: Player) -> None:
    app = open_position(player, "512 256 128 0", "4 8 16 2", "0 0 0 2", "0 0 0 0")
    app.press("ctrl+h")
    app.find(
        "Left keeps your 512 in its corner. Up can leave you with only Down, which pulls it out."
        " That happens 1 time in 10."
    )
    tiles, corner = app.tiles.read(), app.tiles.area(0, 0)

    def draw_corner() -> bytes:
        return app.display.capture(corner).tobytes()

    app.screenshot()
    at_home = draw_corner()
    app.click("Show Me")
    wait_for(lambda: draw_corner() != at_home, "the 512 to leave")
    assert app.tiles.read() == tiles
    wait_for(lambda: draw_corner() == at_home, "the 512 to return")
    assert read_hint(app) == "Left"


def test_hints_stay_on_until_they_are_dismissed(player: Player) -> None:
    app, game = start(player), Game.new(SEED)
    app.press("ctrl+h")
    app.click("Keep Hints On")
    app.wait_until_gone("Keep Hints On")
    for _ in range(3):
        app.screenshot()
        best = wait_for(lambda: read_hint(app), "a hint")
        app.press(best)
        game = game.move(best)
        wait_until_equal(app.tiles.read, game.tiles)

    wait_for(lambda: read_hint(app), "a hint")
    app.press("Escape", *ARROWS)
    wait_until_equal(app.tiles.read, game.play(ARROWS).tiles)
    assert not read_hint(app)


def test_hint_warns_aloud_of_a_move_that_can_end_the_game(
    desktop: Desktop, player: Player, tmp_path: Path
) -> None:
    *arrows, last = Game.new(SEED, 3).lost().moves
    (tmp_path / "speech").mkdir()
    with Orca(desktop, tmp_path / "speech") as orca:
        app = start(player, 3)
        orca.hear("row 1, column 1")
        app.press(*arrows, "ctrl+h")
        heard = orca.hear("Move ", "ends the game")
        assert f"After {last}, the next tile ends" in heard or f"{last} ends the game" in heard


def test_autoplay_is_help_that_can_be_declined(player: Player) -> None:
    app = player.launch("--game=2048")
    app.press(*ARROWS, "ctrl+p")
    app.find("Play With Help?")
    app.click("Cancel", "button")
    app.wait_until_gone("Play With Help?")
    own, best = app.tiles.read(), app.counter("Best")
    assert not app.shows("Assisted")

    app.click("Autoplay")
    app.click("Get Help", "button")
    app.find("Assisted")
    wait_for(lambda: app.tiles.read() != own, "a move")
    wait_for(lambda: read_score(app) > int(best), "a higher score")
    assert app.counter("Best") == best


def open_and_close_a_dialog(app: App) -> None:
    app.press("F1")
    app.find("Controls")
    app.press("Escape")
    app.wait_until_gone("Controls")


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda app: app.press("x"),
        lambda app: app.press("ctrl+p"),
        lambda app: app.click_at(app.tiles.area(0, 0).centre),
        lambda app: app.click("Autoplay"),
        lambda app: app.press("alt+1", "alt+2"),
        open_and_close_a_dialog,
    ],
    ids=["key", "own-key", "click", "own-button", "other-game", "dialog"],
)
def test_flat_out_autoplay_stops_and_can_be_undone(player: Player, interrupt: Callable[[App], None]) -> None:
    app = start(player, 5)
    app.press("ctrl+f")
    wait_for(lambda: read_score(app) > 0, "a merge")
    interrupt(app)
    app.wait_until_gone("Flat Out")

    tiles = app.tiles.read()
    app.press("ctrl+z")
    wait_for(lambda: sum(app.tiles.read()) < sum(tiles), "an undo")
    app.press("ctrl+y")
    wait_until_equal(app.tiles.read, tiles)


def test_autoplay_speeds_up_and_stops_at_game_over(player: Player) -> None:
    app = start(player, 3)
    app.click("Autoplay")
    app.click("Flat Out")
    app.find("Game Over")
    assert not app.shows("Flat Out")
    assert all(app.tiles.read())


def test_minesweeper_takes_the_same_key_for_a_hint(player: Player) -> None:
    app = player.launch(settings=EXPLAINED)
    app.press("ctrl+h")
    app.find("Reveal It", "button")


def test_autoplay_is_announced_but_its_moves_are_not(
    desktop: Desktop, player: Player, tmp_path: Path
) -> None:
    (tmp_path / "speech").mkdir()
    with Orca(desktop, tmp_path / "speech") as orca:
        app = start(player, 5)
        orca.hear("row 1, column 1")
        app.press("ctrl+f")
        orca.hear("Autoplay is flat out")
        wait_for(lambda: read_score(app) > 500, "many moves")
        app.press("x")
        assert "at row" not in orca.hear("Autoplay stopped, score")
