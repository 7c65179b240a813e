# SPDX-License-Identifier: GPL-3.0-or-later
"""Games outlive the process, and faults are told in a banner."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from harness import App, Button, Desktop, Player, wait_for, wait_until_equal
from harness.shell import ShellDisplay
from mines_model import Layout
from tiles_model import Game

KEYS = ["Left", "Down", "Right", "Up"] * 5
EXPERT = {"mines-difficulty": "expert"}


@pytest.fixture
def layout(build_dir: Path) -> Layout:
    return Layout(build_dir, "30x16/99", 7, (0, 0))


def database(player: Player) -> Path:
    return player.home / ".local" / "share" / "tilenook" / "games.db"


def begin(player: Player, layout: Layout) -> App:
    app = player.launch("--seed=7", settings=EXPERT)
    app.press("Return")
    wait_until_equal(app.mines.read, layout.picture(layout.flood([(0, 0)])))
    return app


def banner(app: App) -> str:
    names = (node.name for node in app.tree().walk() if node.role == "label")
    return next((name for name in names if "saved" in name and app.shows(name)), "")


@pytest.mark.parametrize("ending", ["quit", "terminate", "kill"])
def test_both_games_come_back(player: Player, layout: Layout, ending: str) -> None:
    app = begin(player, layout)
    app.mines.click(29, 15, Button.RIGHT)
    wait_until_equal(lambda: app.counter("Mines"), "98")
    field = app.mines.read()
    player.run("--game=2048", "--seed=7")
    game = Game.new(7).play(KEYS)
    wait_until_equal(app.tiles.read, Game.new(7).tiles)
    app.press(*KEYS, "ctrl+z")
    undone = Game.new(7).play(game.moves[:-1])
    wait_until_equal(app.tiles.read, undone.tiles)
    getattr(app, ending)()

    app = player.launch("--game=2048")
    assert (app.tiles.read(), app.counter("Score")) == (undone.tiles, str(undone.score))
    app.press("ctrl+shift+z")
    wait_until_equal(app.tiles.read, game.tiles)
    app.press("alt+1")
    app.find("Paused")
    app.press("Return")
    wait_until_equal(app.mines.read, field)


def test_pause_hides_the_board_and_holds_the_clock(player: Player, layout: Layout) -> None:
    app = begin(player, layout)
    field = app.mines.read()
    wait_until_equal(lambda: app.counter("Time"), "0:01")
    app.press("p")
    app.find("Paused")
    assert not [node for node in app.tree().walk() if node.role == "table"]
    time = app.counter("Time")
    app.press("End", "f")
    app.quit()

    app = player.launch()
    assert app.counter("Time") == time
    app.click("Resume")
    wait_until_equal(app.mines.read, field)
    app.click("Pause")
    app.find("Paused")


def test_hiding_the_window_pauses(build_dir: Path, tmp_path: Path, layout: Layout) -> None:
    with Desktop(ShellDisplay) as desktop, Player(desktop, build_dir, tmp_path) as player:
        app = begin(player, layout)
        desktop.display.ask("minimize")
        wait_for(lambda: any(node.name == "Paused" for node in app.tree().walk()), "the pause")


def test_take_back_and_retry_are_practice_on_the_same_board(player: Player, layout: Layout) -> None:
    app = begin(player, layout)
    field = app.mines.read()
    app.mines.click(*max(layout.mines))
    app.click("Take Back")
    wait_until_equal(app.mines.read, field)

    app.mines.click(*max(layout.mines))
    app.choose("Details", "Retry This Board")
    wait_until_equal(app.mines.read, layout.picture(set()))
    assert app.shows("Practice")
    app.press("Return")
    wait_until_equal(app.mines.read, field)


def test_a_win_shows_its_figures_and_rank(player: Player) -> None:
    one_click = {"mines-difficulty": "custom", "mines-custom-width": 4, "mines-custom-height": 4}
    app = player.launch(settings=one_click | {"mines-custom-mines": 15})
    app.press("Return")
    app.find("Your first win on this board")
    assert not app.shows("3BV: 1")
    app.click("Details")
    figures = [app.counter(name) for name in ("3BV", "Clicks", "Efficiency")]
    assert figures == ["1", "1", "100%"]
    app.press("Escape", "F2", "Return")
    app.find("No. 1 of your 2 wins")


def test_a_damaged_database_is_moved_aside(player: Player) -> None:
    database(player).parent.mkdir(parents=True)
    database(player).write_text("not a database" * 100)
    app = player.launch()
    assert "games.db.damaged-1" in wait_for(lambda: banner(app), "the banner")
    assert database(player).with_suffix(".db.damaged-1").read_text() == "not a database" * 100
    app.click("Dismiss")
    wait_until_equal(lambda: banner(app), "")


def test_a_newer_database_is_left_alone(player: Player, layout: Layout) -> None:
    database(player).parent.mkdir(parents=True)
    with closing(sqlite3.connect(database(player))) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = database(player).read_bytes()
    app = begin(player, layout)
    assert "newer Tilenook" in banner(app)
    app.quit()
    assert database(player).read_bytes() == before


def test_a_second_process_plays_without_saving(player: Player, layout: Layout, build_dir: Path) -> None:
    first = begin(player, layout)
    with Desktop() as elsewhere, Player(elsewhere, build_dir, player.home) as twin:
        second = twin.launch("--game=2048", "--seed=7")
        second.press(*KEYS)
        wait_until_equal(second.tiles.read, Game.new(7).play(KEYS).tiles)
        assert "Another Tilenook" in banner(second)
    assert banner(first) == ""


def test_clock_waits_behind_a_dialog(player: Player) -> None:
    app = player.launch(settings={"mines-difficulty": "expert"})
    app.press("Return", "F1")
    app.find("Paused")
    app.press("Escape")
    app.wait_until_gone("Paused")
    app.press("End", "f")
    wait_until_equal(lambda: app.counter("Mines"), "98")


def test_what_release_1_0_wrote_opens(player: Player) -> None:
    """Its settings don't say that a lesson was offered, so only its games show that this is no newcomer."""
    old = Path(__file__).parents[1] / "data" / "format-1"
    database(player).parent.mkdir(parents=True)
    shutil.copyfile(old / "games.db", database(player))
    shutil.copyfile(old / "keyfile", player.home / ".config" / "glib-2.0" / "settings" / "keyfile")
    app = player.launch()

    for key, counter, value, best, played in [
        ("alt+2", "Score", "36", "36", "1"),
        ("alt+1", "Time", "1:01", "0:02.34", "3"),
    ]:
        app.press(key)
        app.find(f"{counter}: {value}")
        app.find(f"Best: {best}")
        assert not app.shows("Two-Minute Lesson")
        for shortcut, landmark in [("ctrl+i", f"Played: {played}"), ("ctrl+l", "Start Here")]:
            app.press(shortcut)
            app.find(landmark)
            app.press("Escape")
            app.wait_until_gone(landmark)
