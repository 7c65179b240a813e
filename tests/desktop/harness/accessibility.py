# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads an app as a screen reader does, over AT-SPI.

This speaks D-Bus itself. libatspi waits for each answer before it asks again, which is slow for
480 cells, and its cache can be stale.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import gi
from gi.repository import Gio, GLib

from .display import Point, Rect
from .waiting import TIMEOUT, NotYetError

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402

ACCESSIBLE = "org.a11y.atspi.Accessible"
PROPERTIES = "org.freedesktop.DBus.Properties"
WINDOW_COORDINATES = 1
LABELLED_BY = 2
MAX_PADDING = 40

# A bus name and an object path.
type Address = tuple[str, str]

State = Atspi.StateType


class Bus:
    def __init__(self, address: str) -> None:
        flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        self._connection = Gio.DBusConnection.new_for_address_sync(address, flags)

    def call(self, target: Address, method: str, args: GLib.Variant | None = None) -> Any:
        return self.call_each([target], method, args)[0]

    def call_for_all(self, target: Address, method: str, args: GLib.Variant | None = None) -> tuple[Any, ...]:
        """For a method with several results."""
        return self._replies([target], method, args)[0].unpack()

    def call_each(
        self, targets: Sequence[Address], method: str, args: GLib.Variant | None = None
    ) -> list[Any]:
        return [reply.get_child_value(0).unpack() for reply in self._replies(targets, method, args)]

    def _replies(
        self, targets: Sequence[Address], method: str, args: GLib.Variant | None
    ) -> list[GLib.Variant]:
        """Sends every call before it reads an answer. The method is named with its interface."""
        interface, member = method.rsplit(".", 1)
        results: dict[int, Gio.AsyncResult] = {}

        def done(_connection: Gio.DBusConnection, result: Gio.AsyncResult, index: int) -> None:
            results[index] = result

        for index, (name, path) in enumerate(targets):
            self._connection.call(
                name, path, interface, member, args, None, 0, TIMEOUT * 1000, None, done, index
            )
        while len(results) < len(targets):
            GLib.MainContext.default().iteration(True)
        try:
            return [self._connection.call_finish(results[index]) for index in range(len(targets))]
        except GLib.Error as error:
            raise NotYetError(error.message) from error

    def ask_daemon(self, method: str, name: str) -> Any:
        daemon = "org.freedesktop.DBus", "/org/freedesktop/DBus"
        return self.call(daemon, f"org.freedesktop.DBus.{method}", GLib.Variant("(s)", (name,)))

    def close(self) -> None:
        self._connection.close_sync()


@dataclass
class Node:
    """An accessible object. Its role, name and children are as they were when the tree was read."""

    bus: Bus = field(repr=False)
    address: Address = field(repr=False)
    role: str = ""
    name: str = ""
    parent: Node | None = field(default=None, repr=False, compare=False)
    children: list[Node] = field(default_factory=list, repr=False, compare=False)

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self) -> Iterator[Node]:
        if self.parent:
            yield self.parent
            yield from self.parent.ancestors()

    def has(self, state: State) -> bool:
        return bool(self.bus.call(self.address, f"{ACCESSIBLE}.GetState")[0] >> state & 1)

    def description(self) -> str:
        return self.bus.call(
            self.address, f"{PROPERTIES}.Get", GLib.Variant("(ss)", (ACCESSIBLE, "Description"))
        )

    def bounds(self) -> Rect:
        """Measured from the corner of the window. GTK 4.18 leaves out the CSS padding of ancestors."""
        args = GLib.Variant("(u)", (WINDOW_COORDINATES,))
        return Rect(*self.bus.call(self.address, "org.a11y.atspi.Component.GetExtents", args))

    def padding(self) -> Point:
        """An estimate: children that seem to start at the very edge leave twice the padding over."""
        own = self.bounds()
        children = [area for child in self.children if (area := child.bounds()).height > 0]
        if not children:
            return Point(0, 0)
        left, top, right, bottom = zip(*(child.corners for child in children), strict=True)
        x = (own.x + own.width - max(right)) // 2 if min(left) <= own.x else 0
        y = (own.y + own.height - max(bottom)) // 2 if min(top) <= own.y else 0
        return Point(*(length if 0 < length <= MAX_PADDING else 0 for length in (x, y)))

    def outline(self, depth: int = 0) -> str:
        """The named objects from here down, one a line."""
        line = f"{'  ' * depth}{self.role}: {self.name}\n" if self.name else ""
        return line + "".join(child.outline(depth + bool(line)) for child in self.children)


class Accessibility:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus

    def applications(self) -> list[Address]:
        registry = "org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"
        return self._bus.call(registry, f"{ACCESSIBLE}.GetChildren")

    def application_named(self, name: str) -> Address | None:
        addresses = self.applications()
        return dict(zip(self._names(addresses), addresses, strict=True)).get(name)

    def application(self, pid: int) -> Address | None:
        for name, path in self.applications():
            if self._bus.ask_daemon("GetConnectionUnixProcessID", name) == pid:
                return name, path
        return None

    def tree(self, address: Address) -> Node:
        """Reads everything from an object down, but for the insides of grids."""
        root = Node(self._bus, address)
        level, seen = [root], set()
        while level:
            addresses = [node.address for node in level]
            # By number, since GTK answers GetRoleName with names of its own.
            roles = map(Atspi.role_get_name, self._bus.call_each(addresses, f"{ACCESSIBLE}.GetRole"))
            for node, role, name, children in zip(
                level, roles, self._names(addresses), self._children(addresses), strict=True
            ):
                node.role, node.name = role, name
                if not name and role.endswith("menu item"):
                    node.name = self._label_text(node.address)
                if role != "table":
                    # A stack lists its visible child under each earlier page too.
                    node.children = [Node(self._bus, c, parent=node) for c in children if c not in seen]
                    seen.update(children)
            level = [child for node in level for child in node.children]
        return root

    def cells(self, grid: Node) -> list[list[Node]]:
        """A grid's cells, row by row."""
        rows = self._children(self._children([grid.address])[0])
        names = iter(self._names([cell for row in rows for cell in row]))
        return [[Node(self._bus, cell, "table cell", next(names), grid) for cell in row] for row in rows]

    def having(self, state: State, nodes: Sequence[Node]) -> list[Node]:
        states = self._bus.call_each([node.address for node in nodes], f"{ACCESSIBLE}.GetState")
        return [node for node, bits in zip(nodes, states, strict=True) if bits[0] >> state & 1]

    def _label_text(self, address: Address) -> str:
        """GTK 4.18 gives a menu item no name, only a relation to its label."""
        labels = dict(self._bus.call(address, f"{ACCESSIBLE}.GetRelationSet")).get(LABELLED_BY, [])
        whole = GLib.Variant("(ii)", (0, -1))
        return " ".join(self._bus.call_each(labels, "org.a11y.atspi.Text.GetText", whole))

    def _children(self, addresses: Sequence[Address]) -> list[list[Address]]:
        return self._bus.call_each(addresses, f"{ACCESSIBLE}.GetChildren")

    def _names(self, addresses: Sequence[Address]) -> list[str]:
        return self._bus.call_each(addresses, f"{PROPERTIES}.Get", GLib.Variant("(ss)", (ACCESSIBLE, "Name")))
