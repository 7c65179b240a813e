# SPDX-License-Identifier: GPL-3.0-or-later
"""One running copy of the app: find things by accessible name, and act on them with real input."""

from __future__ import annotations

import signal
import subprocess
from pathlib import Path

from PIL.Image import Image

from .accessibility import Address, Node, State
from .boards import Minefield, TileBoard
from .desktop import Desktop
from .display import Button, Point, Rect
from .waiting import TIMEOUT, NotYetError, wait_for, wait_until_equal, wait_until_steady

MODIFIERS = {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L"}


class App:
    """Subclasses say how it was started, and so how to tell that it is well."""

    def __init__(self, desktop: Desktop, pid: int) -> None:
        self.display = desktop.display
        self.accessibility = desktop.accessibility
        self.pid = pid
        self.mines = Minefield(self)
        self.tiles = TileBoard(self)
        self._address: Address | None = None
        self._window: Node | None = None

    # Life

    def check_health(self) -> None:
        raise NotImplementedError

    def find_address(self) -> Address | None:
        return self.accessibility.application(self.pid)

    def wait_until_ready(self) -> None:
        def ready() -> bool:
            self.check_health()
            self._address = self._address or self.find_address()
            if not self._address or not self.display.focused_window(self.pid):
                return False
            self._window = next(iter(self.tree().children), None)
            return self._window is not None and self._window.bounds().width > 0

        wait_for(ready, "the app's window")

    # Reading

    def tree(self) -> Node:
        def read() -> Node:
            self.check_health()
            return self.accessibility.tree(self._address)

        return wait_for(read, "the accessible tree")

    def find_all(self, name: str, role: str | None = None) -> list[Node]:
        """What has this name and is on screen now, outermost first."""

        def shown(node: Node) -> bool:
            return node.has(State.SHOWING) and node.bounds().height > 0

        def matches() -> tuple[list[Node]]:
            named = (node for node in self.tree().walk() if node.name == name and role in {None, node.role})
            return (list(filter(shown, named)),)

        return wait_for(matches, "the tree to hold still")[0]

    def find(self, name: str, role: str | None = None, *, near: str | None = None) -> Node:
        """Waits for something to be on screen.

        Of several it takes the closest relative of what near names, or else the last, as dialogs come last.
        """
        family = {node.address for node in self.find(near).ancestors()} if near else set()
        found = wait_for(lambda: self.find_all(name, role), f"{role or 'anything'} named {name!r}")
        return max(reversed(found), key=lambda node: sum(a.address in family for a in node.ancestors()))

    def shows(self, name: str, role: str | None = None) -> bool:
        return bool(self.find_all(name, role))

    def wait_until_gone(self, name: str, role: str | None = None) -> None:
        wait_for(lambda: not self.shows(name, role), f"{name!r} to go")

    def counter(self, title: str) -> str:
        """The value of a counter: "10" for the label "Mines: 10"."""

        def read() -> str | None:
            for node in self.tree().walk():
                if node.name.startswith(f"{title}: ") and node.has(State.SHOWING):
                    return node.name.removeprefix(f"{title}: ")
            return None

        return wait_for(read, f"the counter {title}")

    def window_area(self) -> Rect:
        """The window on the screen, without its shadow."""
        outer = wait_for(lambda: self.display.focused_window(self.pid), "the window to have the focus")
        return centred(self._window.bounds(), outer)

    def area(self, node: Node) -> Rect:
        """Where something is on the screen."""
        bounds, window = node.bounds(), self.window_area()
        return bounds._replace(x=window.x + bounds.x, y=window.y + bounds.y)

    # Acting

    def press(self, *shortcuts: str) -> None:
        """Types keys such as "Left" or "ctrl+shift+z", by their places on a US keyboard."""
        for shortcut in shortcuts:
            keys = [MODIFIERS.get(key, key) for key in shortcut.split("+")]
            for key in keys:
                self.display.key(key, down=True)
            for key in reversed(keys):
                self.display.key(key, down=False)

    def click_at(self, point: Point, *buttons: Button) -> None:
        """Presses the buttons together, the left one by default, and then lets them go."""
        self.display.move_pointer(point)
        for down in (True, False):
            for button in buttons or (Button.LEFT,):
                self.display.button(button, down=down)

    def click(self, name: str, role: str | None = None, *, near: str | None = None) -> None:
        self.click_at(wait_until_steady(lambda: self._aim(self.find(name, role, near=near)), name, 0.05))

    def _aim(self, node: Node) -> Point:
        """The middle of a control, with the padding that its bounds leave out put back."""
        parts = [self.area(node).centre]
        parts += [ancestor.padding() for ancestor in node.ancestors() if ancestor.role != "application"]
        return Point(sum(part.x for part in parts), sum(part.y for part in parts))

    def _aim_in_menu(self, item: Node) -> Point:
        """Where windows have shadows, a menu's bounds are right only relative to each other."""
        popup = wait_for(self.display.popup, "a menu")
        item = next((ancestor for ancestor in item.ancestors() if ancestor.role == "list item"), item)
        content = own = item.bounds()
        for ancestor in item.ancestors():
            area = ancestor.bounds()
            if not (content.height <= area.height <= popup.height and area.width <= popup.width):
                break
            content = area
        return Point(popup.centre.x, popup.centre.y + own.centre.y - content.centre.y)

    def drag(self, start: Point, end: Point, steps: int = 8) -> None:
        self.display.move_pointer(start)
        self.display.button(Button.LEFT, down=True)
        for point in start.line_to(end, steps):
            self.display.move_pointer(point)
        self.display.button(Button.LEFT, down=False)

    def choose(self, menu: str, item: str) -> None:
        """Opens a menu button and clicks one of its items."""
        self.click(menu)
        wait_for(self.display.popup, f"the menu of {menu}")
        self.click_at(wait_until_steady(lambda: self._aim_in_menu(self.find(item)), item, 0.05))
        wait_for(lambda: not self.display.popup(), "the menu to close")

    def resize(self, width: int, height: int) -> None:
        outer, inner = self.display.focused_window(self.pid), self.window_area()
        self.display.resize_focused_window(
            width + outer.width - inner.width, height + outer.height - inner.height
        )
        wait_until_equal(lambda: self.window_area()[2:], (width, height))

    # Looking

    def screenshot(self, path: Path | str | None = None, *, rest: float = 0.2) -> Image:
        """A picture of the window once it has been still for some seconds."""
        image = wait_until_steady(lambda: self.display.capture(self.window_area()), "the window", rest)
        if path:
            image.save(path)
        return image


class ChildApp(App):
    """The app as a process of the test's own."""

    def __init__(self, desktop: Desktop, command: list[str], env: dict[str, str], log: Path) -> None:
        self.log = log
        self._killed = False
        with log.open("w") as output:
            self.process = subprocess.Popen(command, env=env, cwd=log.parent, stdout=output, stderr=output)
        super().__init__(desktop, self.process.pid)

    def quit(self, shortcut: str = "ctrl+q") -> None:
        self.press(shortcut)
        self.process.wait(TIMEOUT)
        self.check_health()

    def terminate(self) -> None:
        self.process.terminate()
        self.process.wait(TIMEOUT)
        self.check_health()

    def kill(self) -> None:
        if self.process.poll() is None:
            self._killed = True
            self.process.kill()
            self.process.wait()

    def check_health(self) -> None:
        status = self.process.poll()
        if status and not (self._killed and status == -signal.SIGKILL):
            raise AssertionError(f"the app ended with status {status}:\n{self.log.read_text()}")


def centred(inner: Rect, outer: Rect) -> Rect:
    if inner.width > outer.width or inner.height > outer.height:
        raise NotYetError("the window is being resized")
    x, y = outer.x + (outer.width - inner.width) // 2, outer.y + (outer.height - inner.height) // 2
    return Rect(x, y, inner.width, inner.height)
