# SPDX-License-Identifier: GPL-3.0-or-later
"""A private desktop: a display, a session bus and an accessibility bus."""

import os
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Self

from .accessibility import Accessibility, Bus
from .display import Display
from .services import Services
from .waiting import wait_for
from .x11 import X11Display

# It lists no service folders, so nothing that happens to be installed starts on demand.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""


class Desktop:
    """Many tests can share one, in turn. Use it in a with statement."""

    def __init__(
        self, make_display: Callable[[Services], Display] = X11Display, env: dict[str, str] | None = None
    ) -> None:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tilenook-desktop-")))
            # Nothing else is inherited, so no program can reach the real desktop.
            self.env = {
                "PATH": os.environ["PATH"],
                "HOME": str(folder),
                "XDG_RUNTIME_DIR": str(folder),
                "LANG": "en_US.UTF-8",
                "GSETTINGS_BACKEND": "memory",
            } | (env or {})
            self.services = stack.enter_context(closing(Services(folder, self.env)))
            session = stack.enter_context(closing(self._start_session_bus()))
            self.display = stack.enter_context(closing(make_display(self.services)))
            accessibility = stack.enter_context(closing(self._start_accessibility_bus(session)))
            self.accessibility = Accessibility(accessibility)
            self._cleanup = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._cleanup.close()

    def _start_session_bus(self) -> Bus:
        config = self.services.folder / "session.conf"
        config.write_text(BUS_CONFIG.format(folder=self.services.folder))
        address = self.services.start_server("dbus-daemon", f"--config-file={config}", "--print-address")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = address
        return Bus(address)

    def _start_accessibility_bus(self, session: Bus) -> Bus:
        self.services.start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately")
        launcher = "org.a11y.Bus", "/org/a11y/bus"
        return Bus(
            wait_for(lambda: session.call(launcher, "org.a11y.Bus.GetAddress"), "the accessibility bus")
        )
