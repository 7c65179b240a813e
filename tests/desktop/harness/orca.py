# SPDX-License-Identifier: GPL-3.0-or-later
"""The real Orca, heard through its debug log."""

import fcntl
import re
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Self

from .desktop import Desktop
from .services import Services
from .waiting import NotYetError, wait_for

# Orca runs this as it starts. With no synthesizer it still logs what it would say.
CUSTOMIZATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile = open({log!r}, "w", buffering=1)
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.settings.speechServerFactory = None
orca.settings.speechFactoryModules = []
orca.settings.enableKeyEcho = False
orca.settings.enableSound = False
"""

SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|None|voice=)", re.DOTALL)
INTERRUPTION = "Interrupting presentation"


class Orca:
    """Use it in a with statement, and start it before the app."""

    def __init__(self, desktop: Desktop, folder: Path) -> None:
        self.log = folder / "orca-debug.log"
        self._position = 0
        (folder / "orca").mkdir()
        (folder / "orca" / "orca-customizations.py").write_text(CUSTOMIZATIONS.format(log=str(self.log)))
        self.log.touch()

        with ExitStack() as stack:
            # Orca refuses to run twice for one user, so parallel workers take turns.
            lock = stack.enter_context((Path(tempfile.gettempdir()) / "tilenook-orca.lock").open("w"))
            fcntl.flock(lock, fcntl.LOCK_EX)
            env = desktop.env | {"XDG_DATA_HOME": str(folder)}
            stack.enter_context(closing(Services(folder, env))).start("orca")
            wait_for(lambda: "Starting Atspi main event loop" in self.log.read_text(), "Orca to start")
            self._cleanup = stack.pop_all()

    def hear(self, *phrases: str) -> str:
        """Waits for these words, in order and not cut short. Returns all that was said since last time."""
        wanted = re.compile(".*".join(rf"\b{re.escape(phrase)}\b" for phrase in phrases), re.DOTALL)

        def listen() -> str:
            log = self.log.read_text(errors="replace")[self._position :]
            speech = " ".join(SPEECH.findall(log))
            uncut = " ".join(SPEECH.findall(log.rpartition(INTERRUPTION)[2]))
            if not wanted.search(uncut):
                raise NotYetError(f"it said {speech!r}, and after its last interruption {uncut!r}")
            self._position += len(log)
            return speech

        return wait_for(listen, f"Orca to say {phrases}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self._cleanup.close()
