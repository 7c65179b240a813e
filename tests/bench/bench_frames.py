# SPDX-License-Identifier: GPL-3.0-or-later
"""What a frame costs in a 1920×1080 window with the cairo renderer, under real input."""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import programs
import report
import usage
from programs import BUILD, EXPERT, SEED, Frame, read_frames, timed_app

from harness import Button, Desktop
from harness.app import ChildApp
from harness.display import Point

HUGE = programs.custom_board(255, 13000)
CLICKS = 25
LATER_FLOODS = 10
FRAME_TARGET_MS = 8
LONGEST_FRAME_MS = 16


def frames_of(app: ChildApp, act: Callable[[], object], seconds: float = 0.25) -> list[Frame]:
    """Each frame that is painted during an action, and for a while after it."""
    earlier = len(read_frames(app))
    act()
    time.sleep(seconds)
    return read_frames(app)[earlier:]


def report_frames(name: str, frames: list[Frame], target: float) -> None:
    """The target is held against the 95th percentile: a shared machine spoils the odd frame."""
    ordered = sorted(frame.whole_ms for frame in frames)
    with_input = median(frame.with_input_ms for frame in frames)
    note = f"median {median(ordered):.2f} ({with_input:.2f} with input), worst {ordered[-1]:.2f}"
    note += f", {len(ordered)} frames"
    report.figure(name, ordered[round(0.95 * (len(ordered) - 1))], "ms", at_most=target, note=note)


class Minefield:
    """Finds cells by arithmetic, as questions to the accessible tree would be charged to the next frame."""

    def __init__(self, app: ChildApp, board: str) -> None:
        self._app = app
        self._corner = app.mines.area(0, 0)
        command = [BUILD / "src" / "tilenook-cli", "mines", "generate", board, SEED, "--start=8,8"]
        self._rows = subprocess.check_output([*command, "--kind=opening"], text=True).split()[1:]

    def point(self, x: int, y: int) -> Point:
        return self._corner.centre.offset(x * self._corner.width, y * self._corner.height)

    def cells(self, *, mined: bool) -> list[tuple[int, int]]:
        """Cells in view that are still covered, spread over the board."""
        shown = self._app.mines.read()
        cells = [(x, y) for y in range(16) for x in range(min(30, len(shown[0]))) if shown[y][x] == "#"]
        return [(x, y) for x, y in cells if (self._rows[y][x] == "M") == mined]

    def click(self, cell: tuple[int, int], button: Button) -> tuple[list[Frame], list[Frame]]:
        """Returns the frames that follow the press, and those that follow the release."""
        display = self._app.display
        frames_of(self._app, partial(display.move_pointer, self.point(*cell)), 0.05)
        pressed = frames_of(self._app, partial(display.button, button, down=True), 0.2)
        return pressed, frames_of(self._app, partial(display.button, button, down=False))


def measure_clicks(desktop: Desktop, name: str, settings: dict[str, Any], board: str, target: float) -> None:
    with timed_app(desktop, settings) as app:
        field = Minefield(app, board)
        field.click((8, 8), Button.LEFT)
        safe, mines = field.cells(mined=False), field.cells(mined=True)
        reveals = [field.click(cell, Button.LEFT)[1] for cell in safe[:: len(safe) // CLICKS]]
        flags = [field.click(cell, Button.RIGHT)[0] for cell in mines[1 : CLICKS + 1]]
        # A cell that an earlier click has opened paints nothing.
        reveals = [frames for frames in reveals if len(frames) > 1]
        loss = frames_of(app, partial(app.click_at, field.point(*mines[0])), 1)

    report_frames(f"{name}: after a click that reveals", [frames[0] for frames in reveals], target)
    report_frames(f"{name}: after a click that flags", [frames[0] for frames in flags], target)
    animated = [frame for frames in reveals + flags for frame in frames[1:]]
    report_frames(f"{name}: animating those", animated, FRAME_TARGET_MS)
    report_frames(f"{name}: animating a loss", loss, FRAME_TARGET_MS)


def measure_scrolling(desktop: Desktop) -> None:
    """A board with few mines floods, and then no two blocks of cells are alike.

    The first flood also pays for memory that the process has never touched, so it is reported by itself.
    """
    with timed_app(desktop, programs.custom_board(255, 4000)) as app:
        field = Minefield(app, "255x255/4000")
        floods = [field.click((40, 20), Button.LEFT)[1]]

        def scroll() -> None:
            for wheel in [Button.WHEEL_DOWN] * 40 + [Button.WHEEL_UP] * 40:
                for down in (True, False):
                    app.display.button(wheel, down=down)
                time.sleep(0.03)

        scrolled = frames_of(app, scroll, 0)
        for _ in range(LATER_FLOODS):
            app.press("ctrl+r")
            time.sleep(0.5)
            floods.append(field.click((40, 20), Button.LEFT)[1])

    first, *later = (frames[0] for frames in floods)
    report.figure("255×255: the first flood of the window", first.whole_ms, "ms", at_most=LONGEST_FRAME_MS)
    report_frames("255×255: later floods", later, LONGEST_FRAME_MS)
    animated = [frame for frames in floods for frame in frames[1:]]
    report_frames("255×255: animating those", animated, FRAME_TARGET_MS)
    report_frames("255×255: scrolling", scrolled, FRAME_TARGET_MS)


def measure_2048(desktop: Desktop, size: int) -> None:
    with timed_app(desktop, {"game": "2048", "tiles-size": size}) as app:
        keys = ["Left", "Down", "Right", "Up"]
        app.press(*keys * (size * size // 2))
        usage.cpu_ms_at_rest(app.pid)
        frames = [frame for key in keys * 5 for frame in frames_of(app, partial(app.press, key))]
    report_frames(f"2048, {size}×{size}: animating moves", frames, FRAME_TARGET_MS)


SCENES: dict[str, Callable[[Desktop], None]] = {
    "expert": partial(measure_clicks, name="Expert", settings=EXPERT, board="30x16/99", target=2),
    "huge": partial(measure_clicks, name="255×255", settings=HUGE, board="255x255/13000", target=4),
    "scroll": measure_scrolling,
    "4x4": partial(measure_2048, size=4),
    "8x8": partial(measure_2048, size=8),
}


def main() -> None:
    report.require("Xvfb")
    report.heading("CPU for a frame at 1920×1080, 95th percentile")
    with Desktop() as desktop:
        for name in sys.argv[2:] or SCENES:
            SCENES[name](desktop)


if __name__ == "__main__":
    main()
