# SPDX-License-Identifier: GPL-3.0-or-later
"""Starts Tilenook and its peers alike: a fresh home, one window size, the cairo renderer."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import usage

from harness import Button, Desktop, Player
from harness.app import ChildApp
from harness.display import Point, Rect
from harness.waiting import TIMEOUT, NotYetError
from harness.x11 import SCREEN

BUILD = Path(sys.argv[1]).resolve()
SEED = "--seed=7"
FULL_HD = 1920, 1080
EXPERT = {"mines-difficulty": "expert"}

# A window that is merely cleared has one or two colours, and one with text has dozens.
PAINTED_COLOURS = 8


def custom_board(side: int, mines: int) -> dict[str, Any]:
    return {
        "mines-custom-width": side,
        "mines-custom-height": side,
        "mines-custom-mines": mines,
        "mines-difficulty": "custom",
    }


class Program:
    """A program that is watched by its pixels alone, as reading its accessible tree would cost it time."""

    def __init__(self, player: Player, pid: int) -> None:
        self.player = player
        self.display = player.desktop.display
        self.pid = pid
        deadline = time.monotonic() + TIMEOUT
        while not self._is_painted():
            if time.monotonic() > deadline:
                raise TimeoutError("no window was painted")
            time.sleep(0.002)
        self.cpu_ms_to_paint = usage.cpu_ms(pid)

    def window(self) -> Rect:
        """The part of it that is on the screen."""
        window = self.display.focused_window(self.pid)
        if window is None:
            raise NotYetError("no window")
        left, top, right, bottom = window.corners
        left, top = max(left, 0), max(top, 0)
        return Rect(left, top, min(right, SCREEN.width) - left, min(bottom, SCREEN.height) - top)

    def click(self, point: Point) -> None:
        self.display.move_pointer(point)
        for down in (True, False):
            self.display.button(Button.LEFT, down=down)

    def _is_painted(self) -> bool:
        try:
            window = self.window()
        except NotYetError:
            return False
        if min(window.width, window.height) < 120:
            return False
        strip = Rect(window.centre.x - 60, window.y, 120, min(window.height, 200))
        return self.display.capture(strip).getcolors(PAINTED_COLOURS) is None


@contextmanager
def new_player(desktop: Desktop) -> Iterator[Player]:
    with tempfile.TemporaryDirectory() as home, Player(desktop, BUILD, home) as player:
        yield player


@contextmanager
def _running(player: Player, *command: str) -> Iterator[Program]:
    # The peers' warnings are not ours to judge.
    env = player.env | {"G_DEBUG": ""}
    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as process:
        try:
            yield Program(player, process.pid)
        finally:
            process.kill()


@contextmanager
def tilenook(desktop: Desktop, settings: dict[str, Any], size: tuple[int, int]) -> Iterator[Program]:
    with new_player(desktop) as player:
        player.settings.update(settings | {"window-size": size})
        with _running(player, *player.command) as program:
            yield program


@contextmanager
def gnome_mines(desktop: Desktop, *args: str, size: tuple[int, int], **settings: int) -> Iterator[Program]:
    values = settings | {"window-width": size[0], "window-height": size[1]}
    with new_player(desktop) as player:
        keyfile = player.home / ".config" / "glib-2.0" / "settings" / "keyfile"
        keyfile.write_text(
            "[org/gnome/Mines]\n" + "".join(f"{key}={value}\n" for key, value in values.items())
        )
        with _running(player, "gnome-mines", *args) as program:
            yield program


@contextmanager
def sgt_mines(desktop: Desktop, board: str) -> Iterator[Program]:
    with new_player(desktop) as player, _running(player, "sgt-mines", board) as program:
        yield program


@contextmanager
def timed_app(desktop: Desktop, settings: dict[str, Any]) -> Iterator[ChildApp]:
    with new_player(desktop) as player:
        player.command = [str(BUILD / "tests" / "bench" / "timed-app")]
        app = player.launch(SEED, settings=settings, size=FULL_HD, animations=True)
        usage.cpu_ms_at_rest(app.pid)
        yield app


class Frame(NamedTuple):
    whole_ms: float
    with_input_ms: float


def read_frames(app: ChildApp) -> list[Frame]:
    lines = app.log.read_text().splitlines()
    return [
        Frame(*(int(us) / 1000 for us in line.split()[1:])) for line in lines if line.startswith("frame ")
    ]
