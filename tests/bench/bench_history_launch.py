# SPDX-License-Identifier: GPL-3.0-or-later
"""Launching with 100,000 games in the history, against none."""

import subprocess
import tempfile
from pathlib import Path
from statistics import median

import programs
import report
import usage
from programs import BUILD, EXPERT

from harness import Desktop

RUNS = 15


def measure(desktop: Desktop, data_home: Path) -> tuple[float, float]:
    with programs.new_player(desktop) as player:
        player.settings.update(EXPERT)
        env = player.env | {"XDG_DATA_HOME": str(data_home)}
        with subprocess.Popen(player.command, env=env) as process:
            try:
                return programs.Program(player, process.pid).cpu_ms_to_paint, usage.cpu_ms_at_rest(
                    process.pid
                )
            finally:
                process.terminate()


def main() -> None:
    report.require("Xvfb")
    full, empty = [], []
    with Desktop() as desktop, tempfile.TemporaryDirectory(dir=BUILD) as name:
        folder = Path(name)
        subprocess.run([BUILD / "tests" / "bench" / "bench-store", folder / "full" / "tilenook"], check=True)
        for _ in range(1 + RUNS):
            full.append(measure(desktop, folder / "full"))
            empty.append(measure(desktop, folder / "empty"))
        if not (folder / "empty" / "tilenook" / "games.db").exists():
            raise RuntimeError("the app did not use the data folder")

    # The first launch fills the font cache, and makes the empty database.
    report.heading(f"Launch with 100,000 games against none, medians of {RUNS}")
    for i, measured in enumerate(["CPU to first paint", "CPU until at rest"]):
        own, peer = (median(run[i] for run in runs[1:]) for runs in (full, empty))
        report.ratio(measured, own, peer, "ms", at_most=1.05)


if __name__ == "__main__":
    main()
