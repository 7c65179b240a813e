# SPDX-License-Identifier: GPL-3.0-or-later
"""Playing Minesweeper."""

import re
from pathlib import Path

import pytest

from harness import App, Button, Player, wait_for, wait_until_equal
from mines_model import Cell, Layout, custom_board

SEED = 7
START = (4, 4)
FRESH = ["#" * 9] * 9


@pytest.fixture(scope="module")
def layout(build_dir: Path) -> Layout:
    return Layout(build_dir, "9x9/10", SEED, START)


@pytest.fixture
def opened(layout: Layout) -> set[Cell]:
    return layout.flood([START])


@pytest.fixture
def app(player: Player, layout: Layout, opened: set[Cell]) -> App:
    """A seeded Beginner game after its first click."""
    app = player.launch(f"--seed={SEED}", animations=True)
    app.mines.click(*START)
    wait_until_equal(app.mines.read, layout.picture(opened))
    return app


@pytest.fixture
def number(layout: Layout, opened: set[Cell]) -> Cell:
    """An open 1 that has safe cells left to chord."""
    return min(
        cell for cell in opened if layout.count(cell) == 1 and layout.neighbours(cell) & layout.safe - opened
    )


def shows_a_best(app: App) -> bool:
    return any(node.name.startswith("Best: ") for node in app.tree().walk())


def test_first_launch_shows_a_beginner_board_with_its_counters(player: Player) -> None:
    """M16"""
    app = player.launch()
    assert app.mines.read() == FRESH
    assert app.mines.cells()[2][6].name == "Covered, row 3, column 7"
    assert [app.counter(title) for title in ("Mines", "Time")] == ["10", "0:00"]
    assert not shows_a_best(app)
    assert app.shows("New Game", "button")
    assert not app.shows("Assisted")
    assert not app.shows("Practice")


@pytest.mark.parametrize("kind", ["classic", "opening"])
def test_seeded_expert_board_is_the_one_the_cli_prints(player: Player, build_dir: Path, kind: str) -> None:
    layout = Layout(build_dir, "30x16/99", SEED, (29, 15), kind)
    app = player.launch(f"--seed={SEED}", settings={"mines-difficulty": "expert", "mines-board-kind": kind})
    app.mines.click(29, 15)
    app.mines.click(*min(layout.mines))
    wait_until_equal(
        app.mines.read, layout.picture(layout.flood([(29, 15)]), dict.fromkeys(layout.mines, "*"))
    )


def test_win_with_a_seed_sets_no_best(player: Player, app: App, layout: Layout, opened: set[Cell]) -> None:
    """M9"""
    board = app.area(app.mines.grid())
    while covered := layout.safe - opened:
        app.mines.click(*min(covered))
        opened |= layout.flood([min(covered)])

    app.find("You Won")
    assert app.mines.read() == layout.picture(layout.safe, dict.fromkeys(layout.mines, "F"))
    assert app.area(app.mines.grid()) == board
    assert app.shows("Practice")
    assert app.counter("Mines") == "0"
    assert not shows_a_best(app)
    app.quit()
    assert player.settings["mines-best-times"] == {}


def test_loss_shows_every_mine_and_the_wrong_flags(app: App, layout: Layout, opened: set[Cell]) -> None:
    """M4, M10"""
    flagged, fatal, *_ = sorted(layout.mines)
    wrong = min(layout.safe - opened)
    app.mines.click(*flagged, Button.RIGHT)
    app.mines.click(*wrong, Button.RIGHT)
    app.mines.click(*fatal)

    app.find("You Hit a Mine")
    assert app.mines.read() == layout.picture(
        opened, dict.fromkeys(layout.mines, "*") | {flagged: "F", wrong: "X"}
    )
    app.click("New Game", "button")
    wait_until_equal(app.mines.read, FRESH)
    app.wait_until_gone("You Hit a Mine")
    app.wait_until_gone("Practice")


@pytest.mark.parametrize(("question_marks", "cycle"), [(True, "F?#"), (False, "F#")])
def test_right_click_cycles_the_marks(player: Player, question_marks: bool, cycle: str) -> None:
    """M7, M8, M15"""
    app = player.launch(settings={"mines-question-marks": question_marks})
    for symbol in cycle:
        app.mines.click(2, 5, Button.RIGHT)
        wait_until_equal(lambda: app.mines.at(2, 5), symbol)
        assert app.counter("Mines") == ("9" if symbol == "F" else "10")


def test_flag_protects_its_cell_and_the_counter_goes_negative(player: Player) -> None:
    """M7, M8"""
    app = player.launch(settings=custom_board(4, 4, 1))
    app.mines.click(0, 0, Button.RIGHT)
    app.mines.click(0, 0)
    app.mines.click(3, 3, Button.RIGHT)
    wait_until_equal(app.mines.read, ["F###", "####", "####", "###F"])
    assert app.counter("Mines") in {"-1", "\N{MINUS SIGN}1"}


