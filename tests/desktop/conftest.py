# SPDX-License-Identifier: GPL-3.0-or-later
"""Fixtures for the tests that drive the real app."""

import contextlib
import re
from collections.abc import Generator, Iterator
from pathlib import Path

import pytest

from harness import Desktop, Player


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--build-dir", type=Path, required=True, help="the meson build folder to test")


@pytest.fixture(scope="session")
def build_dir(pytestconfig: pytest.Config) -> Path:
    return pytestconfig.getoption("build_dir").resolve()


@pytest.fixture(scope="session")
def desktop() -> Iterator[Desktop]:
    with Desktop() as desktop:
        yield desktop


@pytest.fixture
def player(desktop: Desktop, build_dir: Path, tmp_path: Path) -> Iterator[Player]:
    with Player(desktop, build_dir, tmp_path) as player:
        yield player


@pytest.fixture
def lenient_file_dialog(player: Player) -> None:
    """GTK 4.18's own file dialog leaks, and logs a critical if it closes while it fills its path bar."""
    player.env |= {"G_DEBUG": "", "ASAN_OPTIONS": "detect_leaks=0"}


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Function) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """Keeps what the window showed when a test failed."""
    report = yield
    player = item.funcargs.get("player")
    if report.failed and player and player.apps and player.apps[-1].process.poll() is None:
        folder = item.funcargs["build_dir"] / "desktop-failures"
        folder.mkdir(exist_ok=True)
        picture = folder / (re.sub(r"\W+", "-", item.name) + ".png")
        # A hung app must not hide the failure itself.
        with contextlib.suppress(AssertionError):
            player.apps[-1].screenshot(picture, rest=0)
            report.sections.append(("window", f"{picture}\n{player.apps[-1].tree().outline()}"))
    return report
