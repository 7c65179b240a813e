# SPDX-License-Identifier: GPL-3.0-or-later
"""Practising 2048 from a position: Copy and Paste, Retry, and the turning point of a lost game."""

import re

from harness import App, Player, wait_for, wait_until_equal
from harness.boards import TileBoard
from harness.files import clipboard_holding, read_clipboard
from tiles_model import Game

SEED = 7

POSITION_TEXT = "128, 128, 32\n 16, 8, 64\n 32, 16, ."
POSITION = (128, 128, 32, 16, 8, 64, 32, 16, 0)


def paste(app: App, player: Player, text: str, tiles: tuple[int, ...]) -> None:
    with clipboard_holding(player, text):
        app.press("ctrl+v")
        wait_until_equal(app.tiles.read, tiles)


def read_copy(app: App, player: Player) -> tuple[int, ...]:
    app.press("ctrl+c")
    app.find("Board copied")
    return tuple(0 if value == "." else int(value) for value in read_clipboard(player).split())


def test_copy_takes_the_position_on_show(player: Player) -> None:
    app = player.launch("--game=2048", f"--seed={SEED}")
    start = Game.new(SEED)
    played = start.play(["Left", "Up", "Right"])
    app.press("Left", "Up", "Right")
    wait_until_equal(app.tiles.read, played.tiles)
    assert read_copy(app, player) == played.tiles

    app.press("ctrl+e")
    app.find("Play From Here", "button")
    app.press("Home")
    wait_until_equal(TileBoard(app).read, start.tiles)
    wait_until_equal(lambda: read_copy(app, player), start.tiles)


def test_retry_returns_to_a_pasted_position_and_counts(player: Player) -> None:
    app = player.launch("--game=2048")
    paste(app, player, POSITION_TEXT, POSITION)
    app.press("Left")
    wait_until_equal(lambda: app.counter("Score"), "256")
    app.press("ctrl+r")
    wait_until_equal(app.tiles.read, POSITION)
    app.find("Attempt 2")

    app.quit()
    app = player.launch()
    app.find("Attempt 2")
    app.press("Right", "ctrl+r")
    app.find("Attempt 3")
    wait_until_equal(app.tiles.read, POSITION)

    app.press("ctrl+n")
    app.wait_until_gone("Attempt 3")


def test_game_over_offers_its_turning_point(player: Player) -> None:
    app = player.launch("--game=2048", f"--seed={SEED}")
    game = Game.new(SEED).lost()
    app.press(*game.moves)
    app.find("Game Over")

    def read_move() -> re.Match[str] | None:
        return re.search(r"The game turned at move (\d+)", " ".join(node.name for node in app.tree().walk()))

    before = Game.new(SEED).play(game.moves[: int(wait_for(read_move, "the turning point")[1]) - 1])
    app.click("Retry From There", "button")
    wait_until_equal(app.tiles.read, before.tiles)
    assert app.shows("Practice")


def test_try_again_deals_anew_after_the_players_own_game(player: Player) -> None:
    app = player.launch("--game=2048", settings={"tiles-size": 3})

    def play_on() -> bool:
        app.press(*["Left", "Up", "Right", "Down"] * 8)
        return app.shows("Game Over")

    wait_for(play_on, "the end of the game")
    app.click("Try Again", "button")
    wait_until_equal(lambda: app.counter("Score"), "0")
    assert not app.shows("Practice")
    app.quit()
