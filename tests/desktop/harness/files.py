# SPDX-License-Identifier: GPL-3.0-or-later
"""The ways that files and text pass between the app and the rest of the desktop."""

import contextlib
import itertools
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from .app import App
from .display import Button, Point
from .player import Player
from .waiting import TIMEOUT, wait_for, wait_until_steady

KEYS = {"/": "slash", ".": "period", "-": "minus", "_": "shift+minus", " ": "space"}

GTK = """
import sys, gi
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk
Gtk.init()
clipboard, loop = Gdk.Display.get_default().get_clipboard(), GLib.MainLoop()
"""
READ = """
def show(_, result):
    print(clipboard.read_text_finish(result), end="")
    loop.quit()
clipboard.read_text_async(None, show)
loop.run()
"""
OFFER = """
if sys.argv[2] == "file":
    clipboard.set(Gdk.FileList.new_from_list([Gio.File.new_for_path(sys.argv[1])]))
else:
    clipboard.set(sys.argv[1])
Gdk.Display.get_default().sync()
print("ready", flush=True)
loop.run()
"""


def type_text(app: App, text: str) -> None:
    app.press(*(KEYS.get(c) or (f"shift+{c.lower()}" if c.isupper() else c) for c in text))


@contextlib.contextmanager
def showing_file_dialog(app: App) -> Iterator[None]:
    """Waits for GTK's own file dialog, which the body asks for."""
    window = app.display.focused_window(app.pid)
    yield
    wait_for(lambda: app.display.focused_window(app.pid) not in {None, window}, "the file dialog")
    # GTK 4.18 logs a critical if it is closed while it still fills its path bar.
    _let_dialog_settle(app)


def _let_dialog_settle(app: App) -> None:
    wait_until_steady(lambda: app.display.capture(app.display.focused_window(app.pid)), "the dialog", 0.4)


def enter_path(app: App, path: Path) -> None:
    """Types over the name that the dialog may suggest."""
    dialog = app.display.focused_window(app.pid)
    app.press("ctrl+a")
    type_text(app, str(path))
    # The dialog checks the name in the background, and ignores Enter until it has.
    _let_dialog_settle(app)
    app.press("Return")
    wait_for(lambda: app.display.focused_window(app.pid) not in {None, dialog}, "the file dialog to close")


def answer_file_dialog(app: App, shortcut: str, path: Path) -> None:
    with showing_file_dialog(app):
        app.press(shortcut)
    if shortcut == "ctrl+o":
        app.press("ctrl+l")
    enter_path(app, path)


def read_clipboard(player: Player) -> str:
    command = [sys.executable, "-c", GTK + READ]
    return subprocess.check_output(command, env=player.env, text=True, timeout=TIMEOUT)


@contextlib.contextmanager
def _other_program(player: Player, *arguments: str | Path) -> Iterator[subprocess.Popen[bytes]]:
    command = [sys.executable, "-P", *arguments]
    with subprocess.Popen(command, env=player.env, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.kill()


@contextlib.contextmanager
def clipboard_holding(player: Player, content: str | Path) -> Iterator[None]:
    kind = "file" if isinstance(content, Path) else "text"
    with _other_program(player, "-c", GTK + OFFER, content, kind) as process:
        assert process.stdout.readline() == b"ready\n"
        yield


@contextlib.contextmanager
def files_held_over(player: Player, app: App, *paths: Path) -> Iterator[None]:
    """Drags files from another window until the app shows its hint. Letting go of the button drops them."""
    window, display = app.window_area(), app.display
    with _other_program(player, Path(__file__).with_name("drag_source.py"), *paths) as process:
        source = wait_for(lambda: display.focused_window(process.pid), "the other window")
        os.set_blocking(process.stdout.fileno(), False)
        _stir(app, source.centre, lambda: b"hovering" in (process.stdout.read() or b""), "the other program")
        display.button(Button.LEFT, down=True)
        _stir(app, source.centre, lambda: b"dragging" in (process.stdout.read() or b""), "the drag")
        _stir(app, window.centre, lambda: app.shows("Drop to Open"), "the drop hint")
        yield


def _stir(app: App, point: Point, is_done: Callable[[], bool], what: str) -> None:
    """Each stage of a drag needs a movement after a delay."""
    path = itertools.cycle([point.offset(-20, 0), point.offset(20, 0)])
    wait_for(lambda: app.display.move_pointer(next(path)) or is_done(), what)