@pytest.mark.parametrize(
    "buttons",
    [(Button.LEFT,), (Button.MIDDLE,), (Button.LEFT, Button.RIGHT), (Button.RIGHT, Button.LEFT)],
    ids=lambda buttons: "+".join(button.name for button in buttons),
)
def test_chord(
    app: App, layout: Layout, opened: set[Cell], number: Cell, buttons: tuple[Button, ...]
) -> None:
    """M6"""
    (mine,) = layout.neighbours(number) & layout.mines
    # With no flag the chord does nothing. The flag that follows shows that it has been handled.
    app.mines.click(*number, *buttons)
    app.mines.click(*mine, Button.RIGHT)
    wait_until_equal(app.mines.read, layout.picture(opened, {mine: "F"}))

    app.mines.click(*number, *buttons)
    opened |= layout.flood(layout.neighbours(number) - {mine})
    wait_until_equal(app.mines.read, layout.picture(opened, {mine: "F"}))


def test_chord_with_a_wrong_flag_loses(app: App, layout: Layout, opened: set[Cell], number: Cell) -> None:
    wrong = min(layout.neighbours(number) & layout.safe - opened)
    app.mines.click(*wrong, Button.RIGHT)
    app.mines.click(*number, Button.MIDDLE)
    app.find("You Hit a Mine")
    assert app.mines.at(*wrong) == "X"


@pytest.mark.parametrize("key", ["Return", "space"])
def test_keyboard_reveals_from_the_start(player: Player, key: str) -> None:
    app = player.launch()
    app.press(key)
    wait_for(lambda: "." in "".join(app.mines.read()), "an opening")


def test_timer_runs_from_the_first_reveal(app: App) -> None:
    """M11"""
    wait_for(lambda: re.fullmatch(r"0:(0[1-9]|[1-5]\d)", app.counter("Time")), "the timer to tick")


def test_covered_flagged_and_open_cells_look_different(app: App, layout: Layout, opened: set[Cell]) -> None:
    """M13"""
    flagged, covered, *_ = sorted(layout.mines)
    app.mines.click(*flagged, Button.RIGHT)
    wait_until_equal(lambda: app.mines.at(*flagged), "F")
    colours = [app.mines.colours(*cell) for cell in (covered, flagged, START)]

    assert colours[0][0] != colours[2][0]
    assert any(red > 2 * max(green, blue) for red, green, blue in colours[1])
    assert not any(red > 2 * max(green, blue) for red, green, blue in colours[0])


@pytest.mark.parametrize("shortcut", ["ctrl+n", "F2"])
def test_new_game_acts_at_once_and_offers_the_old_one(app: App, shortcut: str) -> None:
    before = app.mines.read()
    app.press(shortcut)
    wait_until_equal(app.mines.read, FRESH)
    app.click("Restore", "button")
    wait_until_equal(app.mines.read, before)
    app.find("Practice")


def test_the_offer_restores_a_game_of_another_difficulty(player: Player, app: App) -> None:
    before = app.mines.read()
    app.choose("Difficulty", "Intermediate")
    wait_until_equal(app.mines.size, (16, 16))
    app.click("Restore", "button")
    wait_until_equal(app.mines.read, before)
    wait_until_equal(lambda: player.settings["mines-difficulty"], "beginner")


def test_best_time_is_celebrated_and_survives_a_restart(player: Player) -> None:
    """M12"""
    app = player.launch(settings=custom_board(4, 4, 15))
    assert not shows_a_best(app)
    app.mines.click(1, 1)
    app.find("New Best Time!")
    assert app.counter("Best") == "0:00.00"
    app.quit()

    app = player.launch()
    assert app.counter("Best") == "0:00.00"
    app.mines.click(1, 1)
    app.find("You Won")
    app.choose("Difficulty", "Beginner")
    app.wait_until_gone("Best: 0:00.00")


def test_a_new_best_says_by_how_much(player: Player) -> None:
    app = player.launch(settings=custom_board(4, 4, 15) | {"mines-best-times": {"4x4/15/opening": 3200}})
    app.press("Return")
    app.find("Cleared in 0:00.00, which beats your old best by 3.20 seconds")


def test_the_selector_tells_classic_from_opening(player: Player) -> None:
    app = player.launch(settings={"mines-board-kind": "classic"})
    app.find("Classic")
    app.quit()
    assert not player.launch(settings={"mines-board-kind": "opening"}).shows("Classic")


def test_strict_play_leads_a_result_with_the_experts_figures(player: Player) -> None:
    app = player.launch(settings=custom_board(4, 4, 15) | {"strict-play": True})
    assert not app.shows("Hint")
    app.press("Return")
    wait_for(lambda: any(node.name.startswith("3BV\xa01 · ") for node in app.tree().walk()), "the figures")
