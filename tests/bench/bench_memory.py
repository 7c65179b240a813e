# SPDX-License-Identifier: GPL-3.0-or-later
"""What a 255×255 board adds to Expert, after the cursor has been all over it."""

import programs
import report
import usage
from programs import EXPERT, FULL_HD

from harness import Desktop


def pss_after_tour(desktop: Desktop, settings: dict[str, object]) -> float:
    with programs.new_player(desktop) as player:
        app = player.launch("--seed=7", settings=settings, size=FULL_HD, animations=True)
        app.press("Return", "ctrl+Home")
        for row in range(255):
            app.press("Down", "Home" if row % 2 else "End")
            if row % 8 == 0:
                app.press(*["Left" if row % 16 == 0 else "Right"] * (row // 2))
                app.mines.cells()
        usage.cpu_ms_at_rest(app.pid)
        return usage.pss_mib(app.pid)


def main() -> None:
    report.require("Xvfb")
    with Desktop() as desktop:
        expert = pss_after_tour(desktop, EXPERT)
        huge = pss_after_tour(desktop, programs.custom_board(255, 4000))
    report.heading("PSS at 1920×1080, with the accessible cells being read")
    report.figure("255×255 beyond Expert", huge - expert, "MiB", at_most=30, note=f"{huge:.1f} in all")


if __name__ == "__main__":
    main()
