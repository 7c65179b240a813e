# SPDX-License-Identifier: GPL-3.0-or-later
"""Playing 2048."""

import random
from collections.abc import Callable

import pytest

from harness import App, Player, wait_for, wait_until_equal
from harness.display import Point
from tiles_model import ARROWS, Game

SEED = 7


def start(player: Player, size: int = 4) -> tuple[App, Game]:
    app = player.launch("--game=2048", f"--seed={SEED}", settings={"tiles-size": size}, animations=True)
    game = Game.new(SEED, size)
    expect(app, game)
    return app, game


def expect(app: App, game: Game) -> None:
    wait_until_equal(app.tiles.read, game.tiles)
    wait_until_equal(lambda: app.counter("Score"), f"{game.score:,}")


def win(player: Player) -> tuple[App, Game]:
    app, game = start(player, 3)
    game = game.won(512)
    app.press(*game.moves)
    app.find("You Made 512!")
    return app, game


def lose(player: Player) -> tuple[App, Game]:
    app, game = start(player)
    game = game.lost()
    app.press(*game.moves)
    app.find("Game Over")
    expect(app, game)
    return app, game


def count_tiles(app: App) -> int:
    return sum(map(bool, app.tiles.read()))


def score_some_points(app: App) -> None:
    # So many tiles would not fit on the board unless some merged.
    app.press(*ARROWS * 10)
    wait_for(lambda: app.counter("Score") != "0", "a merge")


def test_new_game_shows_two_tiles_and_the_counters(player: Player) -> None:
    """T1, T3, T16"""
    app = player.launch("--game=2048")
    assert app.tiles.size() == (4, 4)
    assert count_tiles(app) == 2
    assert app.tiles.cells()[1][3].name.endswith(", row 2, column 4")
    assert (app.counter("Score"), app.counter("Best")) == ("0", "0")
    assert app.shows("New Game", "button")


@pytest.mark.parametrize(
    ("layout", "keys"),
    [("us", ARROWS), ("us", "wasd"), ("us", "khjl"), ("fr", "wasd"), ("ru", "wasd")],
    ids=["arrows", "wasd", "hjkl", "wasd-french", "wasd-russian"],
)
def test_keys_move(player: Player, layout: str, keys: str) -> None:
    """T15"""
    player.desktop.display.set_layout(layout)
    app, game = start(player)
    for key, arrow in list(zip(keys, ARROWS, strict=True)) * 2:
        app.press(key)
        expect(app, game := game.move(arrow))
    assert set(game.moves) == set(ARROWS)


def test_swipes_move(player: Player) -> None:
    """T15"""
    app, game = start(player)
    x, y = centre = app.area(app.tiles.grid()).centre
    ends = [Point(x, y - 120), Point(x - 120, y), Point(x, y + 120), Point(x + 120, y)]
    # A mere click is no swipe.
    app.click_at(centre)
    for end, arrow in list(zip(ends, ARROWS, strict=True)) * 2:
        app.drag(centre, end)
        expect(app, game := game.move(arrow))
    assert set(game.moves) == set(ARROWS)


def test_animation_drops_no_key(player: Player) -> None:
    app, game = start(player, 8)
    keys = random.Random(SEED).choices(ARROWS, k=300)
    app.press(*keys)
    expect(app, game.play(keys))


def test_undo_and_redo(player: Player) -> None:
    """T12"""
    app, first = start(player)
    moves = first.play(ARROWS * 3).moves
    app.press(*moves)
    expect(app, first.play(moves))
    app.press(*["ctrl+z"] * len(moves))
    expect(app, first)
    app.press(*["ctrl+shift+z"] * 5)
    expect(app, first.play(moves[:5]))


def test_win_with_a_seed_sets_no_best_and_play_goes_on(player: Player) -> None:
    """T10, T17"""
    app, game = start(player)
    game = game.won(2048)
    app.press(*game.moves)
    app.find("You Made 2048!")
    expect(app, game)
    assert app.find("New Game", "button", near="You Made 2048!")
    assert not app.shows("Try Again")
    assert app.shows("Practice")

    app.click("Keep Going", "button")
    app.wait_until_gone("You Made 2048!")
    game = game.successors()[0]
    app.press(game.moves[-1])
    expect(app, game)
    assert not app.shows("You Made 2048!")
    assert app.counter("Best") == "0"
    app.quit()
    assert player.settings["tiles-best-scores"] == {}


