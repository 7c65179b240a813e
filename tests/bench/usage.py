# SPDX-License-Identifier: GPL-3.0-or-later
"""What a running process has used, as Linux reports it."""

import contextlib
import time
from pathlib import Path

# Longer than any gap between an animation's frames, and shorter than a timer's tick.
REST_SECONDS = 0.4
REST_CPU_MS = 0.3


def cpu_ms(pid: int) -> float:
    """Of all its threads, ended ones too. This is clock_getcpuclockid(3), finer than the ticks in /proc."""
    return 1000 * time.clock_gettime(~pid << 3 | 2)


def cpu_ms_at_rest(pid: int) -> float:
    """Waits until the process has stopped working."""
    latest = cpu_ms(pid)
    for _ in range(round(20 / REST_SECONDS)):
        time.sleep(REST_SECONDS)
        earlier, latest = latest, cpu_ms(pid)
        if latest - earlier < REST_CPU_MS:
            return latest
    raise TimeoutError("the program never came to rest")


def pss_mib(pid: int) -> float:
    return _field(Path(f"/proc/{pid}/smaps_rollup"), "Pss") / 1024


def sleeps(pid: int) -> dict[str, int]:
    """How often each thread has gone to sleep, which it does once for each time that it is woken."""
    counts = {}
    for task in Path(f"/proc/{pid}/task").iterdir():
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            counts[task.name] = _field(task / "status", "voluntary_ctxt_switches")
    return counts


def _field(path: Path, name: str) -> int:
    return next(int(line.split()[1]) for line in path.read_text().splitlines() if line.startswith(f"{name}:"))
