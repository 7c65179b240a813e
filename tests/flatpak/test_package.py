# SPDX-License-Identifier: GPL-3.0-or-later
"""What the Flatpak holds, needs and is allowed."""

import re
import subprocess
from pathlib import Path

import pytest

from installation import APP_ID, Installation, read_commands

PROMISED_PACKAGES = ["gtk4", "libadwaita-1", "gio-2.0", "sqlite3"]


def needed_by(program: Path | str) -> set[str]:
    return set(
        re.findall(r"NEEDED.*\[(.+)\]", subprocess.check_output(["readelf", "-d", program], text=True))
    )


def promised_libraries() -> set[str]:
    """What every GNOME runtime has: the libraries of GTK, libadwaita, GLib and SQLite, and theirs."""
    flags = subprocess.check_output(["pkgconf", "--libs-only-l", *PROMISED_PACKAGES], text=True).split()
    folder = Path(subprocess.check_output(["pkgconf", "--variable=libdir", "gtk4"], text=True).strip())
    files = [(folder / f"lib{flag.removeprefix('-l')}.so").resolve() for flag in flags if flag != "-lm"]
    dynamic = "".join(subprocess.check_output(["readelf", "-d", file], text=True) for file in files)
    # The compiler's own library comes with the SDK's -fexceptions.
    return {"libgcc_s.so.1"} | set(re.findall(r"(?:SONAME|NEEDED).*\[(.+)\]", dynamic))


@pytest.mark.parametrize("program", ["tilenook", "tilenook-cli"])
def test_programs_link_only_to_what_the_real_runtime_has(installation: Installation, program: str) -> None:
    """The stand-in holds the whole SDK, so merely running there would hide a missing library."""
    needed = needed_by(installation.find_files() / "bin" / program)
    assert "libglib-2.0.so.0" in needed
    assert needed <= promised_libraries()


def test_only_the_display_is_shared(installation: Installation) -> None:
    permissions = installation.run("flatpak", "info", "--user", "--show-permissions", APP_ID).split()
    # Flatpak spells fallback-x11 out as both sockets.
    assert permissions == ["[Context]", "shared=ipc;", "sockets=x11;wayland;fallback-x11;", "devices=dri;"]


def test_build_is_a_release_and_ran_the_unit_tests(installation: Installation) -> None:
    assert re.search(r"buildtype\s*: release", installation.build_log)
    assert re.search(r"Ok:\s+[1-9]\d+", installation.build_log)
    assert re.search(r"Fail:\s+0", installation.build_log)


def test_build_is_hardened(installation: Installation) -> None:
    command = [
        "readelf",
        "--wide",
        "--dynamic",
        "--dyn-syms",
        installation.find_files() / "bin" / "tilenook-cli",
    ]
    listing = subprocess.check_output(command, text=True)
    assert all(sign in listing for sign in ["BIND_NOW", "__stack_chk_fail", "printf_chk"])


def test_flathub_is_only_a_system_remote(installation: Installation) -> None:
    assert installation.run("flatpak", "remotes", "--system", "--columns=name").split() == ["flathub"]
    assert "flathub" not in installation.run("flatpak", "remotes", "--user", "--columns=name").split()


def test_both_pages_give_the_same_commands() -> None:
    assert read_commands("docs/installing.md", "Flatpak") == read_commands("README.md", "Tilenook")


def test_bundle_installs(installation: Installation) -> None:
    installation.run("flatpak", "uninstall", "--user", "--noninteractive", APP_ID)
    for command in read_commands("docs/installing.md", "A single-file bundle"):
        installation.follow(command)
    assert APP_ID in installation.run("flatpak", "list", "--user", "--app")


def test_command_line_tool_runs_in_the_sandbox(installation: Installation) -> None:
    command = ["flatpak", "run", "--command=tilenook-cli", APP_ID, "mines", "generate", "9x9/10"]
    assert installation.run(*command).count("M") == 10
