# SPDX-License-Identifier: GPL-3.0-or-later
"""The two boards. X is the column and Y the row, from 0 at the top left."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .accessibility import Node, State
from .display import Button, Rect
from .waiting import wait_for, wait_until_steady

if TYPE_CHECKING:
    from .app import App

MINE_SYMBOLS = {
    "Covered": "#",
    "Flagged": "F",
    "Question mark": "?",
    "Empty": ".",
    "Mine": "*",
    "Wrong flag": "X",
}


class Board:
    name: str

    def __init__(self, app: App) -> None:
        self._app = app
        self._grid: Node | None = None

    def grid(self) -> Node:
        self._grid = self._grid or self._app.find(self.name, "table")
        return self._grid

    def cells(self) -> list[list[Node]]:
        def read() -> list[list[Node]]:
            self._app.check_health()
            return self._app.accessibility.cells(self.grid())

        return wait_for(read, f"the cells of {self.name}")

    def size(self) -> tuple[int, int]:
        rows = self.cells()
        return len(rows[0]), len(rows)

    def focused(self) -> Node | None:
        """The cell that a screen reader is on."""
        cells = [cell for row in self.cells() for cell in row]
        return next(iter(self._app.accessibility.having(State.FOCUSED, cells)), None)

    def cursor(self) -> str | None:
        """The name of the focused cell."""
        cell = self.focused()
        return cell.name if cell else None

    def area(self, x: int, y: int) -> Rect:
        return self._app.area(self.cells()[y][x])

    def colours(self, x: int, y: int) -> list[tuple[int, int, int]]:
        """The colours in a cell once it is still, the commonest first."""
        area = self.area(x, y)
        image = wait_until_steady(lambda: self._app.display.capture(area), "the cell", 0.15)
        return [colour for _count, colour in sorted(image.getcolors(area.width * area.height), reverse=True)]

    def contents(self) -> list[list[str]]:
        """What each cell's name says that it shows."""
        return [[cell.name.split(", ")[0] for cell in row] for row in self.cells()]


class Minefield(Board):
    name = "Minefield"

    def read(self) -> list[str]:
        """A string for each row, of digits and MINE_SYMBOLS."""
        return [
            "".join(text if text.isdigit() else MINE_SYMBOLS[text] for text in row) for row in self.contents()
        ]

    def at(self, x: int, y: int) -> str:
        return self.read()[y][x]

    def click(self, x: int, y: int, *buttons: Button) -> None:
        self._app.click_at(self.area(x, y).centre, *buttons)


class TileBoard(Board):
    name = "2048 Board"

    def read(self) -> tuple[int, ...]:
        """The values row by row, with 0 for an empty cell."""
        return tuple(0 if text == "Empty" else int(text) for row in self.contents() for text in row)
