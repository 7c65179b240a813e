# SPDX-License-Identifier: GPL-3.0-or-later
"""Waiting on conditions."""

import time
from collections.abc import Callable

# Only a failing test waits this long, so it can allow for a sanitizer on a busy machine.
TIMEOUT = 20.0
POLL_INTERVAL = 0.01


class NotYetError(Exception):
    """What was looked at is missing or changed meanwhile, and is worth another look."""


def wait_for[T](probe: Callable[[], T | None], what: str) -> T:
    """Returns the first true value that probe gives."""
    deadline = time.monotonic() + TIMEOUT
    while True:
        reason = ""
        try:
            if value := probe():
                return value
        except NotYetError as error:
            reason = f": {error}"
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}{reason}")
        time.sleep(POLL_INTERVAL)


def wait_until_equal[T](probe: Callable[[], T], expected: T) -> None:
    """Asserts that probe comes to give the expected value."""

    def matches() -> bool:
        if (value := probe()) != expected:
            raise NotYetError(f"last saw {value!r}")
        return True

    wait_for(matches, repr(expected))


def wait_until_steady[T](probe: Callable[[], T], what: str, duration: float) -> T:
    """Returns probe's value once it has held for a duration: animations give no other sign of ending."""
    (value,) = wait_for(lambda: (probe(),), what)
    since = time.monotonic()

    def steady() -> bool:
        nonlocal value, since
        if (latest := probe()) != value:
            value, since = latest, time.monotonic()
        return time.monotonic() - since >= duration

    wait_for(steady, f"{what} to come to rest")
    return value
