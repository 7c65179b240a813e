# SPDX-License-Identifier: GPL-3.0-or-later
"""Walks every state of both games at four sizes, and fails on text that is cut short or on overlap."""

import gettext
import os
import signal
import time
from pathlib import Path

import pytest

from harness import Player, wait_for
from harness.app import ChildApp
from harness.waiting import wait_until_steady
from lessons import NEWCOMER
from mines_model import Layout, custom_board, keys_between
from tiles_model import Game

SIZES = [(360, 720), (720, 360), (800, 680), (1920, 1080)]
LOCALES = {"en": "en_US.UTF-8", "de": "de_DE.UTF-8", "es": "es_ES.UTF-8", "pt_BR": "pt_BR.UTF-8"}

# GNOME's Large Text.
LARGE_TEXT = 1.25


class Walk:
    def __init__(self, player: Player, build_dir: Path, language: str, text_scale: float) -> None:
        player.command = [str(build_dir / "tests" / "layout-probe")]
        self.player = player
        self.language = language
        self.text_scale = text_scale
        self.translate = gettext.translation("tilenook", build_dir / "po", [language], fallback=True).gettext
        self.faults: list[str] = []

    def launch(self, *args: str, settings: dict[str, object]) -> ChildApp:
        # GTK warns about the Compose file of pt_BR.
        env = {"LANG": LOCALES[self.language], "LC_CTYPE": "C.UTF-8"}
        self.app = self.player.launch(*args, settings=settings, text_scale=self.text_scale, env=env)
        return self.app

    def probe(self) -> list[str]:
        start = len(self.app.log.read_text())
        self.app.process.send_signal(signal.SIGUSR1)

        def report() -> list[str] | None:
            self.app.check_health()
            lines = self.app.log.read_text()[start:].splitlines()
            return lines if "checked" in lines else None

        return [line for line in wait_for(report, "the probe") if line != "checked"]

    def check(self, state: str, landmark: str) -> None:
        """Waits for something that only this state shows, and then tries it at each size."""
        name = self.translate(landmark)
        wait_for(lambda: any(node.name == name for node in self.app.tree().walk()), f"{state}: {name}")
        for size in SIZES:
            self.app.resize(*size)
            self.faults += [f"{state} at {size}: {fault}" for fault in self.probe()]
        self.app.resize(*SIZES[2])


@pytest.fixture(
    params=[(language, scale) for language in LOCALES for scale in (1, LARGE_TEXT)],
    ids=lambda param: f"{param[0]}-{param[1]}",
)
def walk(request: pytest.FixtureRequest, player: Player, build_dir: Path) -> Walk:
    return Walk(player, build_dir, *request.param)


def test_minesweeper(walk: Walk, build_dir: Path) -> None:
    settings = {
        "mines-difficulty": "intermediate",
        "mines-board-kind": "classic",
        "assistance-explained": True,
    }
    app = walk.launch("--seed=7", settings=settings)
    layout = Layout(build_dir, "16x16/40", 7, (0, 0), "classic")
    walk.check("the first screen", "Practice")

    app.press("Return", "p")
    walk.check("a pause", "Resume")
    app.press("p", "h")
    walk.check("a hint", "Dismiss")
    app.press("h")
    walk.check("a second hint", "Dismiss")
    app.press("Escape", "ctrl+Home", *keys_between((0, 0), min(layout.mines)), "Return")
    walk.check("a loss", "You Hit a Mine")
    app.press("ctrl+e")
    walk.check("the review", "Next Guess or Mistake")
    app.press("Escape", "ctrl+z", "F2")
    walk.check("a replaced game", "Restore")
    app.quit()

    app = walk.launch(settings=custom_board(6, 6, 35))
    app.press("Return")
    walk.check("a win", "New Best Time!")
    assert walk.faults == []


def test_2048(walk: Walk) -> None:
    won = Game.new(7, 3).won(512)
    app = walk.launch("--game=2048", "--seed=7", settings={"tiles-size": 3, "assistance-explained": True})
    walk.check("the first screen", "Practice")

    app.press(*won.moves[:-1], "ctrl+h")
    walk.check("a hint", "Dismiss")
    app.press(won.moves[-1])
    walk.check("a win", "Keep Going")
    app.press("Escape", *won.lost().moves[len(won.moves) :])
    walk.check("a game over", "Game Over")
    app.press("ctrl+e")
    walk.check("the review", "Next Mistake")
    app.press("Escape", "ctrl+z", "F2")
    walk.check("a replaced game", "Restore")
    assert walk.faults == []


def test_dialogs(walk: Walk) -> None:
    app = walk.launch(settings=custom_board(4, 4, 15))
    app.press("Return")
    for keys, landmark in [
        ("ctrl+comma", "Each size keeps its own game and best score"),
        ("ctrl+i", "Statistics Menu"),
        ("ctrl+l", "Lessons"),
        ("F1", "How to Play"),
        ("ctrl+shift+slash", "Keyboard Shortcuts"),
    ]:
        app.press(keys)
        walk.check(landmark, landmark)
        app.press("Escape")
    assert walk.faults == []