def test_move_key_during_the_win_keeps_going(player: Player) -> None:
    app, game = win(player)
    game = game.successors()[0]
    app.press(game.moves[-1])
    expect(app, game)
    app.wait_until_gone("Keep Going")


def test_undoing_the_win_takes_back_the_news_of_it(player: Player) -> None:
    app, game = start(player, 3)
    won = game.won(512)
    app.press(*won.moves, "ctrl+z")
    expect(app, game.play(won.moves[:-1]))
    assert not app.shows("You Made 512!")


def test_the_winning_tile_stays_bright_and_clear_of_the_card(player: Player) -> None:
    app, game = win(player)
    y, x = divmod(game.tiles.index(512), 3)
    lit = app.tiles.colours(x, y)[0]
    app.press("Escape")
    app.wait_until_gone("Keep Going")
    assert app.tiles.colours(x, y)[0] == lit


@pytest.mark.parametrize(
    ("finish", "result", "button"),
    [(win, "You Made 512!", "New Game"), (lose, "Game Over", "Try Again")],
    ids=["won", "lost"],
)
def test_a_result_starts_a_new_game(
    player: Player, finish: Callable[[Player], tuple[App, Game]], result: str, button: str
) -> None:
    """T17"""
    app, _game = finish(player)
    app.click(button, "button", near=result)
    wait_until_equal(lambda: count_tiles(app), 2)
    assert app.counter("Score") == "0"
    app.wait_until_gone(result)


def test_game_over_can_be_undone(player: Player) -> None:
    """T11, T17"""
    app, game = lose(player)
    assert not app.shows("Keep Going")
    app.click("Undo", "button", near="Game Over")
    expect(app, Game.new(SEED).play(game.moves[:-1]))
    app.wait_until_gone("Game Over")
    app.press(game.moves[-1])
    app.find("Game Over")


def test_game_over_can_be_dismissed_to_see_the_board(player: Player) -> None:
    app, game = lose(player)
    app.click("Close", "button", near="Game Over")
    app.wait_until_gone("Game Over")
    expect(app, game)


def test_each_value_has_its_own_colour(player: Player) -> None:
    """T13"""
    app, game = start(player)
    game = game.won(256)
    app.press(*game.moves)
    expect(app, game)
    looks = {(value, app.tiles.colours(cell % 4, cell // 4)[0]) for cell, value in enumerate(game.tiles)}
    assert len({colour for _value, colour in looks}) == len(looks) == len(set(game.tiles))


def test_a_replaced_game_is_offered_back(player: Player) -> None:
    app, game = start(player)
    app.press(*ARROWS * 3)
    expect(app, game := game.play(ARROWS * 3))
    app.click("New Game", "button")
    wait_until_equal(lambda: count_tiles(app), 2)
    app.click("Restore", "button")
    expect(app, game)
    app.press(*ARROWS)
    expect(app, game.play(ARROWS))


def test_changing_the_size_abandons_nothing(player: Player) -> None:
    app, game = start(player)
    app.press(*ARROWS)
    expect(app, game := game.play(ARROWS))
    app.choose("Board Size", "8 × 8")
    wait_until_equal(app.tiles.size, (8, 8))
    wait_until_equal(lambda: player.settings["tiles-size"], 8)
    app.choose("Board Size", "4 × 4")
    expect(app, game)
    app.press(*ARROWS)
    expect(app, game.play(ARROWS))


def test_best_score_outlasts_undo_and_a_restart(player: Player) -> None:
    """T9"""
    app = player.launch("--game=2048")
    score_some_points(app)
    app.press(*["ctrl+z"] * 40)
    wait_until_equal(lambda: (count_tiles(app), app.counter("Score")), (2, "0"))
    best = app.counter("Best")
    assert int(best) >= 4
    app.quit()

    assert player.settings["tiles-best-scores"] == {"4x4": int(best)}
    assert player.launch().counter("Best") == best
