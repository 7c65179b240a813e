# SPDX-License-Identifier: GPL-3.0-or-later
"""Files pass in and out of the sandbox, which can see none of the player's folders."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest
from gi.repository import GLib

from harness import Desktop, wait_for, wait_until_equal
from harness.accessibility import Bus
from harness.files import type_text
from harness.shell import ShellDisplay
from harness.waiting import wait_until_steady
from installation import APP_ID, Shell, ShellApp

BOARD = "5x3x2\nHHHHM\nHHHHH\nHHHHM\n"
DBUS = "org.freedesktop.DBus", "/org/freedesktop/DBus"
PORTALS = {
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}


def can_mount_fuse() -> bool:
    # In the SDK's sandbox fusermount3 is not setuid, so only root can mount.
    return os.access("/dev/fuse", os.R_OK | os.W_OK) and os.geteuid() == 0


pytestmark = pytest.mark.skipif(
    not can_mount_fuse(), reason="the document portal needs /dev/fuse and the right to mount it"
)


def start_portal(desktop: Desktop, bus: Bus, program: str, name: str) -> None:
    desktop.services.start(f"/usr/libexec/{program}")
    wait_for(lambda: bus.call(DBUS, "org.freedesktop.DBus.NameHasOwner", GLib.Variant("(s)", (name,))), name)


@pytest.fixture(scope="module")
def shell_desktop(shell_env: dict[str, str]) -> Iterator[Desktop]:
    # A portal names files by its own mount, which a sandbox has only here. The SDK's /run is private.
    env = shell_env | {"XDG_RUNTIME_DIR": f"/run/user/{os.getuid()}"}
    with Desktop(ShellDisplay, env) as desktop:
        config = desktop.services.folder / ".config" / "xdg-desktop-portal" / "portals.conf"
        config.parent.mkdir()
        config.write_text("[preferred]\ndefault=gtk\n")
        bus = Bus(desktop.env["DBUS_SESSION_BUS_ADDRESS"])
        for program, name in PORTALS.items():
            start_portal(desktop, bus, program, name)
        bus.close()
        yield desktop


@pytest.fixture
def folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        (Path(name) / "board.mine").write_text(BOARD)
        yield Path(name)


def answer_portal(shell: Shell, app: ShellApp, shortcut: str, path: Path) -> None:
    def focused_pid() -> int | None:
        return (shell.display.ask("focusedWindow") or {}).get("pid")

    app.press(shortcut)
    dialog = wait_for(lambda: (pid := focused_pid()) != app.pid and pid, "the portal's dialog")
    assert Path(f"/proc/{dialog}/exe").resolve().name == "xdg-desktop-portal-gtk"
    shell.screenshot(f"portal-{path.name}")
    app.press("ctrl+l" if shortcut == "ctrl+o" else "ctrl+a")
    type_text(app, str(path))
    wait_until_steady(shell.display.capture, "the dialog", 0.4)
    app.press("Return")
    wait_until_equal(focused_pid, app.pid)


def test_open_and_save_through_the_file_chooser(shell: Shell, folder: Path) -> None:
    shell.desktop.services.start("flatpak", "run", APP_ID, str(folder / "board.mine"))
    app = shell.wait_for_app()
    # Without a portal the file is out of reach.
    app.find("Could Not Open")
    app.press("Escape")
    app.wait_until_gone("Could Not Open")

    answer_portal(shell, app, "ctrl+o", folder / "board.mine")
    wait_until_equal(app.mines.size, (5, 3))
    app.mines.click(0, 0)
    wait_until_equal(lambda: app.mines.at(0, 0), ".")

    for name, start in {"game.tilenook": "tilenook ", "game.rawvf": "RawVF_Version"}.items():
        answer_portal(shell, app, "ctrl+s", folder / name)
        app.find(f"Saved as “{name}”")
        assert (folder / name).read_text().startswith(start)
    assert sorted(path.name for path in folder.iterdir()) == ["board.mine", "game.rawvf", "game.tilenook"]

    answer_portal(shell, app, "ctrl+o", folder / "game.tilenook")
    app.find("game.tilenook")
    shell.screenshot("portal-replay")


def test_file_manager_opens_a_file_whether_or_not_the_app_runs(shell: Shell, folder: Path) -> None:
    (folder / "other one.mine").write_text("4x4x1\nMHHH\nHHHH\nHHHH\nHHHH\n")
    processes = set()
    for name, size in {"board.mine": (5, 3), "other one.mine": (4, 4)}.items():
        subprocess.run(["gio", "open", folder / name], env=shell.desktop.env, check=True)
        app = shell.wait_for_app()
        wait_until_equal(app.mines.size, size)
        processes.add(app.pid)
    assert len(processes) == 1
