# SPDX-License-Identifier: GPL-3.0-or-later
"""The Statistics dialog."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from gi.repository import GLib

from harness import App, Player, wait_for, wait_until_equal
from harness.accessibility import ACCESSIBLE, PROPERTIES, Node
from harness.files import enter_path, showing_file_dialog
from mines_model import Layout, custom_board
from tiles_model import Game

SEED = 7
START = (4, 4)
REPLAY = """RawVF_Version: Rev5
Width: 5
Height: 3
Mines: 2
Board:
0000*
00000
0000*
Events:
0.00 lc (8 8)
0.00 lr (8 8)
{flag}{seconds}.00 lc (72 24)
{seconds}.00 lr (72 24)
"""
FLAG = "0.50 rc (72 8)\n0.50 rr (72 8)\n"


def figures(app: App, *titles: str) -> list[str]:
    return [app.counter(title) for title in titles]


def description(node: Node) -> str:
    return node.bus.call(node.address, f"{PROPERTIES}.Get", GLib.Variant("(ss)", (ACCESSIBLE, "Description")))


def win_at_once(player: Player, times: int, *args: str) -> App:
    """The first click clears this board."""
    app = player.launch(*args, settings=custom_board(4, 4, 15), size=(700, 700))
    for game in range(times):
        if game:
            app.press("ctrl+n")
        wait_until_equal(app.mines.read, ["####"] * 4)
        app.mines.click(1, 1)
        wait_until_equal(lambda: app.mines.at(1, 1), "8")
    return app


def test_empty_state_offers_import(player: Player) -> None:
    app = player.launch()
    app.choose("Main Menu", "Statistics")
    app.find("No Games Yet")
    assert app.shows("Import Replays or Scores…", "button")


def test_wins_are_counted_and_charted_as_text(player: Player) -> None:
    app = win_at_once(player, 3)
    app.press("ctrl+i")
    assert figures(app, "Played", "Won", "Win rate", "Abandoned") == ["3", "3", "100%", "0"]
    assert figures(app, "Current streak", "Longest streak", "Best time") == ["3", "3", "0:00.00"]
    assert len(re.findall(r"On \S+: 0:00\.00\.", description(app.find("Chart of winning times")))) == 3
    assert sum(node.name.startswith("Number ") for node in app.tree().walk()) == 3


def test_practice_games_are_kept_apart(player: Player) -> None:
    win_at_once(player, 1, f"--seed={SEED}").quit()
    app = player.launch()
    app.press("ctrl+n")
    wait_until_equal(app.mines.read, ["####"] * 4)
    app.press("ctrl+i")
    app.find("No Games Yet")

    app.press("space")
    wait_for(app.display.popup, "the list of boards")
    app.press("Down", "Return")
    assert app.counter("Won") == "1"
    assert app.shows("4 × 4, 15 mines · Practice")


def test_replaced_game_resumes_from_the_history(player: Player) -> None:
    app = player.launch("--game=2048")
    app.press(*["Left", "Up", "Right", "Down"] * 5, "ctrl+i")
    app.find("Tiles Reached")
    app.press("Escape")
    app.wait_until_gone("Tiles Reached")
    tiles = app.tiles.read()
    app.press("ctrl+n")
    wait_for(lambda: app.tiles.read() != tiles, "a new game")

    app.press("ctrl+i")
    assert figures(app, "Played", "Abandoned") == ["1", "1"]
    assert app.counter("Best without undo") == app.counter("Best score") != "0"
    app.click("History")
    app.click("Resume", "button", near="Games")
    app.wait_until_gone("Statistics Menu")
    wait_until_equal(app.tiles.read, tiles)


def test_lost_game_is_listed_but_cannot_be_resumed(player: Player, build_dir: Path) -> None:
    app = player.launch(f"--seed={SEED}")
    app.mines.click(*START)
    app.mines.click(*min(Layout(build_dir, "9x9/10", SEED, START).mines))
    app.find("You Hit a Mine")
    app.press("ctrl+i")
    assert figures(app, "Played", "Won", "Best time") == ["1", "0", "–"]

    app.click("History")
    (row,) = app.find("Games").children
    assert row.name.startswith("Lost · ")
    assert not app.shows("Resume", "button")


def test_clearing_asks_first(player: Player) -> None:
    app = win_at_once(player, 2)
    app.press("ctrl+i")
    app.choose("Statistics Menu", "Clear Statistics…")
    app.click("Cancel", "button")
    app.wait_until_gone("Clear Minesweeper Statistics?")
    assert app.counter("Played") == "2"

    app.choose("Statistics Menu", "Clear Statistics…")
    app.click("Clear", "button")
    app.find("No Games Yet")
    app.press("Escape")
    app.wait_until_gone("Best: 0:00.00")


def test_tiles_reached_are_read_as_text(player: Player) -> None:
    game = Game.new(SEED, 4).lost()
    app = player.launch("--game=2048", f"--seed={SEED}")
    app.press(*game.moves)
    app.find("Game Over")
    app.press("ctrl+i")
    app.find(f"{max(game.tiles)} reached in 1 game, 100%")
    assert app.counter("Best score") == f"{game.score:,}"


def test_dialog_names_its_game(player: Player) -> None:
    app = player.launch()
    app.press("ctrl+i")
    app.find("No Games Yet")
    assert "Minesweeper" in [node.name for node in app.find("Statistics", "dialog").walk()]


def test_2048_before_a_win_leads_with_the_best_tile(player: Player) -> None:
    game = Game.new(SEED, 4).lost()
    app = player.launch("--game=2048", f"--seed={SEED}")
    app.press(*game.moves)
    app.find("Game Over")
    app.press("ctrl+i")
    assert figures(app, "Best tile", "Played") == [str(max(game.tiles)), "1"]
    assert not app.shows("Win rate: 0%")


def test_best_game_opens_its_replay(player: Player) -> None:
    app = win_at_once(player, 1)
    app.press("ctrl+i")
    app.find("Best Games")
    app.click(next(node.name for node in app.tree().walk() if node.name.startswith("Number 1")))
    app.wait_until_gone("Statistics Menu")
    app.find("Back")


def import_replays(player: Player, count: int) -> App:
    """Each is slower than the last, and the odd ones have a flag."""
    folder = player.home / "replays"
    folder.mkdir(exist_ok=True)
    for seconds in range(1, count + 1):
        (folder / f"{seconds:05}.rawvf").write_text(REPLAY.format(seconds=seconds, flag=FLAG * (seconds % 2)))
    (folder / "cut\u202e.avf").write_bytes(b"")

    app = player.launch()
    app.press("ctrl+i")
    with showing_file_dialog(app):
        app.click("Import Replays or Scores…", "button")
    app.press("ctrl+l")
    enter_path(app, folder)
    return app


def listed_times(app: App) -> list[str]:
    return [row.name.removeprefix("Won · ") for row in app.find("Games").children]


@pytest.mark.usefixtures("lenient_file_dialog")
def test_imported_replays_can_be_sorted_and_filtered(player: Player) -> None:
    app = import_replays(player, 4)
    text = " ".join(node.name for node in app.find("Import Finished", "alert").walk())
    assert "4 replays were imported." in text
    assert "“cut.avf”: " in text
    app.press("Escape")
    app.wait_until_gone("Import Finished")
    assert figures(app, "Best time") == ["0:01"]

    app.click("History")
    wait_until_equal(lambda: listed_times(app), ["0:04", "0:03", "0:02", "0:01"])
    app.choose("Newest First", "By Time")
    wait_until_equal(lambda: listed_times(app), ["0:01", "0:02", "0:03", "0:04"])
    app.choose("By Time", "Without Flags")
    wait_until_equal(lambda: listed_times(app), ["0:02", "0:04"])


@pytest.mark.usefixtures("lenient_file_dialog")
def test_score_file_is_imported_from_the_menu(player: Player) -> None:
    scores = player.home / "16-16-40"
    scores.write_text("95 1700000000 Ann\n80 1700000500 Ann\n")
    app = player.launch()
    app.press("ctrl+i")
    with showing_file_dialog(app):
        app.choose("Statistics Menu", "Import a Replay or Score File…")
    app.press("ctrl+l")
    enter_path(app, scores)
    app.find("2 scores were imported.")
    app.press("Escape")
    app.wait_until_gone("Import Finished")
    assert figures(app, "Best time", "Imported scores") == ["1:20", "2"]


def start_slow_import(player: Player) -> App:
    """Copies of one long replay are read first and take a few seconds. Four other replays follow."""
    first = player.home / "replays" / "0.rawvf"
    first.parent.mkdir()
    first.write_text(REPLAY.format(seconds=99, flag="0.50 mv (8 8)\n" * 100_000))
    for number in range(120):
        first.with_stem(f"0-{number}").hardlink_to(first)

    app = import_replays(player, 4)
    app.find("Importing…")
    return app


@pytest.mark.usefixtures("lenient_file_dialog")
def test_import_can_be_cancelled(player: Player) -> None:
    app = start_slow_import(player)
    app.press("alt+c")
    app.find("Import Cancelled")
    app.wait_until_gone("Importing…")
    assert "Adwaita-CRITICAL" not in player.apps[0].log.read_text()


@pytest.mark.usefixtures("lenient_file_dialog")
def test_import_outlives_the_window(player: Player) -> None:
    start_slow_import(player)
    player.apps[0].terminate()
    with closing(sqlite3.connect(player.home / ".local/share/tilenook/games.db")) as database:
        assert database.execute("SELECT count (*) FROM games").fetchone() == (5,)
