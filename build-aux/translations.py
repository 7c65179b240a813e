# SPDX-License-Identifier: GPL-3.0-or-later
"""Keeps po/ in step with the source. Usage: translations.py check-list|check|update."""

import re
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
PO = CHECKOUT / "po"
TEMPLATE = PO / "tilenook.pot"

MARKED_FOR_TRANSLATION = re.compile(r"""(?<!\w)(N?C?_|ngettext)\s*\(|translatable="(yes|true)""")
TRANSLATED_WHOLE = ["*.desktop.in*", "*.metainfo.xml.in*", "*.mime.xml.in"]

XGETTEXT = [
    *("xgettext", "--from-code=UTF-8", "--add-comments=Translators", "--add-location=file"),
    *("--package-name=tilenook", "--copyright-holder=The Tilenook contributors", "--output=-"),
    *("--keyword=_", "--keyword=N_", "--keyword=C_:1c,2", "--keyword=NC_:1c,2"),
    *("--flag=g_strdup_printf:1:c-format", "--flag=g_string_append_printf:2:c-format"),
    *("--flag=tn_fail:2:c-format", "--flag=g_set_error:4:c-format", "--files-from=po/POTFILES"),
]


def run(*command: str | Path) -> str:
    return subprocess.run(command, cwd=CHECKOUT, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def find_files_with_strings() -> set[str]:
    sources = [path for pattern in ("*.[ch]", "*.ui") for path in (CHECKOUT / "src").rglob(pattern)]
    paths = [path for path in sources if MARKED_FOR_TRANSLATION.search(path.read_text(encoding="utf-8"))]
    paths += [path for pattern in TRANSLATED_WHOLE for path in (CHECKOUT / "data").glob(pattern)]
    return {path.relative_to(CHECKOUT).as_posix() for path in paths}


def make_template() -> str:
    """Without its date, so that it changes only when a string does."""
    return re.sub(r'"POT-Creation-Date: .*\n', "", run(*XGETTEXT))


def list_catalogues() -> list[Path]:
    return [PO / f"{language}.po" for language in (PO / "LINGUAS").read_text().split()]


def check_list() -> list[str]:
    listed, wanted = set((PO / "POTFILES").read_text().split()), find_files_with_strings()
    return [f"{name} has strings, but is not in po/POTFILES" for name in sorted(wanted - listed)] + [
        f"{name} is in po/POTFILES, but has no strings" for name in sorted(listed - wanted)
    ]


def check() -> list[str]:
    if problems := check_list():
        return problems
    if TEMPLATE.read_text(encoding="utf-8") != make_template():
        return ["po/tilenook.pot is out of date"]

    for catalogue in list_catalogues():
        try:
            run("msgcmp", catalogue, TEMPLATE)
            run("msgfmt", "--check", "--output-file=/dev/null", catalogue)
        except subprocess.CalledProcessError:
            problems.append(f"po/{catalogue.name} is incomplete or faulty")
    return problems


def update() -> list[str]:
    (PO / "POTFILES").write_text("".join(f"{name}\n" for name in sorted(find_files_with_strings())))
    TEMPLATE.write_text(make_template(), encoding="utf-8")
    for catalogue in list_catalogues():
        run("msgmerge", "--quiet", "--previous", "--output-file", catalogue, catalogue, TEMPLATE)
        run("msgattrib", "--no-obsolete", "--output-file", catalogue, catalogue)
    return []


def main() -> int:
    commands = {"check-list": check_list, "check": check, "update": update}
    if len(sys.argv) != 2 or sys.argv[1] not in commands:
        print(__doc__, file=sys.stderr)
        return 2

    problems = commands[sys.argv[1]]()
    if problems:
        print(*problems, "docs/development.md says how to update po/.", sep="\n", file=sys.stderr)
    return int(bool(problems))


if __name__ == "__main__":
    sys.exit(main())
