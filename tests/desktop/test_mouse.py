# SPDX-License-Identifier: GPL-3.0-or-later
"""Minesweeper with a speed player's mouse."""

import subprocess
from pathlib import Path

import pytest

from harness import App, Button, Player, wait_for, wait_until_equal
from harness.display import Point
from mines_model import Cell, Layout

SEED = 7


def plate(app: App, cell: Cell) -> tuple[int, int, int]:
    return app.mines.colours(*cell)[0]


def press_on(app: App, cell: Cell, button: Button = Button.LEFT) -> None:
    app.display.move_pointer(app.mines.area(*cell).centre)
    app.display.button(button, down=True)


def assert_only_marks(app: App, marks: str) -> None:
    """The flag in the corner comes after whatever the mouse did."""
    app.mines.click(0, 0, Button.RIGHT)
    wait_until_equal(lambda: "".join(app.mines.read()).replace("#", ""), "F" + marks)


def test_depression_follows_the_drag_and_release_acts_there(player: Player, build_dir: Path) -> None:
    app = player.launch(f"--seed={SEED}")
    covered = plate(app, (0, 0))
    press_on(app, (2, 2))
    wait_for(lambda: plate(app, (2, 2)) != covered, "the cell to go in")
    app.display.move_pointer(app.mines.area(6, 5).centre)
    wait_until_equal(lambda: plate(app, (2, 2)), covered)
    assert plate(app, (6, 5)) != covered
    assert set("".join(app.mines.read())) == {"#"}

    app.display.button(Button.LEFT, down=False)
    layout = Layout(build_dir, "9x9/10", SEED, (6, 5))
    wait_until_equal(app.mines.read, layout.picture(layout.flood([(6, 5)])))


def test_release_off_the_board_does_nothing(player: Player) -> None:
    app = player.launch()
    start = app.mines.area(0, 4).centre
    app.drag(start, start.offset(-100, 0))
    app.drag(start, Point(5, 5))
    assert_only_marks(app, "")


@pytest.mark.parametrize("buttons", [[Button.MIDDLE], [Button.LEFT, Button.RIGHT]], ids=["middle", "both"])
def test_chord_depresses_the_neighbours(player: Player, buttons: list[Button]) -> None:
    app = player.launch()
    covered = plate(app, (0, 0))
    for button in buttons:
        press_on(app, (4, 4), button)
    wait_for(lambda: plate(app, (3, 3)) != covered, "a neighbour to go in")
    assert plate(app, (5, 4)) != covered
    assert plate(app, (6, 4)) == covered
    for button in buttons:
        app.display.button(button, down=False)
    assert_only_marks(app, "")


def test_flag_goes_down_on_the_press(player: Player) -> None:
    app = player.launch()
    press_on(app, (3, 3), Button.RIGHT)
    wait_until_equal(lambda: app.mines.at(3, 3), "F")


def test_fast_clicks_each_count(player: Player) -> None:
    app = player.launch()
    target = app.mines.area(3, 3).centre
    for _ in range(5):
        app.click_at(target, Button.RIGHT)
    assert_only_marks(app, "?")


def test_gaps_between_cells_are_not_dead(player: Player) -> None:
    app = player.launch()
    right, bottom = app.mines.area(3, 3).corners[2:]
    app.click_at(Point(right - 1, bottom - 1), Button.RIGHT)
    app.click_at(Point(right, bottom), Button.RIGHT)
    wait_until_equal(lambda: app.mines.at(3, 3) + app.mines.at(4, 4), "FF")


@pytest.mark.parametrize("interruption", ["ctrl+comma Escape", "F2"])
def test_interrupted_press_leaves_nothing_stuck(player: Player, interruption: str) -> None:
    app = player.launch()
    covered = plate(app, (0, 0))
    press_on(app, (0, 8))
    pressed = wait_for(lambda: (colour := plate(app, (0, 8))) != covered and colour, "the cell to go in")
    for keys in interruption.split():
        app.press(keys)
        wait_until_equal(lambda: app.shows("Question Marks"), keys == "ctrl+comma")
    wait_for(lambda: plate(app, (0, 8)) != pressed, "the cell to come back up")
    app.display.button(Button.LEFT, down=False)
    assert_only_marks(app, "")


def test_press_is_dropped_when_another_window_takes_the_focus(player: Player) -> None:
    app = player.launch(size=(1200, 900))
    covered = plate(app, (0, 0))
    press_on(app, (0, 8))
    wait_for(lambda: plate(app, (0, 8)) != covered, "the cell to go in")
    with subprocess.Popen(["sgt-fifteen"], env=player.env) as other:
        try:
            wait_for(lambda: app.display.focused_window(other.pid), "the other window")
        finally:
            other.terminate()
    wait_until_equal(lambda: plate(app, (0, 8)), covered)
    app.display.button(Button.LEFT, down=False)
    assert_only_marks(app, "")


def test_left_click_chording_can_be_switched_off(player: Player, build_dir: Path) -> None:
    layout = Layout(build_dir, "9x9/10", SEED, (4, 4))
    opened = layout.flood([(4, 4)])
    number = min(c for c in opened if layout.count(c) == 1 and layout.neighbours(c) & layout.safe - opened)
    (mine,) = layout.neighbours(number) & layout.mines
    other_mine = max(layout.mines - {mine})
    app = player.launch(f"--seed={SEED}", settings={"mines-left-click-chords": False})
    app.mines.click(4, 4)
    app.mines.click(*mine, Button.RIGHT)
    app.mines.click(*number)
    app.mines.click(*other_mine, Button.RIGHT)
    wait_until_equal(app.mines.read, layout.picture(opened, {mine: "F", other_mine: "F"}))
