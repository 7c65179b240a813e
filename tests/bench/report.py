# SPDX-License-Identifier: GPL-3.0-or-later
"""Prints figures beside their targets. A miss is reported, and is not a failure."""

import os
import shutil
import sys

# To meson, this status is a skip.
SKIP = 77


def require(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        print(f"{', '.join(missing)} not found")
        sys.exit(SKIP)


def heading(text: str) -> None:
    print(f"\n{text} (load average {os.getloadavg()[0]:.1f})", flush=True)


def figure(name: str, value: float, unit: str, *, at_most: float | None = None, note: str = "") -> None:
    verdict = ""
    if at_most is not None:
        verdict = f"at most {at_most:g}: {'met' if value <= at_most else 'MISSED'}"
    print(f"  {name:<44}{value:8.2f} {unit:<4} {verdict:<21}{note}".rstrip(), flush=True)


def ratio(name: str, own: float, peer: float, unit: str, *, at_most: float | None = None) -> None:
    figure(name, own / peer, "×", at_most=at_most, note=f"{own:.1f} against {peer:.1f} {unit}")
