# SPDX-License-Identifier: GPL-3.0-or-later
"""Touch, pinch and touchpad, on Wayland."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from PIL import ImageChops

from harness import App, Desktop, Player, wait_for, wait_until_equal
from harness.display import Point, Rect
from harness.fingers import Fingers
from harness.shell import ShellDisplay
from harness.waiting import wait_until_steady
from lessons import Pupil
from mines_model import Layout, custom_board
from tiles_model import ARROWS, Game

SEED = 7
PHONE = (360, 640)
SWIPES = dict(zip(ARROWS, [(0, -90), (-90, 0), (0, 90), (90, 0)], strict=True))


@pytest.fixture(scope="module")
def desktop() -> Iterator[Desktop]:
    with Desktop(ShellDisplay) as desktop:
        yield desktop


@pytest.fixture
def fingers(desktop: Desktop) -> Fingers:
    return Fingers(desktop.display)


def centre(app: App, x: int, y: int) -> Point:
    return app.mines.area(x, y).centre


def long_press(app: App, fingers: Fingers, x: int, y: int) -> None:
    before = app.mines.at(x, y)
    with fingers.hold(centre(app, x, y)):
        wait_for(lambda: app.mines.at(x, y) != before, "the long press to act")


def assert_nothing_was_played(app: App) -> None:
    """The flag comes after whatever the gesture did."""
    app.press("ctrl+Home", "f")
    wait_until_equal(lambda: "".join(app.mines.read()).replace("#", ""), "F")


def test_tap_reveals_and_chords(player: Player, fingers: Fingers, build_dir: Path) -> None:
    layout = Layout(build_dir, "9x9/10", SEED, (4, 4))
    opened = layout.flood([(4, 4)])
    number = min(c for c in opened if layout.count(c) == 1 and layout.neighbours(c) & layout.safe - opened)
    (mine,) = layout.neighbours(number) & layout.mines
    app = player.launch(f"--seed={SEED}", size=PHONE)
    fingers.tap(centre(app, 4, 4))
    wait_until_equal(app.mines.read, layout.picture(opened))

    fingers.tap(centre(app, *number))
    long_press(app, fingers, *mine)
    assert app.mines.read() == layout.picture(opened, {mine: "F"})

    fingers.tap(centre(app, *number))
    chorded = layout.flood(opened | layout.neighbours(number) - {mine})
    wait_until_equal(app.mines.read, layout.picture(chorded, {mine: "F"}))


def test_long_press_cycles_the_marks_and_never_reveals(player: Player, fingers: Fingers) -> None:
    """M15"""
    app = player.launch(size=PHONE)
    for mark in "F?#":
        long_press(app, fingers, 4, 4)
        assert app.mines.at(4, 4) == mark
    assert_nothing_was_played(app)


def test_long_press_shows_beyond_the_finger(player: Player, fingers: Fingers) -> None:
    app = player.launch(size=PHONE)
    finger = centre(app, 4, 4)
    above = Rect(finger.x - 30, finger.y - 100, 60, 60)
    before = app.display.capture(above)

    def changed() -> bool:
        return bool(ImageChops.difference(before, app.display.capture(above)).getbbox())

    with fingers.hold(finger):
        wait_for(changed, "a picture above the finger")
    wait_for(lambda: not changed(), "the picture to go")


def test_flag_switch_swaps_tap_and_long_press(player: Player, fingers: Fingers) -> None:
    app = player.launch(f"--seed={SEED}")
    fingers.tap(app.area(app.find("Flag", "radio button")).centre)
    fingers.tap(centre(app, 8, 8))
    wait_until_equal(lambda: app.mines.at(8, 8), "F")
    long_press(app, fingers, 4, 4)
    assert app.mines.at(4, 4) == "."


def test_drag_that_comes_back_is_no_tap(player: Player, fingers: Fingers) -> None:
    app = player.launch(size=PHONE)
    fingers.drag(centre(app, 4, 4), centre(app, 7, 4), centre(app, 4, 4))
    assert_nothing_was_played(app)


def test_pinch_zooms_about_the_fingers_and_opens_nothing(player: Player, fingers: Fingers) -> None:
    app = player.launch(size=PHONE)
    before = app.mines.area(4, 4)
    fingers.pinch(before.centre, 40, 80)
    wait_for(lambda: abs(app.mines.area(4, 4).width - 2 * before.width) <= 2, "cells of twice the size")
    assert abs(centre(app, 4, 4).x - before.centre.x) < before.width / 2
    assert_nothing_was_played(app)


def test_a_board_begins_large_enough_for_a_finger(player: Player, fingers: Fingers) -> None:
    app = player.launch(size=PHONE, settings={"mines-difficulty": "expert"})
    wait_for(lambda: app.mines.area(0, 0).width >= 28, "large cells")
    app.quit()

    # A larger screen may be used with a mouse, until a finger shows otherwise.
    app = player.launch(size=(700, 600))
    assert app.mines.area(0, 0).width < 28
    fingers.tap(centre(app, 4, 4))
    wait_for(lambda: app.mines.at(4, 4) != "#", "an opening")
    assert app.mines.area(0, 0).width < 28
    app.press("F2")
    wait_for(lambda: app.mines.area(0, 0).width >= 28, "large cells")


def test_drag_pans_and_opens_nothing(player: Player, fingers: Fingers) -> None:
    app = player.launch(size=PHONE, settings=custom_board(60, 60, 500))
    start = centre(app, 6, 8)
    fingers.drag(start, start.offset(-120, -120))
    wait_for(lambda: centre(app, 6, 8).y < start.y - 60, "the board to move")
    assert_nothing_was_played(app)


def test_swipe_anywhere_on_the_page_moves_once(player: Player, fingers: Fingers) -> None:
    """T15"""
    app = player.launch("--game=2048", f"--seed={SEED}", size=PHONE)
    game, grid = Game.new(SEED), app.area(app.tiles.grid())
    below_the_board = Point(grid.centre.x, app.tiles.area(0, 3).corners[3] + 30)
    fingers.tap(grid.centre)
    for start in (grid.centre, below_the_board):
        for arrow, swipe in SWIPES.items():
            fingers.drag(start, start.offset(*swipe))
            game = game.move(arrow)
            wait_until_equal(app.tiles.read, game.tiles)
    assert set(game.moves) == set(ARROWS)


def test_touch_stops_autoplay(player: Player, fingers: Fingers) -> None:
    app = player.launch("--game=2048", settings={"assistance-explained": True}, size=PHONE)
    fingers.tap(app.area(app.find("Autoplay")).centre)
    app.find("Flat Out")
    fingers.tap(app.area(app.tiles.grid()).centre)
    app.wait_until_gone("Flat Out")


def test_touchpad_swipe_moves_once(player: Player, fingers: Fingers) -> None:
    app = player.launch("--game=2048", f"--seed={SEED}")
    game = Game.new(SEED)
    app.display.move_pointer(app.area(app.tiles.grid()).centre)
    for arrow, swipe in [*SWIPES.items()] * 2:
        fingers.swipe_touchpad(*swipe)
        # GDK would join two gestures that met within one frame.
        app.screenshot(rest=0.1)
        game = game.move(arrow)
        wait_until_equal(app.tiles.read, game.tiles)
    assert set(game.moves) == set(ARROWS)


def test_a_lesson_takes_a_long_press_and_a_swipe(player: Player, fingers: Fingers) -> None:
    app = player.launch(size=PHONE)
    app.press("ctrl+l")
    app.click("Flags", "list item")
    app.find("Example")
    Pupil(app).find_answer()
    mine = app.area(wait_for(app.mines.focused, "the cursor on the answer")).centre
    fingers.tap(mine)
    app.find("Not That Move")
    with fingers.hold(mine):
        app.find("Correct")

    app.press("alt+2", "ctrl+l")
    app.click("Slide and Merge", "list item")
    app.find("Example")
    start = app.tiles.area(1, 1).centre
    fingers.drag(start, start.offset(*SWIPES[Pupil(app).find_answer()]))
    app.find("Correct")


def test_past_daily_is_played_from_the_calendar(player: Player, fingers: Fingers) -> None:
    app = player.launch(size=PHONE)

    def tap(name: str) -> None:
        fingers.tap(wait_until_steady(lambda: app.area(app.find(name)).centre, name, 0.05))

    app.press("ctrl+l")
    tap("Calendar")
    tap("Previous Month")
    last_month = datetime.now().astimezone().replace(day=1) - timedelta(days=1)
    tap(f"{last_month.replace(day=10):%A, %B %d}, Not played")
    tap("Play")
    app.wait_until_gone("Calendar")
    app.find(f"{last_month:%b} 10")
    fingers.tap(centre(app, 0, 0))
    wait_for(lambda: "." in "".join(app.mines.read()), "an opening")
