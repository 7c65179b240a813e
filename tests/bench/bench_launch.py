# SPDX-License-Identifier: GPL-3.0-or-later
"""Launching on Expert, against GNOME Mines."""

from contextlib import AbstractContextManager
from statistics import median

import programs
import report
import usage
from programs import EXPERT, Program

from harness import Desktop
from lessons import NEWCOMER

RUNS = 11
# GNOME Mines will not show Expert in less.
SIZE = 1264, 782


def measure(launch: AbstractContextManager[Program]) -> tuple[float, float, float]:
    with launch as program:
        return program.cpu_ms_to_paint, usage.cpu_ms_at_rest(program.pid), usage.pss_mib(program.pid)


def main() -> None:
    report.require("Xvfb", "gnome-mines")
    own, first, peer = [], [], []
    with Desktop() as desktop:
        for _ in range(1 + RUNS):
            own.append(measure(programs.tilenook(desktop, EXPERT, SIZE)))
            first.append(measure(programs.tilenook(desktop, EXPERT | NEWCOMER, SIZE)))
            peer.append(measure(programs.gnome_mines(desktop, "--big", size=SIZE)))

    # The first launch fills the font cache.
    paint, rest, pss = (
        (median(run[i] for run in own[1:]), median(run[i] for run in peer[1:])) for i in range(3)
    )
    report.heading(f"Launch on Expert against GNOME Mines, medians of {RUNS}")
    report.ratio("CPU to first paint", *paint, "ms", at_most=1)
    report.ratio("CPU until at rest", *rest, "ms")
    report.ratio("PSS", *pss, "MiB", at_most=1.1)
    report.heading("The very first launch, which offers a lesson, against a later one")
    report.ratio("CPU to first paint", median(run[0] for run in first[1:]), paint[0], "ms")


if __name__ == "__main__":
    main()
