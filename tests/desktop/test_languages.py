# SPDX-License-Identifier: GPL-3.0-or-later
"""The translations, at the width of a phone."""

import gettext
from pathlib import Path

import pytest

from harness import Player, wait_for
from tiles_model import Game

LOCALES = {"de": "de_DE.UTF-8", "es": "es_ES.UTF-8", "pt_BR": "pt_BR.UTF-8"}
PHONE = (360, 640)


@pytest.mark.parametrize("language", LOCALES)
def test_every_view_is_translated_and_fits(player: Player, build_dir: Path, language: str) -> None:
    """GTK warns about what can't fit, and a warning ends the app."""
    translate = gettext.translation("tilenook", build_dir / "po", [language]).gettext
    # GTK warns about the Compose file of pt_BR.
    app = player.launch(
        settings={"mines-difficulty": "expert"},
        size=PHONE,
        env={"LANG": LOCALES[language], "LC_CTYPE": "C.UTF-8"},
    )
    app.press("Return")

    for keys, name in [
        ("h", "Play With Help?"),
        ("ctrl+comma", "Each size keeps its own game and best score"),
        ("ctrl+i", "Statistics Menu"),
        ("ctrl+shift+slash", "Keyboard Shortcuts"),
        ("F1", "Reveal every safe cell to win"),
        ("ctrl+e", "Count This as Help?"),
        ("alt+2 Left Up ctrl+e", "Replay Menu"),
    ]:
        assert translate(name) != name
        app.press(*keys.split())
        wait_for(lambda name=name: any(node.name == translate(name) for node in app.tree().walk()), name)
        assert app.window_area().width == PHONE[0]
        app.press("Escape")
        wait_for(lambda name=name: all(node.name != translate(name) for node in app.tree().walk()), name)


def test_numbers_follow_the_locale(player: Player) -> None:
    game = Game.new(7).won(256)
    app = player.launch("--game=2048", "--seed=7", env={"LC_NUMERIC": "de_DE.UTF-8"})
    app.press(*game.moves)
    assert game.score > 1000
    wait_for(lambda: app.counter("Score") == f"{game.score:,}".replace(",", "."), "the score")
