# SPDX-License-Identifier: GPL-3.0-or-later
"""Plays the real app and takes its pictures.

A seeded game wears a "Practice" badge, so these are ordinary games, played from what the window shows.
They differ from run to run.
"""

import argparse
import itertools
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from harness import App, Button, Desktop, Player, wait_for
from harness.display import Point
from lessons import Pupil
from tiles_model import ARROWS, Tiles, slide

ATTEMPTS = 50
# Falling along a snake from the bottom left corner, which keeps the large tiles in order.
WEIGHTS = tuple(2**rank for rank in (3, 2, 1, 0, 4, 5, 6, 7, 11, 10, 9, 8, 12, 13, 14, 15))

type Cell = tuple[int, int]


def deduce(rows: list[str]) -> tuple[set[Cell], set[Cell]]:
    """The covered cells that one number alone shows to be safe, and to be mines."""
    symbols = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
    safe: set[Cell] = set()
    mines: set[Cell] = set()
    for (x, y), symbol in symbols.items():
        if symbol.isdigit():
            around = list(itertools.product((x - 1, x, x + 1), (y - 1, y, y + 1)))
            covered = {cell for cell in around if symbols.get(cell) == "#"}
            missing = int(symbol) - sum(symbols.get(cell) == "F" for cell in around)
            if missing == 0:
                safe |= covered
            elif missing == len(covered):
                mines |= covered
    return safe, mines


def clear_half(app: App) -> bool:
    """Plays a fresh minefield, and gives up where it would have to guess."""
    width, height = app.mines.size()
    first, last = app.mines.area(0, 0).centre, app.mines.area(width - 1, height - 1).centre

    def play(cells: set[Cell], button: Button) -> None:
        # Asking the app where each cell is would be slow.
        for x, y in sorted(cells):
            across, down = (last.x - first.x) * x // (width - 1), (last.y - first.y) * y // (height - 1)
            app.click_at(Point(first.x + across, first.y + down), button)

    def read_after(played: set[Cell]) -> list[str]:
        def read() -> list[str] | None:
            rows = app.mines.read()
            return None if any(rows[y][x] == "#" for x, y in played) else rows

        wait_for(read, "the moves to show")
        # The last move may have landed halfway through that reading.
        return app.mines.read()

    safe: set[Cell] = {(width // 3, height // 2)}
    mines: set[Cell] = set()
    while safe or mines:
        play(mines, Button.RIGHT)
        play(safe, Button.LEFT)
        rows = read_after(safe | mines)
        if "".join(rows).count("#") <= width * height // 2:
            return "".join(rows).count("#") > width * height // 3
        safe, mines = deduce(rows)
    return False


def prospects(tiles: Tiles, depth: int) -> int:
    """How good a board can get in some moves, if no tile appeared."""
    if depth == 0:
        return sum(tile * weight for tile, weight in zip(tiles, WEIGHTS, strict=True))
    return prospects(tiles, 0) + max(prospects(slide(tiles, arrow)[0], depth - 1) for arrow in ARROWS)


def collect_colours(app: App) -> bool:
    """Plays a fresh 2048 until it shows nine different tiles, or is lost."""

    def read_after(before: Tiles) -> Tiles:
        wait_for(lambda: sum(app.tiles.read()) > sum(before), "the new tile")
        return app.tiles.read()

    tiles = app.tiles.read()
    while len(set(tiles) - {0}) < 9 or not 2 <= tiles.count(0) <= 4:
        moves = {after: arrow for arrow in ARROWS if (after := slide(tiles, arrow)[0]) != tiles}
        if not moves or max(tiles) > 1024:
            return False
        app.press(moves[max(moves, key=lambda after: prospects(after, 2))])
        tiles = read_after(tiles)
    return True


def show_lesson(app: App) -> bool:
    app.press("ctrl+l")
    app.click("The 1-2 Pattern", "list item")
    app.find("Example")
    Pupil(app).find_answer()
    return True


def show_mistake(app: App) -> bool:
    """Loses a game of 2048 by going round and round."""
    while not app.shows("Game Over"):
        app.press(*ARROWS * 10)
    app.click("Fix My Mistake")
    app.find("Lesson", "button")
    return True


class Scene(NamedTuple):
    play: Callable[[App], bool]
    settings: dict[str, object]
    size: tuple[int, int]
    dark: bool = False


# In the order of the captions in the metainfo.
SCENES = {
    "mines": Scene(clear_half, {"mines-difficulty": "expert"}, (1000, 660)),
    "2048": Scene(collect_colours, {"game": "2048"}, (800, 680)),
    "lesson": Scene(show_lesson, {}, (800, 680)),
    "mistake": Scene(show_mistake, {"game": "2048"}, (800, 680)),
    "dark": Scene(clear_half, {"mines-difficulty": "intermediate"}, (800, 680), dark=True),
    "phone": Scene(collect_colours, {"game": "2048"}, (360, 640), dark=True),
}


def take(desktop: Desktop, build: Path, scene: Scene, path: Path) -> None:
    for _attempt in range(ATTEMPTS):
        # A fresh home each time, since New Game would leave its offer in the picture.
        with tempfile.TemporaryDirectory() as home, Player(desktop, build, home) as player:
            app = player.launch(settings=scene.settings, size=scene.size, dark=scene.dark)
            if scene.play(app):
                # Off the window, so that nothing is lit by hovering.
                desktop.display.move_pointer(Point(0, 0))
                app.screenshot(rest=0.5).save(path, optimize=True)
                return
    raise SystemExit(f"none of {ATTEMPTS} games got far enough for {path}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the meson build folder")
    parser.add_argument("folder", type=Path, help="where to save the pictures")
    parser.add_argument("scenes", nargs="*", choices=list(SCENES), help="the pictures to take, or all")
    args = parser.parse_args()

    with Desktop() as desktop:
        for name in args.scenes or SCENES:
            path = args.folder / f"{name}.png"
            take(desktop, args.build, SCENES[name], path)
            print(path, flush=True)


if __name__ == "__main__":
    main()
