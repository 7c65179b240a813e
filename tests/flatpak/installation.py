# SPDX-License-Identifier: GPL-3.0-or-later
"""The installed Flatpak, and the parts of GNOME Shell that a player starts it from."""

import contextlib
import json
import os
import shlex
import shutil
import signal
import subprocess
from pathlib import Path

from harness import App, Button, Desktop, wait_for
from harness.accessibility import Address
from harness.display import Point
from harness.waiting import wait_until_steady

CHECKOUT = Path(__file__).resolve().parents[2]
OUTPUT = CHECKOUT / "_build" / "flatpak-journey"
(MANIFEST_PATH,) = (CHECKOUT / "flatpak").glob("*.json")
MANIFEST = json.loads(MANIFEST_PATH.read_text())
APP_ID = MANIFEST["id"]


def read_commands(page: str, heading: str) -> list[list[str]]:
    """The first block of commands under a heading of the documentation."""
    block = (CHECKOUT / page).read_text().split(f"# {heading}\n")[1].split("```sh\n")[1].split("```")[0]
    return [shlex.split(line, comments=True) for line in block.splitlines()]


class Installation:
    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)
        self.env = {"FLATPAK_SYSTEM_DIR": f"{folder}/system", "FLATPAK_USER_DIR": f"{folder}/user"}
        self.build_log = ""

    def find_files(self) -> Path:
        return Path(self.run("flatpak", "info", "--user", "--show-location", APP_ID).strip()) / "files"

    def follow(self, command: list[str]) -> str:
        """Runs a documented command, with only the changes that the SDK root needs."""
        program, *arguments = [
            str(self.folder / "flathub.flatpakrepo") if word.endswith(".flatpakrepo") else word
            for word in command
        ]
        if program == "flatpak-builder":
            return self.run(program, "--disable-rofiles-fuse", f"--state-dir={OUTPUT}/state", *arguments)
        if arguments[0] == "install":
            arguments.append("--noninteractive")
        # Anyone but root would be sent to Flatpak's system helper.
        return self.run("unshare", "--map-root-user", program, *arguments)

    def run(self, *command: str | Path) -> str:
        result = subprocess.run(
            ["dbus-run-session", "--", *command],
            cwd=CHECKOUT,
            env=os.environ | self.env,
            capture_output=True,
            text=True,
            check=False,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout


class ShellApp(App):
    """The app as the shell started it."""

    def is_running(self) -> bool:
        return Path(f"/proc/{self.pid}/exe").exists()

    def check_health(self) -> None:
        assert self.is_running(), "the app has ended"

    def find_address(self) -> Address | None:
        # The sandbox reaches the bus through a proxy, whose process is not the app's.
        return self.accessibility.application_named("tilenook")

    def quit(self) -> None:
        self.press("ctrl+q")
        wait_for(lambda: not self.is_running(), "the app to end")


class Shell:
    def __init__(self, desktop: Desktop) -> None:
        self.desktop = desktop
        self.display = desktop.display
        self._app: ShellApp | None = None

    def open_app_grid(self) -> None:
        # The order of the grid varies, so the icon is pinned to its first page.
        layout = f"[{{'{APP_ID}.desktop': <{{'position': <0>}}>}}]"
        self.display.ask("setShellSetting", "app-picker-layout", layout)
        self._press_together("Super_L", "a")

    def search(self, text: str) -> None:
        self._press_together("Super_L")
        wait_for(lambda: self.display.evaluate("Main.overview.visible"), "the overview")
        for character in text:
            self._press_together(character)

    def find(self, text: str) -> Point:
        def look() -> Point:
            return Point(*wait_for(lambda: self.display.ask("findText", text), f"{text!r} in the shell"))

        return wait_until_steady(look, text, 0.4)

    def click(self, text: str, button: Button = Button.LEFT) -> None:
        self.display.move_pointer(self.find(text))
        for down in (True, False):
            self.display.button(button, down=down)

    def wait_for_app(self) -> ShellApp:
        window = wait_for(lambda: self.display.ask("focusedWindow"), "a window")
        self._app = ShellApp(self.desktop, window["pid"])
        self._app.wait_until_ready()
        return self._app

    def screenshot(self, name: str) -> None:
        # On a slow machine, a running clock never lets two captures agree.
        with contextlib.suppress(AssertionError):
            wait_until_steady(self.display.capture, "the screen", 0.3)
        self.display.capture().save(OUTPUT / f"{name}.png")

    def reset(self) -> None:
        self.display.reset()
        if self._app and self._app.is_running():
            os.kill(self._app.pid, signal.SIGTERM)
            wait_for(lambda: not self._app.is_running(), "the app to end")
        shutil.rmtree(self.desktop.services.folder / ".var" / "app" / APP_ID, ignore_errors=True)

    def _press_together(self, *keys: str) -> None:
        for key in keys:
            self.display.key(key, down=True)
        for key in reversed(keys):
            self.display.key(key, down=False)
