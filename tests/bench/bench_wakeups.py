# SPDX-License-Identifier: GPL-3.0-or-later
"""How often the app wakes when it is left alone."""

import time

import programs
import report
import usage

from harness import Desktop
from harness.app import ChildApp

SECONDS = 10

# GLib's spare threads end, and scroll bars fade, within this long of the last input.
SETTLING_SECONDS = 16


def count_wakeups(app: ChildApp) -> tuple[float, float]:
    """For each second: the wake-ups of all threads, and the frames painted."""
    time.sleep(SETTLING_SECONDS)
    sleeps, frames = usage.sleeps(app.pid), len(programs.read_frames(app))
    time.sleep(SECONDS)
    wakeups = sum(count - sleeps.get(thread, 0) for thread, count in usage.sleeps(app.pid).items())
    return wakeups / SECONDS, (len(programs.read_frames(app)) - frames) / SECONDS


def main() -> None:
    report.require("Xvfb")
    report.heading(f"Left alone for {SECONDS} s")
    with Desktop() as desktop:
        with programs.timed_app(desktop, programs.EXPERT) as app:
            report.figure("A fresh minefield: wake-ups", count_wakeups(app)[0], "/s", at_most=0)
            app.press("Return")
            wakeups, frames = count_wakeups(app)
            note = f"{wakeups:.1f} wake-ups of any thread, to paint and tell the accessibility bus"
            report.figure("A running timer: ticks", frames, "/s", at_most=1, note=note)
        with programs.timed_app(desktop, {"game": "2048"}) as app:
            app.press("Left", "Down", "Right", "Up")
            report.figure("2048 after some moves: wake-ups", count_wakeups(app)[0], "/s", at_most=0)


if __name__ == "__main__":
    main()
