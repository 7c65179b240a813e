# SPDX-License-Identifier: GPL-3.0-or-later
"""Where the mines of a seeded game are, and what a player should see of them."""

import itertools
import subprocess
from collections.abc import Iterable
from pathlib import Path

type Cell = tuple[int, int]


class Layout:
    def __init__(self, build_dir: Path, board: str, seed: int, start: Cell, kind: str = "opening") -> None:
        """Asks tilenook-cli, which promises the same board as the app."""
        command = [build_dir / "src" / "tilenook-cli", "mines", "generate", board]
        options = [f"--kind={kind}", f"--seed={seed}", f"--start={start[0]},{start[1]}"]
        _heading, *rows = subprocess.check_output([*command, *options], text=True).split()
        self.width, self.height = len(rows[0]), len(rows)
        self.cells = [(x, y) for y in range(self.height) for x in range(self.width)]
        self.mines = {(x, y) for x, y in self.cells if rows[y][x] == "M"}
        self.safe = set(self.cells) - self.mines

    def neighbours(self, cell: Cell) -> set[Cell]:
        x, y = cell
        around = itertools.product((x - 1, x, x + 1), (y - 1, y, y + 1))
        return {other for other in around if other != cell and (other in self.safe or other in self.mines)}

    def count(self, cell: Cell) -> int:
        return len(self.neighbours(cell) & self.mines)

    def flood(self, revealed: Iterable[Cell]) -> set[Cell]:
        """Everything that is open once these safe cells are revealed."""
        opened: set[Cell] = set()
        pending = set(revealed)
        while pending:
            opened.add(cell := pending.pop())
            if self.count(cell) == 0:
                pending |= self.neighbours(cell) - opened
        return opened

    def picture(self, opened: set[Cell], marks: dict[Cell, str] | None = None) -> list[str]:
        """The board as Minefield.read gives it."""
        symbols = {cell: str(self.count(cell) or ".") for cell in opened} | (marks or {})
        return ["".join(symbols.get((x, y), "#") for x in range(self.width)) for y in range(self.height)]


def custom_board(width: int, height: int, mines: int) -> dict[str, object]:
    """The settings that choose a board."""
    return {
        "mines-difficulty": "custom",
        "mines-custom-width": width,
        "mines-custom-height": height,
        "mines-custom-mines": mines,
    }


def keys_between(start: Cell, end: Cell) -> list[str]:
    """The arrow keys that take the cursor from one cell to another."""
    across, down = end[0] - start[0], end[1] - start[1]
    return ["Right"] * across + ["Left"] * -across + ["Down"] * down + ["Up"] * -down
