# SPDX-License-Identifier: GPL-3.0-or-later
"""The background programs of a private desktop."""

import contextlib
import os
import signal
import subprocess
from pathlib import Path

from .waiting import wait_for


class Services:
    """Starts programs in one environment, and ends them with whatever they started."""

    def __init__(self, folder: Path, env: dict[str, str]) -> None:
        self.folder = folder
        self.env = env
        self._processes: list[subprocess.Popen[bytes]] = []

    def start(self, *command: str) -> Path:
        """Returns the file that receives the program's standard output."""
        output = self.folder / f"{Path(command[0]).name}.out"
        with output.open("w") as out, output.with_suffix(".log").open("w") as log:
            self._processes.append(
                subprocess.Popen(
                    command, env=self.env, stdin=subprocess.DEVNULL, stdout=out, stderr=log, process_group=0
                )
            )
        return output

    def start_server(self, *command: str) -> str:
        """Starts a program that prints its address when it is ready, and returns the address."""
        output = self.start(*command)
        wait_for(lambda: output.read_text().endswith("\n"), f"{command[0]} to start")
        return output.read_text().strip()

    def close(self) -> None:
        while self._processes:
            process = self._processes.pop()
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
