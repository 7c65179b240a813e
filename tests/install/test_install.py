# SPDX-License-Identifier: GPL-3.0-or-later
"""A clone and a release tarball of the last commit each install a game that runs with its source gone."""

import configparser
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest

from harness import Desktop, Player, wait_for

CHECKOUT = Path(__file__).resolve().parents[2]
APP_ID = "io.github.tilenook.Tilenook"

FIND_ICON = """
import sys, gi
gi.require_version("Gtk", "4.0")
from gi.repository import Gtk
icon = Gtk.IconTheme(theme_name="Adwaita").lookup_icon(sys.argv[1], None, 128, 1, Gtk.TextDirection.LTR, 0)
print(icon.get_file().get_path())
"""

pytestmark = pytest.mark.skipif(not (CHECKOUT / ".git").exists(), reason="this is not a git checkout")


def run(*command: str | Path, cwd: Path, env: dict[str, str] | None = None, stdin: str = "") -> str:
    result = subprocess.run(
        command, cwd=cwd, env=env, input=stdin, capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, f"{command} failed:\n{result.stdout}{result.stderr}"
    return result.stdout


def clone(work: Path) -> Path:
    # In CI the checkout can belong to another user, which git accepts only from a configuration file.
    config = work / "gitconfig"
    config.write_text(f'[safe]\ndirectory = "{CHECKOUT}"\ndirectory = "{CHECKOUT}/.git"\n')
    env = os.environ | {"GIT_CONFIG_GLOBAL": str(config)}
    run("git", "clone", "--no-hardlinks", CHECKOUT, "clone", cwd=work, env=env)
    return work / "clone"


def tarball(work: Path) -> Path:
    source = clone(work)
    run("meson", "setup", "_build", cwd=source)
    run("meson", "dist", "-C", "_build", "--no-tests", cwd=source)
    (archive,) = (source / "_build" / "meson-dist").glob("*.tar.xz")
    run("tar", "-xf", archive, cwd=work)
    shutil.rmtree(source)
    return work / archive.name.removesuffix(".tar.xz")


@pytest.fixture(scope="module", params=[clone, tarball])
def prefix(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Path:
    prefix = tmp_path_factory.mktemp("prefix")
    with tempfile.TemporaryDirectory() as work:
        source = request.param(Path(work))
        run("meson", "setup", "_build", f"--prefix={prefix}", "--buildtype=plain", cwd=source)
        # Only what gets installed, since the unit tests would double the time.
        build = source / "_build"
        targets = json.loads(run("meson", "introspect", "--targets", cwd=build))
        files = [file for target in targets if target["installed"] for file in target["filename"]]
        run("ninja", *(Path(file).relative_to(build) for file in files), cwd=build)
        run("meson", "install", "--no-rebuild", cwd=build)
    return prefix


@pytest.fixture(scope="module")
def desktop() -> Iterator[Desktop]:
    with Desktop() as desktop:
        yield desktop


@pytest.fixture
def player(desktop: Desktop, prefix: Path, tmp_path: Path) -> Iterator[Player]:
    # Player reads the schema from where a build folder has it.
    (tmp_path / "data").symlink_to(prefix / "share" / "glib-2.0" / "schemas")
    with Player(desktop, tmp_path, tmp_path / "home") as player:
        player.command = [str(prefix / "bin" / desktop_entry(prefix)["Exec"].removesuffix(" %f"))]
        # An installed app finds these by itself.
        del player.env["GSETTINGS_SCHEMA_DIR"], player.env["TEXTDOMAINDIR"]
        yield player


def desktop_entry(prefix: Path) -> configparser.SectionProxy:
    file = configparser.ConfigParser(interpolation=None)
    file.read_string((prefix / "share" / "applications" / f"{APP_ID}.desktop").read_text())
    return file["Desktop Entry"]


def test_app_plays_both_games_and_saves_its_settings(player: Player) -> None:
    app = player.launch()
    assert app.mines.read() == ["#" * 9] * 9
    app.mines.click(4, 4)
    wait_for(lambda: app.mines.at(4, 4) == ".", "the first opening")
    app.press("alt+2")
    assert app.tiles.size() == (4, 4)
    app.quit()
    assert player.settings["game"] == "2048"


@pytest.mark.parametrize("suffix", ["", "-symbolic"], ids=["colour", "symbolic"])
def test_icon_of_the_desktop_file_is_found(desktop: Desktop, prefix: Path, suffix: str) -> None:
    name = desktop_entry(prefix)["Icon"] + suffix
    env = desktop.env | {"XDG_DATA_DIRS": f"{prefix}/share:/usr/share"}
    found = Path(run(sys.executable, "-c", FIND_ICON, name, cwd=Path("/"), env=env).strip())
    assert found.is_relative_to(prefix)
    assert found.stem == name


def test_file_manager_finds_the_app_for_a_board(desktop: Desktop, prefix: Path, tmp_path: Path) -> None:
    (tmp_path / "board.mine").write_text("2x2x1\nMH\nHH\n")
    env = desktop.env | {"XDG_DATA_DIRS": f"{prefix}/share:/usr/share", "PATH": f"{prefix}/bin:/usr/bin"}
    kind = run("gio", "info", "-a", "standard::content-type", "board.mine", cwd=tmp_path, env=env).split()[-1]
    assert kind == "application/x-minesweeper-mine"
    assert run("gio", "mime", kind, cwd=tmp_path, env=env).splitlines()[0].endswith(f"{APP_ID}.desktop")


def test_cli_answers(prefix: Path, tmp_path: Path) -> None:
    command = prefix / "bin" / "tilenook-cli", "2048", "move"
    assert run(*command, cwd=tmp_path, stdin="2,2,2,0,0,0,0,0,4 left\n") == "4,2,0,0,0,0,4,0,0 4 1 0\n"
