# SPDX-License-Identifier: GPL-3.0-or-later
"""A Display on a private Xvfb, with input through XTest."""

import contextlib
import subprocess
from collections.abc import Iterator

import Xlib.display
import Xlib.error
from PIL import Image
from Xlib import XK, X
from Xlib.ext import xtest
from Xlib.xobject.drawable import Window

from .display import Button, Point, Rect
from .services import Services
from .waiting import NotYetError, wait_for

SCREEN = Rect(0, 0, 2048, 1200)
ALL_PLANES = 0xFFFFFFFF

# With no bindings, the window manager takes no key or click for itself.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <placement><center>yes</center></placement><keyboard/><mouse/>
</openbox_config>"""


class X11Display:
    def __init__(self, services: Services) -> None:
        screen = f"{SCREEN.width}x{SCREEN.height}x24"
        # -r turns off auto-repeat, which would double a key if the test stalled while it was down.
        number = services.start_server(
            "Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset", "-r"
        )
        services.env.update(DISPLAY=f":{number}", GDK_BACKEND="x11")
        self._env = services.env
        self._x = Xlib.display.Display(f":{number}")
        self._root = self._x.screen().root
        self._held: set[tuple[int, int]] = set()
        self._layout = "us"

        config = services.folder / "openbox.xml"
        config.write_text(OPENBOX_CONFIG)
        services.start_server("openbox", "--config-file", str(config), "--startup", "echo ready")
        wait_for(lambda: self._property(self._root, "_NET_SUPPORTING_WM_CHECK"), "the window manager")
        self.reset()

    def key(self, name: str, *, down: bool) -> None:
        # Xlib keeps the US map that it read on connecting.
        keysym = XK.string_to_keysym(name)
        if keysym == X.NoSymbol:
            raise ValueError(f"no key is called {name}")
        self._switch(X.KeyPress, X.KeyRelease, self._x.keysym_to_keycode(keysym), down=down)

    @contextlib.contextmanager
    def hold(self, name: str) -> Iterator[None]:
        """Keeps a key down, and lets it repeat."""
        self._x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOn)
        self.key(name, down=True)
        try:
            yield
        finally:
            self.key(name, down=False)
            self._x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOff)

    def button(self, button: Button, *, down: bool) -> None:
        self._switch(X.ButtonPress, X.ButtonRelease, button, down=down)

    def move_pointer(self, point: Point) -> None:
        xtest.fake_input(self._x, X.MotionNotify, x=point.x, y=point.y)
        self._x.sync()

    def set_layout(self, layout: str) -> None:
        if layout != self._layout:
            subprocess.run(["setxkbmap", layout], env=self._env, check=True)
            self._layout = layout

    def focused_window(self, pid: int) -> Rect | None:
        try:
            window = self._active_window()
            if window is None or self._property(window, "_NET_WM_PID") != pid:
                return None
            return self._area(window)
        except Xlib.error.XError as error:
            raise NotYetError("the window went away") from error

    def popup(self) -> Rect | None:
        menu = (
            self._x.get_atom("_NET_WM_WINDOW_TYPE_MENU"),
            self._x.get_atom("_NET_WM_WINDOW_TYPE_POPUP_MENU"),
        )
        try:
            for window in self._root.query_tree().children:
                shown = window.get_attributes().map_state == X.IsViewable
                if shown and self._property(window, "_NET_WM_WINDOW_TYPE") in menu:
                    return self._area(window)
        except Xlib.error.XError as error:
            raise NotYetError("a window went away") from error
        return None

    def resize_focused_window(self, width: int, height: int) -> None:
        x, y = (SCREEN.width - width) // 2, (SCREEN.height - height) // 2
        wait_for(self._active_window, "a focused window").configure(x=x, y=y, width=width, height=height)
        self._x.sync()

    def capture(self, area: Rect) -> Image.Image:
        pixels = self._root.get_image(*area, X.ZPixmap, ALL_PLANES).data
        return Image.frombytes("RGB", (area.width, area.height), pixels, "raw", "BGRX")

    def reset(self) -> None:
        while self._held:
            xtest.fake_input(self._x, *self._held.pop())
        self.move_pointer(Point(0, 0))
        self.set_layout("us")

    def close(self) -> None:
        self._x.close()

    def _switch(self, press: int, release: int, detail: int, *, down: bool) -> None:
        if down:
            self._held.add((release, detail))
        else:
            self._held.discard((release, detail))
        xtest.fake_input(self._x, press if down else release, detail)
        self._x.sync()

    def _property(self, window: Window, name: str) -> int | None:
        reply = window.get_full_property(self._x.get_atom(name), X.AnyPropertyType)
        return reply.value[0] if reply and reply.value else None

    def _active_window(self) -> Window | None:
        active = self._property(self._root, "_NET_ACTIVE_WINDOW")
        return self._x.create_resource_object("window", active) if active else None

    def _area(self, window: Window) -> Rect:
        size, origin = window.get_geometry(), self._root.translate_coords(window, 0, 0)
        return Rect(origin.x, origin.y, size.width, size.height)
