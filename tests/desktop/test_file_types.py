# SPDX-License-Identifier: GPL-3.0-or-later
"""What a file manager makes of boards and replays, given the app's MIME file."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

AVF = b"\x34\x01\x02\x03\x04\x03" + b"\x01\x02" * 10 + b"\x7f\x20[0|25.12.2026|B9T3.50]"


@pytest.fixture(scope="module")
def data_dir(build_dir: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("share")
    packages = folder / "mime" / "packages"
    packages.mkdir(parents=True)
    shutil.copy("/usr/share/mime/packages/freedesktop.org.xml", packages)
    shutil.copy(built(build_dir, "Tilenook.xml"), packages)
    env = os.environ | {"XDG_DATA_DIRS": str(folder), "PKGSYSTEM_ENABLE_FSYNC": "0"}
    result = subprocess.run(
        ["update-mime-database", folder / "mime"], env=env, capture_output=True, check=True
    )
    assert result.stderr == b""
    return folder


def built(build_dir: Path, ending: str) -> Path:
    (path,) = (build_dir / "data").glob(f"*.{ending}")
    return path


def type_of(data_dir: Path, path: Path) -> str:
    command = ["gio", "info", "-a", "standard::content-type", path]
    return subprocess.check_output(command, env={"XDG_DATA_DIRS": str(data_dir)}, text=True).split()[-1]


def test_three_files_list_the_same_types(build_dir: Path) -> None:
    defined = re.findall(r'<mime-type type="(.+)"', built(build_dir, "Tilenook.xml").read_text())
    assert len(defined) == 9
    assert f"\nMimeType={';'.join(defined)};\n" in built(build_dir, "desktop").read_text()
    assert re.findall("<mediatype>(.+)<", built(build_dir, "metainfo.xml").read_text()) == defined


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.tilenook", b"\xef\xbb\xbftilenook 1\n", "application/x-tilenook"),
        ("nameless", b"tilenook 1\n", "application/x-tilenook"),
        ("a.rawvf", b"Width: 8\n", "application/x-minesweeper-rawvf"),
        ("nameless", b"*rmv\0\1", "application/x-minesweeper-rmv"),
        ("A.EVF", b"\4\0\0", "application/x-minesweeper-evf"),
        ("a.mvf", b"\x1e\x10\0", "application/x-minesweeper-mvf"),
        ("nameless", b"\x11Minesweeper Clone\t", "application/x-minesweeper-mvf"),
        ("a.vrs", b"4x4-1_000", "application/x-2048verse-replay"),
        ("a.mbf", b"\2\2\0\1\0\0", "application/x-minesweeper-mbf"),
        ("a.mine", b"2x2x1\nMH\nHH\n", "application/x-minesweeper-mine"),
        ("a.avf", AVF, "application/x-minesweeper-avf"),
        ("a.avf", b"RIFF\0\0\0\0AVI LIST[0|", "video/vnd.avi"),
        ("notes", b"tilenooks [0| are fun\n", "text/plain"),
    ],
)
def test_type_is_told(data_dir: Path, tmp_path: Path, name: str, content: bytes, expected: str) -> None:
    (tmp_path / name).write_bytes(content)
    assert type_of(data_dir, tmp_path / name) == expected


@pytest.mark.skipif("TILENOOK_TEST_DATA" not in os.environ, reason="TILENOOK_TEST_DATA is not set")
@pytest.mark.parametrize("extension", ["rawvf", "avf", "rmv", "evf", "mbf", "mine"])
def test_type_of_real_files_is_told(data_dir: Path, extension: str) -> None:
    samples = Path(os.environ["TILENOOK_TEST_DATA"], "replays").glob(f"*.{extension}")
    assert {type_of(data_dir, path) for path in samples} == {f"application/x-minesweeper-{extension}"}
