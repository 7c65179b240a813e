# SPDX-License-Identifier: GPL-3.0-or-later
"""Builds, bundles and installs the Flatpak against a stand-in runtime, and starts a GNOME Shell."""

import os
import shutil
import subprocess
from collections.abc import Iterator

import pytest

from harness import Desktop
from harness.shell import ShellDisplay
from installation import APP_ID, CHECKOUT, MANIFEST, MANIFEST_PATH, OUTPUT, Installation, Shell


@pytest.fixture(scope="session")
def installation() -> Iterator[Installation]:
    maker = ["dbus-run-session", CHECKOUT / "build-aux" / "stand-in-runtime", MANIFEST["runtime-version"]]
    flatpak = Installation(subprocess.check_output(maker, text=True).strip())
    shutil.rmtree(OUTPUT, ignore_errors=True)
    OUTPUT.mkdir(parents=True)
    bundle = OUTPUT / "tilenook.flatpak"

    flatpak.build_log = flatpak.run(
        *("flatpak-builder", "--disable-rofiles-fuse", "--disable-download", f"--state-dir={OUTPUT}/state"),
        *(f"--repo={OUTPUT}/repo", OUTPUT / "build", MANIFEST_PATH),
    )
    flatpak.run("flatpak", "build-bundle", OUTPUT / "repo", bundle, APP_ID)
    flatpak.run("flatpak", "install", "--user", "--noninteractive", "--reinstall", "--bundle", bundle)
    yield flatpak
    flatpak.run("flatpak", "uninstall", "--user", "--noninteractive", APP_ID)
    assert APP_ID not in flatpak.run("flatpak", "list", "--user", "--app")


@pytest.fixture(scope="session")
def shell_env(installation: Installation) -> dict[str, str]:
    return {
        "FLATPAK_USER_DIR": installation.folder,
        "XDG_DATA_DIRS": os.pathsep.join([f"{installation.folder}/exports/share", "/usr/share"]),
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
