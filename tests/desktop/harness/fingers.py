# SPDX-License-Identifier: GPL-3.0-or-later
"""Gestures on the shell's touch screen and touchpad."""

from collections.abc import Iterator
from contextlib import contextmanager

from .display import Point
from .shell import ShellDisplay

STEPS = 8


class Fingers:
    def __init__(self, display: ShellDisplay) -> None:
        self._display = display

    @contextmanager
    def hold(self, point: Point) -> Iterator[None]:
        self._display.touch_down(point)
        yield
        self._display.touch_up()

    def tap(self, point: Point) -> None:
        self.drag(point)

    def drag(self, start: Point, *waypoints: Point) -> None:
        with self.hold(start):
            for origin, end in zip((start, *waypoints), waypoints, strict=False):
                for point in origin.line_to(end, STEPS):
                    self._display.touch_move(point)

    def pinch(self, centre: Point, start_radius: int, end_radius: int) -> None:
        sides = list(enumerate((-1, 1)))
        for finger, side in sides:
            self._display.touch_down(centre.offset(side * start_radius, 0), finger)
        for radius, _ in Point(start_radius, 0).line_to(Point(end_radius, 0), STEPS):
            for finger, side in sides:
                self._display.touch_move(centre.offset(side * radius, 0), finger)
        for finger, _side in sides:
            self._display.touch_up(finger)

    def swipe_touchpad(self, across: int, down: int) -> None:
        """Two fingers, with natural scrolling: the view goes the other way."""
        for _ in range(STEPS):
            self._display.scroll_touchpad(-across / STEPS, -down / STEPS)
        self._display.scroll_touchpad(0, 0, finished=True)
