# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs clang-tidy in parallel on the project's files in a finished build.

A file that passed is not checked again until it, a header that it includes, its flags or the checks change.
"""

import argparse
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
FOLDERS = (CHECKOUT / "src", CHECKOUT / "tests")


@dataclass(frozen=True)
class Unit:
    source: Path
    flags: tuple[str, ...]
    inputs: tuple[Path, ...]


def read_inputs(build: Path) -> dict[str, tuple[Path, ...]]:
    """Maps each object file to the files that the compiler read for it."""
    listing = subprocess.check_output(["ninja", "-t", "deps"], cwd=build, text=True)
    inputs = {}
    for block in filter(None, listing.split("\n\n")):
        heading, *paths = block.splitlines()
        inputs[heading.partition(": #deps")[0]] = tuple(build / path.strip() for path in paths)
    return inputs


def analysis_flags(command: str) -> tuple[str, ...]:
    flags = []
    for word in shlex.split(command):
        if word.startswith("-I/") and not Path(word[2:]).is_relative_to(CHECKOUT):
            # As system headers, the libraries' macros are not held against the code that uses them.
            flags.append(f"-isystem{word[2:]}")
        elif re.match(r"-(I|D|U|isystem|std=|pthread)", word):
            flags.append(word)
    return tuple(flags)


def read_units(build: Path) -> list[Unit]:
    inputs = read_inputs(build)
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = (build / entry["file"]).resolve()
        if any(source.is_relative_to(folder) for folder in FOLDERS):
            units[source] = Unit(source, analysis_flags(entry["command"]), inputs.get(entry["output"], ()))
    # The largest go first, so that no core is left alone with one at the end.
    return sorted(units.values(), key=lambda unit: -unit.source.stat().st_size)


@functools.cache
def file_digest(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def fingerprint(unit: Unit, version: str) -> str:
    configs = [config for folder in unit.source.parents if (config := folder / ".clang-tidy").exists()]
    digest = hashlib.sha256(repr((version, unit.flags)).encode())
    for path in (Path(__file__), *configs, *unit.inputs):
        digest.update(file_digest(path))
    return digest.hexdigest()


def check(unit: Unit, build: Path, stamp: Path) -> bool:
    command = ["clang-tidy", "--quiet", str(unit.source), "--", *unit.flags]
    result = subprocess.run(command, cwd=build, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, end="", flush=True)
        return False
    # With no list of inputs, nothing would tell when the verdict went stale.
    if unit.inputs:
        stamp.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the meson build folder")
    parser.add_argument("cache", type=Path, help="where to note the files that passed")
    args = parser.parse_args()
    build = args.build.resolve()
    args.cache.mkdir(parents=True, exist_ok=True)

    version = subprocess.check_output(["clang-tidy", "--version"], text=True).splitlines()[0]
    stamps = {unit: args.cache / fingerprint(unit, version) for unit in read_units(build)}
    stale = [unit for unit, stamp in stamps.items() if not stamp.exists()]
    print(f"checking {len(stale)} of {len(stamps)} files", flush=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda unit: check(unit, build, stamps[unit]), stale))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
