# SPDX-License-Identifier: GPL-3.0-or-later
"""The Statistics dialog with 100,000 games, and importing 10,000 Expert replays behind it."""

import random
import subprocess
import tempfile
from pathlib import Path

import programs
import report
from programs import BUILD

from harness import Desktop

BENCH = BUILD / "tests" / "bench"
N_REPLAYS = 10_000
WIDTH, HEIGHT, N_MINES, CELL = 30, 16, 99, 16
MOVE, LEFT_DOWN, LEFT_UP = 1, 3, 5

# This makes a file of about 64 KB, as Arbiter's Expert replays are.
MOVES_BETWEEN_CLICKS = 19


def event(code: int, hundredths: int, x: int, y: int) -> bytes:
    second, fraction = divmod(hundredths + 100, 100)
    return bytes([code, x >> 8, second & 255, x & 255, fraction, y >> 8, second >> 8, y & 255])


def write_replays(folder: Path) -> None:
    """Each is an AVF file of a win on its own board, with a click on every safe cell."""
    cells = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
    clicks = [
        b"".join(
            event(code, 20 * index, CELL * x + 8, CELL * y + 8)
            for code in [MOVE] * MOVES_BETWEEN_CLICKS + [LEFT_DOWN, LEFT_UP]
        )
        for index, (x, y) in enumerate(cells)
    ]
    folder.mkdir()
    for number in range(N_REPLAYS):
        mines = set(random.Random(number).sample(range(1, len(cells)), N_MINES))
        layout = b"".join(bytes([cells[mine][1] + 1, cells[mine][0] + 1]) for mine in mines)
        events = b"".join(click for index, click in enumerate(clicks) if index not in mines)
        header = b"4\0\0\0\0\5" + layout + b"\0\0[2|01.02.2020.10:11:12:1234|10:12:48|B150T96.00]"
        ending = bytes(8) + b"cs=" + bytes(17) + b"Player\rArbiter"
        (folder / f"{number}.avf").write_bytes(header + events + ending)


def main() -> None:
    report.require("Xvfb")
    with (
        Desktop() as desktop,
        programs.new_player(desktop) as player,
        tempfile.TemporaryDirectory(dir=BUILD) as name,
    ):
        folder = Path(name)
        for game in ("mines", "2048"):
            subprocess.run([BENCH / "bench-store", folder / game, game], check=True)
            report.heading(f"100,000 games of {game}, until the window is painted")
            subprocess.run([BENCH / "timed-dialogs", folder / game, game], env=player.env, check=True)

        write_replays(folder / "replays")
        report.heading("Importing Expert replays")
        command = [BENCH / "timed-dialogs", folder / "empty", "mines", folder / "replays"]
        subprocess.run(command, env=player.env, check=True)


if __name__ == "__main__":
    main()
