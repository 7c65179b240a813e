# SPDX-License-Identifier: GPL-3.0-or-later
"""The window, its dialogs and the command line."""

import re

import pytest

from harness import Player, wait_for, wait_until_equal
from tiles_model import Game


def test_switcher_shows_each_game_and_keys_follow(player: Player) -> None:
    app = player.launch()
    app.click("2048", "page tab")
    before = app.tiles.read()
    app.press("Left", "Right")
    wait_for(lambda: app.tiles.read() != before, "a move")

    app.click("Minesweeper", "page tab")
    app.wait_until_gone("2048 Board")
    app.press("space")
    wait_for(lambda: "." in "".join(app.mines.read()), "an opening")


@pytest.mark.parametrize("shortcut", ["ctrl+q", "ctrl+w"])
def test_size_and_last_game_are_remembered(player: Player, shortcut: str) -> None:
    app = player.launch()
    app.resize(910, 530)
    app.click("2048", "page tab")
    app.find("2048 Board", "table")
    app.quit(shortcut)

    app = player.launch()
    assert app.window_area()[2:] == (910, 530)
    assert app.shows("2048 Board", "table")
    assert not app.shows("Minefield", "table")


def test_impossible_window_size_is_survived(player: Player) -> None:
    for size in [(-5, 0), (2**31 - 1, 2**31 - 1)]:
        app = player.launch(size=size)
        assert app.mines.size() == (9, 9)
        app.quit()


@pytest.mark.parametrize("game", ["mines", "2048"])
def test_board_follows_the_dark_style(player: Player, game: str) -> None:
    brightness = {}
    for dark in (False, True):
        app = player.launch(f"--game={game}", "--seed=7", dark=dark)
        board = app.mines if game == "mines" else app.tiles
        empty_row, empty_column = divmod(Game.new(7).tiles.index(0), 4)
        brightness[dark] = sum(board.colours(empty_column, empty_row)[0])
        app.quit()
    assert brightness[True] < 3 * 128 < brightness[False]


@pytest.mark.parametrize(
    ("item", "content"),
    [("Preferences", "Question Marks"), ("How to Play", "How to Play"), ("About Tilenook", "Legal")],
)
def test_dialog_holds_the_keys_until_it_closes(player: Player, item: str, content: str) -> None:
    app = player.launch("--game=2048", "--seed=7")
    app.choose("Main Menu", item)
    app.find(content)
    app.press("s", "Escape")
    app.wait_until_gone(content)
    app.press("Up", "Left")
    wait_until_equal(app.tiles.read, Game.new(7).play(["Up", "Left"]).tiles)


@pytest.mark.parametrize(
    ("shortcut", "name"),
    [
        ("ctrl+comma", "Question Marks"),
        ("ctrl+shift+slash", "Keyboard Shortcuts"),
        ("F1", "How to Play"),
        ("F10", "About Tilenook"),
    ],
)
def test_gnome_shortcuts(player: Player, shortcut: str, name: str) -> None:
    app = player.launch()
    assert not app.shows(name)
    app.press(shortcut)
    app.find(name)


def test_second_launch_hands_its_arguments_over(player: Player) -> None:
    app = player.launch()
    assert player.run("--game=2048", "--seed=11").returncode == 0
    wait_until_equal(app.tiles.read, Game.new(11).tiles)
    assert len(app.tree().children) == 1

    assert player.run("--game=mines").returncode == 0
    app.find("Minefield", "table")
    # --game alone starts no new game.
    assert player.run("--game=2048").returncode == 0
    app.find("2048 Board", "table")
    assert app.tiles.read() == Game.new(11).tiles


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--game=chess", "chess"),
        ("--seed=soon", "soon"),
        ("--seed=-1", "-1"),
        ("--frobnicate", "--frobnicate"),
    ],
)
def test_bad_usage_is_named_and_refused(player: Player, arguments: str, named: str) -> None:
    result = player.run(*arguments.split())
    assert result.returncode == 2
    assert named in result.stderr
    assert result.stdout == ""


def test_file_with_a_seed_is_bad_usage(player: Player) -> None:
    result = player.run("--seed=1", "board.mine")
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)


def test_help_and_version_need_no_display(player: Player) -> None:
    del player.env["DISPLAY"]
    usage, version = player.run("--help"), player.run("--version")
    assert (usage.returncode, version.returncode) == (0, 0)
    assert "--game" in usage.stdout
    assert "--seed" in usage.stdout
    assert re.fullmatch(r"[Tt]ilenook \d+\.\d+\.\d+\n", version.stdout)