def test_lessons(walk: Walk) -> None:
    app = walk.launch(settings=NEWCOMER)
    walk.check("the offer of a lesson", "Two-Minute Lesson")
    for game in ("alt+1", "alt+2"):
        app.press(game)
        app.click(walk.translate("Two-Minute Lesson"))
        walk.check("an introduction", "Example")
        app.press(*["ctrl+h"] * 8)
        app.wait_until_gone(walk.translate("Next"))
        walk.check("an explanation", "Example")
    assert walk.faults == []


def test_the_probe_notices_what_cannot_fit(player: Player, build_dir: Path) -> None:
    walk = Walk(player, build_dir, "de", 3)
    app = walk.launch("--seed=7", settings={"assistance-explained": True})
    app.press("Return", "h")
    walk.check("a hint", "Dismiss")
    assert any("(720, 360): cut off" in fault for fault in walk.faults)


def test_a_result_takes_no_second_click_of_the_move_that_lost(player: Player, build_dir: Path) -> None:
    """On a phone the result comes up where the last rows of Expert were."""
    mines = Layout(build_dir, "30x16/99", 7, (0, 15)).mines
    app = player.launch("--seed=7", size=SIZES[0], settings={"mines-difficulty": "expert"})
    app.press("Return")

    # The board is turned, so a cell's column is its row on the screen.
    x, y = max((cell for cell in mines if cell[1] < 4), key=lambda cell: (-abs(cell[0] - 28), cell))
    point = app.mines.area(15 - y, x).centre
    app.click_at(point)
    time.sleep(0.25)
    app.click_at(point)
    time.sleep(0.8)
    app.find("You Hit a Mine")

    app.click_at(point)
    app.wait_until_gone("You Hit a Mine")


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_board_stays_put_for_a_hint_and_a_loss(
    player: Player, build_dir: Path, size: tuple[int, int]
) -> None:
    app = player.launch("--seed=7", size=size, settings={"assistance-explained": True})
    corner = app.mines.area(8, 8)
    app.press("Return", "h")
    app.find("Dismiss")
    assert app.mines.area(8, 8) == corner

    app.mines.click(*min(Layout(build_dir, "9x9/10", 7, (0, 0)).mines))
    app.find("You Hit a Mine")
    wait_for(
        lambda: not any(node.name.endswith("cells were left") for node in app.tree().walk()), "the verdict"
    )

    # Beside the board the verdict needs a little more room, so the board slides over.
    if size == (720, 360):
        assert app.mines.area(8, 8)[1:] == corner[1:]
    else:
        assert app.mines.area(8, 8) == corner


def test_the_next_game_gets_back_the_room_that_a_result_took(player: Player, build_dir: Path) -> None:
    """A daily begins with a message of its own, so the message area is never empty in between."""
    app = player.launch("--seed=7", size=(360, 600))
    app.press("Return")
    app.mines.click(*min(Layout(build_dir, "9x9/10", 7, (0, 0)).mines))
    app.find("You Hit a Mine")
    squeezed = wait_until_steady(app.find("Minefield").bounds, "the board", 0.5).height

    app.choose("Difficulty", "Daily")
    app.wait_until_gone("You Hit a Mine")
    wait_for(lambda: app.find("Minefield").bounds().height > squeezed, "a larger board")


def test_the_calendar_keeps_its_button_in_a_short_window(player: Player) -> None:
    app = player.launch(size=(720, 360), text_scale=LARGE_TEXT)
    app.press("ctrl+l")
    app.click("Calendar", "button")
    app.click("Play", "button")
    app.wait_until_gone("Calendar")


@pytest.mark.skipif("TILENOOK_TEST_DATA" not in os.environ, reason="TILENOOK_TEST_DATA is not set")
def test_rapid_keys_do_not_crash(player: Player) -> None:
    """Each line has a key and the seconds to wait. Messages come and go faster than they can be animated."""
    app = player.launch(animations=True, env={"MALLOC_PERTURB_": "165"})
    for line in Path(os.environ["TILENOOK_TEST_DATA"], "rapid-keys.tsv").read_text().splitlines():
        keys, seconds = line.split("\t")
        app.press(keys)
        time.sleep(float(seconds))
    app.tree()
    app.terminate()
    assert app.process.returncode == 0


def test_the_difficulty_menu_gives_sizes(player: Player) -> None:
    app = player.launch()
    app.click("Difficulty")
    app.find("Expert")
    assert "30 × 16, 99 mines" in [node.description() for node in app.find_all("Expert")]
    app.press("Escape")
    app.quit()
