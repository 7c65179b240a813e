# SPDX-License-Identifier: GPL-3.0-or-later
"""Minesweeper, the menus and the dialogs, by keyboard."""

from collections.abc import Callable
from pathlib import Path

import pytest

from harness import App, Player, wait_for, wait_until_equal
from harness.accessibility import State
from mines_model import Layout, custom_board, keys_between


def focus(app: App) -> list[str]:
    """The names of what has the focus, and of everything around it."""
    focused = app.accessibility.having(State.FOCUSED, list(app.tree().walk()))
    return [part.name for node in focused for part in (node, *node.ancestors())]


def move_focus_to(app: App, name: str, key: str = "Tab") -> None:
    for _ in range(20):
        before = app.accessibility.having(State.FOCUSED, list(app.tree().walk()))
        if name in focus(app):
            return
        app.press(key)
        wait_for(
            lambda before=before: app.accessibility.having(State.FOCUSED, list(app.tree().walk())) != before,
            f"the focus to leave {before}",
        )
    pytest.fail(f"{key} never reaches {name}")


def assert_keys_play(app: App) -> None:
    """Space comes first, as the other keys would bring the focus back to the board."""
    app.press("space")
    wait_for(lambda: "." in "".join(app.mines.read()), "an opening")


def test_cursor_keys(player: Player) -> None:
    app = player.launch()
    for keys, row, column in [
        ("Left Up Right", 1, 2),
        ("Down Down Down Up", 3, 2),
        ("End Right", 3, 9),
        ("Home", 3, 1),
        ("Page_Down", 9, 1),
        ("Page_Up", 1, 1),
        ("ctrl+End Down Left", 9, 8),
        ("ctrl+Home", 1, 1),
    ]:
        app.press(*keys.split())
        wait_until_equal(app.mines.cursor, f"Covered, row {row}, column {column}")


def test_cursor_scrolls_into_view(player: Player) -> None:
    app = player.launch(settings=custom_board(100, 100, 1000), size=(640, 480))
    window = app.window_area()

    def cursor_in_view() -> bool:
        left, top, right, bottom = app.mines.focused().bounds().corners
        return left >= 0 and top >= 0 and right <= window.width and bottom <= window.height

    for key, place in [("End", "1, column 100"), ("ctrl+End", "100, column 100"), ("Home", "100, column 1")]:
        app.press(key)
        wait_until_equal(app.mines.cursor, f"Covered, row {place}")
        wait_for(cursor_in_view, "the cursor to be in view")

    app.press("Page_Up")
    wait_for(lambda: any(f"row {row}," in (app.mines.cursor() or "") for row in range(70, 95)), "a page up")
    wait_for(cursor_in_view, "the cursor to be in view")


@pytest.mark.parametrize("layout", ["us", "ru"])
def test_marks(player: Player, layout: str) -> None:
    app = player.launch()
    app.display.set_layout(layout)
    for keys, symbol in [("f", "F"), ("q", "?"), ("q", "#"), ("shift+space", "F"), ("Return f", "#")]:
        app.press(*keys.split())
        wait_until_equal(lambda: app.mines.at(0, 0), symbol)


@pytest.mark.parametrize("key", ["c", "Return"])
def test_chord(player: Player, build_dir: Path, key: str) -> None:
    layout = Layout(build_dir, "9x9/10", 7, (4, 4))
    opened = layout.flood([(4, 4)])
    number = min(c for c in opened if layout.count(c) == 1 and layout.neighbours(c) & layout.safe - opened)
    (mine,) = layout.neighbours(number) & layout.mines

    app = player.launch("--seed=7")
    app.press(*keys_between((0, 0), (4, 4)), "Return", *keys_between((4, 4), mine), "f")
    app.press(*keys_between(mine, number), key)
    opened |= layout.flood(layout.neighbours(number) - {mine})
    wait_until_equal(app.mines.read, layout.picture(opened, {mine: "F"}))


def dismiss(app: App, content: str) -> None:
    app.find(content)
    app.press("Escape")
    app.wait_until_gone(content)


DETOURS: dict[str, Callable[[App], object]] = {
    "button": lambda app: app.click("New Game", "button"),
    "switcher": lambda app: app.click("Minesweeper", "page tab"),
    "mode-switch": lambda app: app.click("Reveal"),
    "menu": lambda app: (app.press("F10"), dismiss(app, "About Tilenook")),
    "menu-item": lambda app: app.choose("Main Menu", "New Game"),
    "selector": lambda app: app.choose("Difficulty", "Intermediate"),
    "dialog": lambda app: (app.choose("Main Menu", "Preferences"), dismiss(app, "Question Marks")),
    "custom-board": lambda app: (app.choose("Difficulty", "Custom…"), dismiss(app, "Custom Board")),
}


@pytest.mark.parametrize("detour", DETOURS)
def test_keys_return_to_the_board(player: Player, detour: str) -> None:
    app = player.launch(size=(400, 640))
    DETOURS[detour](app)
    assert_keys_play(app)


def test_custom_board_needs_no_pointer(player: Player) -> None:
    app = player.launch()
    move_focus_to(app, "Difficulty", "shift+Tab")
    app.press("space")
    app.find("Custom…")
    move_focus_to(app, "Custom…", "Down")
    app.press("Return")
    wait_for(lambda: "Width" in focus(app), "the dialog")
    app.press(*"12", "Tab", *"10", "Tab", "9", "Return")
    wait_until_equal(app.mines.size, (12, 10))
    app.wait_until_gone("Custom Board")
    assert app.counter("Mines") == "9"
    assert_keys_play(app)


def test_preferences_need_no_pointer(player: Player) -> None:
    app = player.launch()
    app.press("ctrl+comma")
    app.find("Question Marks")
    for name in ("Difficulty", "Kind of Board", "Question Marks"):
        move_focus_to(app, name)
    app.press("space")
    wait_until_equal(lambda: player.settings["mines-question-marks"], False)
    move_focus_to(app, "Board Size")
    dismiss(app, "Question Marks")
    assert_keys_play(app)


def test_how_to_play_and_about_need_no_pointer(player: Player) -> None:
    app = player.launch()
    app.press("F1")
    app.find("How to Play")
    move_focus_to(app, "Chord")
    dismiss(app, "How to Play")

    app.press("F10")
    app.find("About Tilenook")
    move_focus_to(app, "About Tilenook", "Down")
    app.press("Return")
    app.find("Legal")
    move_focus_to(app, "Legal")
    dismiss(app, "Legal")
    assert_keys_play(app)


@pytest.mark.parametrize("key", ["Tab", "shift+Tab"])
def test_tab_reaches_every_control(player: Player, key: str) -> None:
    app = player.launch("--seed=7")
    app.press("Return")
    for name in ["Difficulty", "Hint", "Pause", "Main Menu", "New Game"]:
        move_focus_to(app, name, key)

    app.press("ctrl+e")
    for name in ["Next Move", "Speed", "Back", "Play From Here"]:
        move_focus_to(app, name, key)
