# SPDX-License-Identifier: GPL-3.0-or-later
"""A pupil who gets through any drill by asking for its answer. Drills are fresh, so none is known."""

from collections.abc import Callable

from harness import App, wait_for
from harness.waiting import wait_until_steady
from tiles_model import ARROWS

NEWCOMER = {"mines-lesson-offered": False, "tiles-lesson-offered": False}
LESSONS = {
    "mines": [
        "Numbers",
        "Flags",
        "Safe Cells and Chords",
        "Taking Off Known Mines",
        "The 1-1 Pattern",
        "The 1-2 Pattern",
        "1-2-1 and 1-2-2-1",
        "Holes and Triangles",
        "Corners",
        "Counting Mines",
        "Guessing Well",
    ],
    "2048": [
        "Slide and Merge",
        "Keep a Corner",
        "Lock the Row",
        "Build the Chain",
        "Don’t Get Forced",
        "Recover the Corner",
        "Finish a Big Tile",
    ],
}


def read(app: App) -> list[str]:
    """The names of all that is on screen."""
    return [node.name for node in app.tree().walk() if node.name]


def act(app: App, action: Callable[[], None]) -> list[str]:
    """Does something that changes what is on screen, and waits for that."""
    before = read(app)
    action()
    wait_for(lambda: read(app) != before, f"a change from {before}")
    return wait_until_steady(lambda: read(app), "the screen", 0)


def press(app: App, key: str) -> list[str]:
    return act(app, lambda: app.press(key))


def is_solved(screen: list[str]) -> bool:
    return "Correct" in screen or "Lesson Complete" in screen or "Done" in screen


def find_answer(app: App) -> str:
    """Has the drill explained to its end, and returns the key that makes the move."""
    screen = read(app)
    while {"Hint", "Next Step", "Next"} & set(screen):
        screen = press(app, "ctrl+h")
    if "Minefield" in screen:
        return "f" if any(text.startswith("Flag a") for text in screen) else "Return"
    return next(word for text in screen if (word := text.split()[0]) in ARROWS)


def solve_drill(app: App) -> list[str]:
    while not is_solved(screen := press(app, find_answer(app))):
        assert "Not That Move" not in screen
    return screen


def finish_lesson(app: App) -> int:
    """Returns how many drills there were, with the example."""
    count = 1
    while "Lesson Complete" not in solve_drill(app):
        press(app, "Return")
        count += 1
    return count
