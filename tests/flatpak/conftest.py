# SPDX-License-Identifier: GPL-3.0-or-later
"""Installs the Flatpak as the README says to, with a stand-in for Flathub, and starts a GNOME Shell."""

import os
import shutil
import subprocess
from collections.abc import Iterator

import pytest

from harness import Desktop
from harness.shell import ShellDisplay
from installation import APP_ID, CHECKOUT, MANIFEST, OUTPUT, Installation, Shell, read_commands


@pytest.fixture(scope="session")
def installation() -> Iterator[Installation]:
    maker = ["dbus-run-session", CHECKOUT / "build-aux" / "stand-in-runtime", MANIFEST["runtime-version"]]
    flatpak = Installation(subprocess.check_output(maker, text=True).strip())
    shutil.rmtree(OUTPUT, ignore_errors=True)
    OUTPUT.mkdir(parents=True)
    shutil.rmtree(flatpak.env["FLATPAK_USER_DIR"], ignore_errors=True)

    flatpak.build_log = "".join(flatpak.follow(command) for command in read_commands("README.md", "Tilenook"))
    yield flatpak
    flatpak.run("flatpak", "uninstall", "--user", "--noninteractive", APP_ID)
    assert APP_ID not in flatpak.run("flatpak", "list", "--user", "--app")


@pytest.fixture(scope="session")
def shell_env(installation: Installation) -> dict[str, str]:
    return installation.env | {
        "XDG_DATA_DIRS": os.pathsep.join([f"{installation.folder}/user/exports/share", "/usr/share"]),
        # Software GL stalls for seconds.
        "GSK_RENDERER": "cairo",
    }


@pytest.fixture(scope="module")
def shell_desktop(shell_env: dict[str, str]) -> Iterator[Desktop]:
    with Desktop(ShellDisplay, shell_env) as desktop:
        yield desktop


@pytest.fixture
def shell(shell_desktop: Desktop, request: pytest.FixtureRequest) -> Iterator[Shell]:
    shell = Shell(shell_desktop)
    failures_before = request.session.testsfailed
    yield shell
    if request.session.testsfailed > failures_before:
        shell.screenshot(f"failed-{request.node.originalname}")
    shell.reset()
