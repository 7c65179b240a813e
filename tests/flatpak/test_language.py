# SPDX-License-Identifier: GPL-3.0-or-later
"""The bundle carries its translations, and German fits a phone."""

import gettext
from collections.abc import Iterator

import pytest

from harness import Desktop
from harness.shell import ShellDisplay
from installation import APP_ID, OUTPUT, Installation, Shell

KEYFILE = "[{path}]\nwindow-size=(360, 720)\nassistance-explained=true\n"


@pytest.fixture(scope="module")
def shell_desktop(shell_env: dict[str, str]) -> Iterator[Desktop]:
    with Desktop(ShellDisplay, shell_env | {"LANG": "de_DE.UTF-8"}) as desktop:
        yield desktop


def test_german_at_360_pixels(installation: Installation, shell: Shell) -> None:
    german = gettext.translation("tilenook", installation.find_files() / "share" / "locale", ["de"]).gettext
    keyfile = shell.desktop.services.folder / ".var/app" / APP_ID / "config/glib-2.0/settings/keyfile"
    keyfile.parent.mkdir(parents=True)
    keyfile.write_text(KEYFILE.format(path=APP_ID.replace(".", "/")))

    shell.search("minen")
    shell.click("Tilenook")
    app = shell.wait_for_app()
    assert german("Minefield") != "Minefield"
    app.find(german("Minefield"))

    for keys, name in [
        (["Return", "h"], "Assisted"),
        (["ctrl+e"], "Replay Menu"),
        (["Escape", "ctrl+i"], "Statistics Menu"),
        (["Escape", "alt+2", "Left", "Up", "ctrl+h"], "2048 Board"),
    ]:
        app.press(*keys)
        app.find(german(name))
        assert app.window_area().width == 360
        app.screenshot(OUTPUT / f"german-{name.lower().replace(' ', '-')}.png")
