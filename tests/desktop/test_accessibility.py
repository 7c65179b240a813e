# SPDX-License-Identifier: GPL-3.0-or-later
"""What a screen reader finds in the accessible tree."""

import pytest

from harness import App, Player, wait_until_equal
from harness.accessibility import State
from harness.boards import Board
from mines_model import custom_board

CONTROLS = {"button", "toggle button", "radio button", "page tab", "spin button", "combo box", "table"}


def assert_controls_are_named(app: App) -> None:
    shown = app.accessibility.having(State.SHOWING, list(app.tree().walk()))
    controls = [node for node in shown if node.role in CONTROLS and node.bounds().height > 0]
    assert controls
    assert [(node.role, [a.name for a in node.ancestors()]) for node in controls if not node.name] == []


def positions(board: Board) -> list[list[str]]:
    return [[cell.name.partition(", ")[2] for cell in row] for row in board.cells()]


def block(rows: range, columns: range) -> list[list[str]]:
    return [[f"row {y + 1}, column {x + 1}" for x in columns] for y in rows]


@pytest.mark.parametrize(("game", "counters"), [("mines", ["Mines", "Time"]), ("2048", ["Score", "Best"])])
def test_counters_and_controls_have_names(player: Player, game: str, counters: list[str]) -> None:
    app = player.launch(f"--game={game}", size=(400, 640))
    assert all(app.counter(title) for title in counters)
    assert_controls_are_named(app)


def test_custom_board_fields_have_names(player: Player) -> None:
    app = player.launch()
    app.choose("Difficulty", "Custom…")
    for name in ("Width", "Height", "Mines"):
        app.find(name, "spin button")
    assert_controls_are_named(app)


def test_huge_board_exposes_the_cells_around_the_cursor(player: Player) -> None:
    app = player.launch(settings=custom_board(255, 255, 9000))
    first, last = range(21), range(234, 255)
    assert positions(app.mines) == block(first, first)

    app.press("End")
    wait_until_equal(lambda: positions(app.mines), block(first, last))
    app.press(*["Down"] * 40, "f")
    wait_until_equal(app.mines.cursor, "Flagged, row 41, column 255")
    assert app.mines.size() == (21, 21)
    app.press("ctrl+End")
    wait_until_equal(lambda: positions(app.mines), block(last, last))
    wait_until_equal(app.mines.cursor, "Covered, row 255, column 255")


def test_tree_follows_a_change_of_size(player: Player) -> None:
    app = player.launch(settings=custom_board(255, 255, 9000), size=(900, 600))
    for difficulty, width, height in [("expert", 30, 16), ("beginner", 9, 9), ("custom", 21, 21)]:
        app.press("ctrl+End")
        wait_until_equal(lambda: (app.mines.cursor() or "").endswith("row 1, column 1"), False)
        player.settings.update({"mines-difficulty": difficulty})
        wait_until_equal(lambda: positions(app.mines), block(range(height), range(width)))
        wait_until_equal(app.mines.cursor, "Covered, row 1, column 1")

    app.press("alt+2")
    # The app rewrites the settings file here, and could undo a write made at the same time.
    wait_until_equal(lambda: player.settings["game"], "2048")
    player.settings.update({"tiles-size": 6})
    wait_until_equal(lambda: positions(app.tiles), block(range(6), range(6)))


def test_keys_and_positions_follow_a_turned_board(player: Player) -> None:
    app = player.launch(settings={"mines-difficulty": "expert"}, size=(900, 600))
    app.press("Right", "Right", "Down", "f")
    wait_until_equal(app.mines.cursor, "Flagged, row 2, column 3")

    app.resize(400, 800)
    wait_until_equal(lambda: positions(app.mines), block(range(30), range(16)))
    wait_until_equal(app.mines.cursor, "Flagged, row 3, column 15")
    flag = app.mines.focused().bounds()
    app.press("Down")
    wait_until_equal(app.mines.cursor, "Covered, row 4, column 15")
    below = app.mines.focused().bounds()
    assert (below.x, below.y > flag.y) == (flag.x, True)
