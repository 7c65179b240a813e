# SPDX-License-Identifier: GPL-3.0-or-later
"""What the tests need from a display server. It knows nothing of accessibility."""

from enum import IntEnum
from typing import NamedTuple, Protocol

from PIL.Image import Image


class Button(IntEnum):
    LEFT = 1
    MIDDLE = 2
    RIGHT = 3
    WHEEL_UP = 4
    WHEEL_DOWN = 5


class Point(NamedTuple):
    x: int
    y: int

    def offset(self, across: int, down: int) -> "Point":
        return Point(self.x + across, self.y + down)

    def line_to(self, end: "Point", steps: int) -> list["Point"]:
        across, down = end.x - self.x, end.y - self.y
        return [self.offset(across * step // steps, down * step // steps) for step in range(1, steps + 1)]


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width // 2, self.y + self.height // 2)

    @property
    def corners(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.x + self.width, self.y + self.height


class Display(Protocol):
    """Positions are in screen pixels."""

    def key(self, name: str, *, down: bool) -> None:
        """Acts on the key that has this keysym name on a US keyboard, whatever the layout."""

    def button(self, button: Button, *, down: bool) -> None: ...

    def move_pointer(self, point: Point) -> None: ...

    def set_layout(self, layout: str) -> None: ...

    def focused_window(self, pid: int) -> Rect | None:
        """The process's window with its decorations, if it has the focus."""

    def popup(self) -> Rect | None:
        """The open menu, if there is one."""

    def resize_focused_window(self, width: int, height: int) -> None: ...

    def capture(self, area: Rect) -> Image: ...

    def reset(self) -> None:
        """Undoes what a test may have left: held keys and buttons, the pointer, the layout."""

    def close(self) -> None: ...
