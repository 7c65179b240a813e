# SPDX-License-Identifier: GPL-3.0-or-later
"""A Display on a private, headless GNOME Shell: Wayland, with a touch screen and a touchpad.

Its events come from mutter's virtual devices, so they take the same path as those of real hardware.
"""

import json
from pathlib import Path
from typing import Any

from gi.repository import GLib
from PIL import Image
from Xlib import XK

from .accessibility import Bus
from .display import Button, Point, Rect
from .services import Services
from .waiting import wait_for

SCREEN = Rect(0, 0, 1280, 900)
SHELL = "org.gnome.Shell", "/org/gnome/Shell"
SCREENSHOT = "org.gnome.Shell.Screenshot", "/org/gnome/Shell/Screenshot"
SETTINGS = """[org/gnome/desktop/interface]
enable-animations=false
enable-hot-corners=false
font-name='Cantarell 11'

[org/gnome/shell]
welcome-dialog-last-shown-version='999'

[org/gnome/mutter]
center-new-windows=true
"""


class ShellDisplay:
    def __init__(self, services: Services) -> None:
        self._folder = services.folder
        self._bus = Bus(services.env["DBUS_SESSION_BUS_ADDRESS"])
        self._held: set[str] = set()
        settings = services.folder / ".config" / "glib-2.0" / "settings" / "keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text(SETTINGS)
        services.env.update(
            GSETTINGS_BACKEND="keyfile",
            XDG_CURRENT_DESKTOP="GNOME",
            XDG_SESSION_TYPE="wayland",
            # The shell won't start without a system bus, so the private one stands in.
            DBUS_SYSTEM_BUS_ADDRESS=services.env["DBUS_SESSION_BUS_ADDRESS"],
        )
        # Unsafe mode lets the private bus run scripts in the shell and take screenshots.
        services.start(
            *("gnome-shell", "--headless", "--wayland", "--no-x11", "--unsafe-mode"),
            *("--wayland-display=wayland-0", f"--virtual-monitor={SCREEN.width}x{SCREEN.height}"),
        )
        services.env.update(WAYLAND_DISPLAY="wayland-0", GDK_BACKEND="wayland")
        wait_for(lambda: self.evaluate("Main.layoutManager._startingUp === false"), "GNOME Shell")
        self.evaluate(Path(__file__).with_suffix(".js").read_text())
        # A virtual device appears on first use, and clients miss that first event.
        for down in (True, False):
            self.key("Shift_L", down=down)
        self.touch_down(Point(1, SCREEN.height // 2))
        self.touch_up()
        self.reset()

    def evaluate(self, script: str) -> Any:
        arguments = GLib.Variant("(s)", (script,))
        succeeded, result = self._bus.call_for_all(SHELL, "org.gnome.Shell.Eval", arguments)
        assert succeeded, f"{script[:80]}: {result}"
        return json.loads(result) if result else None

    def ask(self, function: str, *arguments: object) -> Any:
        """Calls a function of shell.js."""
        return self.evaluate(f"driver.{function}(...{json.dumps(arguments)})")

    def key(self, name: str, *, down: bool) -> None:
        self._switch("key", XK.string_to_keysym(name), down=down)

    def button(self, button: Button, *, down: bool) -> None:
        self._switch("button", button, down=down)

    def move_pointer(self, point: Point) -> None:
        self.ask("movePointer", *point)

    def touch_down(self, point: Point, finger: int = 0) -> None:
        self._held.add(f"touchUp({finger})")
        self.ask("touchDown", finger, *point)

    def touch_move(self, point: Point, finger: int = 0) -> None:
        self.ask("touchMove", finger, *point)

    def touch_up(self, finger: int = 0) -> None:
        self._held.discard(f"touchUp({finger})")
        self.ask("touchUp", finger)

    def scroll_touchpad(self, dx: float, dy: float, *, finished: bool = False) -> None:
        self.ask("scrollTouchpad", dx, dy, finished)

    def set_layout(self, layout: str) -> None:
        assert layout == "us", "only the X11 display changes layout"

    def focused_window(self, pid: int) -> Rect | None:
        window = self.ask("focusedWindow")
        return Rect(*window["area"]) if window and window["pid"] == pid else None

    def popup(self) -> Rect | None:
        area = self.ask("popup")
        return area and Rect(*area)

    def resize_focused_window(self, width: int, height: int) -> None:
        self.ask("resize", (SCREEN.width - width) // 2, (SCREEN.height - height) // 2, width, height)

    def capture(self, area: Rect = SCREEN) -> Image.Image:
        path = self._folder / "capture.png"
        arguments = GLib.Variant("(iiiibs)", (*area, False, str(path)))
        self._bus.call(SCREENSHOT, "org.gnome.Shell.Screenshot.ScreenshotArea", arguments)
        return Image.open(path).convert("RGB")

    def reset(self) -> None:
        while self._held:
            self.evaluate(f"driver.{self._held.pop()}")
        self.move_pointer(Point(1, SCREEN.height // 2))
        self.evaluate("Main.overview.hide()")

    def close(self) -> None:
        self._bus.close()

    def _switch(self, function: str, code: int, *, down: bool) -> None:
        release = f"{function}({code:d}, false)"
        if down:
            self._held.add(release)
        else:
            self._held.discard(release)
        self.ask(function, code, down)
