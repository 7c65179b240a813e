# SPDX-License-Identifier: GPL-3.0-or-later
"""Both games, played by keyboard and ear with the real Orca."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from harness import App, Desktop, Player
from harness.orca import Orca
from lessons import LESSONS, Pupil
from mines_model import Cell, Layout, keys_between
from tiles_model import Game, slide

SEED = 7


@pytest.fixture
def orca(desktop: Desktop, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Orca]:
    with Orca(desktop, tmp_path_factory.mktemp("orca")) as orca:
        yield orca


def position(cell: Cell) -> str:
    return f"row {cell[1] + 1}, column {cell[0] + 1}"


def find_bearings(app: App, orca: Orca, away: str, back: str) -> None:
    """On a busy machine, Orca can miss where the focus is as a window opens."""
    app.press(away)
    orca.hear(position((1, 0)))
    app.press(back)
    orca.hear(position((0, 0)))


def walk(app: App, orca: Orca, start: Cell, end: Cell) -> Cell:
    """Moves the cursor to a covered cell."""
    app.press(*keys_between(start, end))
    orca.hear(f"Covered, {position(end)}")
    return end


def test_beginner_is_won_by_ear(orca: Orca, player: Player, build_dir: Path) -> None:
    layout = Layout(build_dir, "9x9/10", SEED, (4, 4))
    app = player.launch(f"--seed={SEED}")
    find_bearings(app, orca, "Right", "Left")

    cursor = walk(app, orca, (0, 0), (4, 4))
    opened = layout.flood([cursor])
    app.press("Return")
    orca.hear(f"Opened {len(opened)} cells")

    cursor = walk(app, orca, cursor, min(layout.mines))
    app.press("f")
    orca.hear("Flagged", "9 mines left")

    while covered := layout.safe - opened:
        cursor = walk(app, orca, cursor, min(covered))
        new = layout.flood([cursor]) - opened
        opened |= new
        app.press("Return")
        if opened == layout.safe:
            orca.hear("You Won", "Cleared in")
        elif len(new) > 1:
            orca.hear(f"Opened {len(new)} cells")
        else:
            orca.hear(f"{layout.count(cursor)}, {position(cursor)}")

    app.press("ctrl+n")
    orca.hear("New game", "10 mines")


def test_loss_is_spoken(orca: Orca, player: Player, build_dir: Path) -> None:
    layout = Layout(build_dir, "9x9/10", SEED, (0, 0))
    app = player.launch(f"--seed={SEED}")
    find_bearings(app, orca, "Right", "Left")
    app.press("Return")
    orca.hear("Opened")
    walk(app, orca, (0, 0), min(layout.mines))
    app.press("Return")
    orca.hear("You Hit a Mine", "safe cells were left")


def test_2048_is_played_by_ear(orca: Orca, player: Player) -> None:
    game = Game.new(SEED, 3)
    *arrows, last = game.lost().moves
    app = player.launch("--game=2048", f"--seed={SEED}", settings={"tiles-size": 3})
    find_bearings(app, orca, "shift+Right", "shift+Left")

    for key, x, y in [("Right", 1, 0), ("Down", 1, 1), ("Right", 2, 1), ("Down", 2, 2)]:
        app.press(f"shift+{key}")
        orca.hear(f"{game.tiles[3 * y + x] or 'Empty'}, {position((x, y))}")
    assert app.tiles.read() == game.tiles

    refusal = None
    for arrow in arrows:
        if not refusal and (refusal := next((a for a in ("Up", "Left") if game.move(a) is game), None)):
            app.press(refusal)
            orca.hear(f"Nothing can move {refusal.lower()}")
        slid, points = slide(game.tiles, arrow)
        game = game.move(arrow)
        (cell,) = (cell for cell, tile in enumerate(game.tiles) if tile != slid[cell])
        app.press(arrow)
        speech = orca.hear(f"New {game.tiles[cell]} at {position((cell % 3, cell // 3))}")
        merges = speech.partition("Merged to ")[2].partition(".")[0]
        assert sum(map(int, filter(None, merges.split(",")))) == points
    assert refusal

    app.press(last)
    orca.hear(
        "Game Over", f"Score {game.move(last).score}, top tile {max(game.move(last).tiles)}", "Try Again"
    )
    app.press("ctrl+z")
    orca.hear("Move undone")


@pytest.mark.parametrize(
    ("game", "introduction", "task"),
    [("mines", "hide mines", "Reveal a safe cell"), ("2048", "slide all the tiles", "Make")],
)
def test_the_first_lesson_is_taken_by_ear(
    orca: Orca, player: Player, game: str, introduction: str, task: str
) -> None:
    app = player.launch(f"--game={game}")
    find_bearings(app, orca, *(("Right", "Left") if game == "mines" else ("shift+Right", "shift+Left")))
    app.press("ctrl+l")
    orca.hear(LESSONS[game][0])
    app.press("Return")
    orca.hear(introduction, "Press Enter for Next")

    pupil = Pupil(app)
    key = pupil.find_answer()
    orca.hear(task, "Safe" if game == "mines" else key)
    pupil.press(key)
    while "Lesson Complete" not in pupil.words:
        orca.hear("Correct", "Press Enter for Next")
        pupil.press("Return")
        orca.hear(pupil.words[0].rstrip("."))
        pupil.solve_drill()
    orca.hear("Lesson Complete", "Press Enter for Next Lesson")


def test_the_first_lesson_is_offered_aloud(orca: Orca, player: Player) -> None:
    app = player.launch(settings={"tiles-lesson-offered": False})
    find_bearings(app, orca, "Right", "Left")
    app.press("alt+2")
    orca.hear("New here? Press Ctrl+L")


def test_calendar_reads_each_day_with_its_result(orca: Orca, player: Player) -> None:
    app = player.launch()
    find_bearings(app, orca, "Right", "Left")
    app.choose("Difficulty", "Daily")
    orca.hear("Only your first attempt counts")
    app.press("Return", "ctrl+l")
    app.click("Calendar", "button")
    orca.hear("In progress")
    app.press("Left")
    orca.hear("Not played")
