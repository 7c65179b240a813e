# SPDX-License-Identifier: GPL-3.0-or-later
"""Showing a 100×100 board and flooding it, against GNOME Mines."""

import os
from statistics import median

import programs
import report
import usage
from PIL import ImageChops
from programs import FULL_HD, Program

from harness import App, Desktop

RUNS = 3
MINES = 10


class Peer(App):
    def check_health(self) -> None:
        os.kill(self.pid, 0)


def cost_through_flood(program: Program, start_ms: float) -> float:
    """From the start until the flood from a click in the middle has settled."""
    usage.cpu_ms_at_rest(program.pid)
    before = program.display.capture(program.window())
    program.click(program.window().centre.offset(3, 3))
    cost = usage.cpu_ms_at_rest(program.pid) - start_ms
    changed = ImageChops.difference(before, program.display.capture(program.window())).convert("L")
    if changed.histogram()[0] > 0.8 * changed.width * changed.height:
        raise AssertionError("the click did not flood the board")
    return cost


def measure_tilenook(desktop: Desktop) -> float:
    with programs.tilenook(desktop, {}, FULL_HD) as program:
        start_ms = usage.cpu_ms_at_rest(program.pid)
        program.player.settings.update(programs.custom_board(100, MINES))
        return cost_through_flood(program, start_ms)


def measure_gnome(desktop: Desktop) -> float:
    with programs.gnome_mines(desktop, size=FULL_HD, xsize=100, ysize=100, nmines=MINES) as program:
        app = Peer(desktop, program.pid)
        app.wait_until_ready()
        app.click("?\nCustom", "button")
        usage.cpu_ms_at_rest(program.pid)
        play = app.area(app.find("Play Game", "button")).centre
        start_ms = usage.cpu_ms_at_rest(program.pid)
        program.click(play)
        return cost_through_flood(program, start_ms)


def main() -> None:
    report.require("Xvfb", "gnome-mines")
    with Desktop() as desktop:
        runs = [(measure_tilenook(desktop), measure_gnome(desktop)) for _ in range(RUNS)]

    own, gnome = zip(*runs, strict=True)
    report.heading(f"CPU to show and flood 100×100, beyond launch, medians of {RUNS}")
    report.ratio("Against GNOME Mines", median(own), median(gnome), "ms", at_most=0.1)


if __name__ == "__main__":
    main()
