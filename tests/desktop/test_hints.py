# SPDX-License-Identifier: GPL-3.0-or-later
"""Hints, odds, the verdict on a loss and No Guessing boards."""

import re
from pathlib import Path

import pytest

from harness import App, Button, Desktop, Player, wait_for, wait_until_equal
from harness.orca import Orca
from mines_model import Cell, Layout, custom_board, keys_between

SEED = 7
START = (4, 4)
EXPLAINED = {"assistance-explained": True}
NO_GUESS = {"mines-board-kind": "no-guess"}
MOVES = {f"{verb} {which}" for verb in ("Reveal", "Flag", "Unflag") for which in ("It", "All")} | {
    "Reveal and Flag"
}


@pytest.fixture(scope="module")
def layout(build_dir: Path) -> Layout:
    return Layout(build_dir, "9x9/10", SEED, START)


def open_board(app: App, cell: Cell = START) -> App:
    app.mines.click(*cell)
    wait_for(lambda: app.mines.at(*cell) != "#", "the cell to open")
    return app


def find_move(app: App) -> str | None:
    return next((node.name for node in app.tree().walk() if node.name in MOVES), None)


def play_moves(player: Player, seed: int, moves: str) -> App:
    """Each move is r or f, for reveal or flag, and a cell of a board of 9 × 9 with 18 mines."""
    app = player.launch(f"--seed={seed}", settings=EXPLAINED | custom_board(9, 9, 18))
    cursor = (0, 0)
    for move in moves.split():
        y, x = divmod(int(move[1:]), 9)
        app.press(*keys_between(cursor, (x, y)), "Return" if move[0] == "r" else "f")
        cursor = (x, y)
    return app


def says(app: App, words: str) -> None:
    wait_for(lambda: any(re.search(words, node.name) for node in app.tree().walk()), words)


def ask_hint(app: App) -> tuple[str, Cell]:
    """The move that a hint offers at its second stage, and its cell."""
    app.press("h")
    app.find("Show Answer", "button")
    app.press("h")
    move = wait_for(lambda: find_move(app), "a hint")
    row, column = map(int, re.findall(r"(?:row|column) (\d+)", wait_for(app.mines.cursor, "the cursor")))
    return move, (column - 1, row - 1)


def read_odds(app: App) -> dict[Cell, int]:
    return {
        (x, y): int(match[1])
        for y, row in enumerate(app.mines.cells())
        for x, cell in enumerate(row)
        if (match := re.search(r"column \d+, (\d+)% chance of a mine$", cell.name))
    }


def test_first_hint_explains_assistance_and_can_be_declined(player: Player) -> None:
    app = open_board(player.launch(settings={"mines-difficulty": "expert"}))
    app.click("Hint", "button")
    app.click("Cancel", "button")
    app.wait_until_gone("Play With Help?")
    assert not app.shows("Assisted")

    app.press("h")
    app.click("Get Help", "button")
    app.find("Assisted")
    app.find("Show Answer", "button")
    wait_until_equal(lambda: player.settings["assistance-explained"], True)


def test_first_stage_gives_no_answer(player: Player, layout: Layout) -> None:
    app = open_board(player.launch(f"--seed={SEED}", settings=EXPLAINED))
    _move, cell = ask_hint(app)
    answer = app.mines.colours(*cell)[0]
    app.press("Escape", *keys_between(cell, START))
    app.wait_until_gone("Dismiss", "button")
    covered, cursor = app.mines.colours(*cell)[0], app.mines.cursor()
    assert covered != answer

    app.press("h")
    says(app, "^Look at this")
    assert (app.mines.colours(*cell)[0], app.mines.cursor(), find_move(app)) == (covered, cursor, None)
    app.click("Show Answer", "button")
    says(app, "is a mine|is safe|are safe")


def test_trial_goes_a_step_at_a_time(player: Player) -> None:
    app = play_moves(player, 1980, "r40 r60 f33 f57")
    app.press("h")
    for words in [
        "takes a trial",
        "^What if",
        "would have all",
        "would have all",
        "would need",
        "would have all",
        "would need",
        "would have all",
        "would need",
        "^But then",
    ]:
        says(app, words)
        assert find_move(app) is None
        app.click("Next Step", "button")
    says(app, "So it is safe")
    app.find("Reveal It", "button")


def test_hint_goes_through_the_steps_of_a_verdict(player: Player) -> None:
    app = play_moves(player, 7, "r40 r58")
    says(app, "showed that mine.*every step")
    app.press("h")
    says(app, "allows only one mine")
    app.click("Next Step", "button")
    says(app, "^Earlier steps")
    app.press("Escape")
    app.find("Take Back", "button")


def test_chord_on_a_wrong_flag_is_explained_and_taken_back(player: Player, layout: Layout) -> None:
    app = open_board(player.launch(f"--seed={SEED}", settings=EXPLAINED))
    opened = layout.flood([START])
    number = min(c for c in opened if layout.count(c) == 1 and len(layout.neighbours(c) - opened) > 1)
    flag = min(layout.neighbours(number) - opened - layout.mines)
    app.mines.click(*flag, Button.RIGHT)
    app.mines.click(*number)
    says(app, "the crossed flag was wrong")

    far = max(layout.mines - layout.neighbours(number))
    faint = app.mines.colours(*far)[0]
    app.click("Take Back", "button")
    says(app, "The crossed flag is wrong")
    assert app.mines.colours(*far)[0] == faint
    app.click("Unflag It", "button")
    wait_until_equal(app.mines.read, layout.picture(opened))


def test_hint_marks_a_cell_until_escape_and_leaves_the_board_still(player: Player, layout: Layout) -> None:
    app = open_board(player.launch(f"--seed={SEED}", settings=EXPLAINED))
    corner = app.mines.area(0, 0)
    move, cell = ask_hint(app)
    assert (cell in layout.mines) == move.startswith("Flag")
    assert app.mines.area(0, 0) == corner

    marked = app.mines.colours(*cell)[0]
    app.press("Escape")
    app.wait_until_gone(move, "button")
    assert app.mines.colours(*cell)[0] != marked


def test_hints_alone_win_a_no_guessing_board(player: Player) -> None:
    app = player.launch(f"--seed={SEED}", settings=EXPLAINED)
    app.choose("Difficulty", "No Guessing")
    wait_until_equal(lambda: player.settings["mines-board-kind"], "no-guess")
    app.quit()

    app = open_board(player.launch(f"--seed={SEED}", settings=custom_board(6, 6, 5)), (2, 2))
    while "#" in "".join(before := app.mines.read()):
        app.click(ask_hint(app)[0], "button")
        wait_for(lambda before=before: app.mines.read() != before, "the move")
    app.find("You Won")

    app.choose("Difficulty", "No Guessing")
    wait_until_equal(lambda: player.settings["mines-board-kind"], "opening")


@pytest.mark.parametrize("corner", [(0, 0), (15, 29)])
def test_hint_on_a_phone_leaves_its_cell_and_the_controls_in_view(player: Player, corner: Cell) -> None:
    app = player.launch(
        f"--seed={SEED}", settings=EXPLAINED | {"mines-difficulty": "expert"}, size=(360, 660)
    )
    move, cell = ask_hint(open_board(app, corner))

    bar, marked = app.area(app.find(move, "button").parent), app.mines.area(*cell)
    assert bar.y >= marked.y + marked.height or bar.y + bar.height <= marked.y
    assert app.shows("Flag")


def test_odds_are_true_follow_the_moves_and_end_with_the_game(player: Player, layout: Layout) -> None:
    app = open_board(player.launch(f"--seed={SEED}", settings=EXPLAINED))
    app.press("o")
    odds = wait_for(lambda: read_odds(app), "the odds")
    assert set(odds) == set(layout.cells) - layout.flood([START])
    assert {cell for cell in odds if odds[cell] == 100} <= layout.mines
    assert abs(sum(odds.values()) - 100 * len(layout.mines)) <= len(odds)

    safe = min(cell for cell in odds if odds[cell] == 0)
    app.mines.click(*safe)
    wait_until_equal(lambda: set(read_odds(app)), set(odds) - layout.flood([safe]))

    app.press("ctrl+n")
    wait_until_equal(lambda: read_odds(app), {})
    open_board(app)
    assert not read_odds(app)
    assert not app.shows("Assisted")


def test_both_stages_and_the_verdict_are_spoken(
    player: Player, desktop: Desktop, layout: Layout, tmp_path: Path
) -> None:
    (tmp_path / "orca").mkdir()
    with Orca(desktop, tmp_path / "orca") as orca:
        app = open_board(player.launch(f"--seed={SEED}", settings=EXPLAINED))
        app.press("h")
        first = orca.hear("Look at this", "at row", "column", "Count the")
        assert not re.search("Mine:|Safe:", first)

        app.press("h")
        move = wait_for(lambda: find_move(app), "the answer")
        place = wait_for(app.mines.cursor, "the cursor").partition(", ")[2]
        orca.hear("at row", "touches", "Mine" if move.startswith("Flag") else "Safe", place)
        app.mines.click(*min(layout.mines))
        orca.hear("You Hit a Mine", "at row")


def test_verdict_on_a_loss_is_shown_and_is_no_assistance(player: Player) -> None:
    app = player.launch(settings=custom_board(5, 5, 22) | {"mines-board-kind": "classic"})
    for x in range(5):
        app.mines.click(x, 0)
    app.find("You Hit a Mine")
    says(app, "guess|50/50|no need to take|showed that mine")
    assert not app.shows("Assisted")


@pytest.mark.parametrize(
    ("offer", "key", "value"),
    [("Play an Ordinary Board", "mines-board-kind", "opening"), ("Use 20 Mines", "mines-custom-mines", 20)],
)
def test_impossible_board_offers_a_way_out(player: Player, offer: str, key: str, value: object) -> None:
    app = player.launch(settings=custom_board(10, 10, 97) | NO_GUESS, size=(360, 640))
    app.mines.click(*START)
    app.click(offer, "button")
    wait_until_equal(lambda: player.settings[key], value)
    app.wait_until_gone("No Board Found")
    open_board(app)


def test_wait_for_a_board_can_be_cancelled_and_is_off_the_clock(player: Player) -> None:
    app = player.launch(settings=custom_board(255, 255, 30000) | NO_GUESS)
    app.press("Return", "Escape")
    app.press("f")
    wait_until_equal(app.mines.cursor, "Flagged, row 1, column 1")
    assert app.counter("Time") == "0:00"
    assert not app.shows("Cancel", "button")


def test_hint_and_odds_agree(player: Player) -> None:
    app = open_board(player.launch(f"--seed={SEED}", settings=EXPLAINED))
    app.press("o")
    for _ in range(4):
        before = app.mines.read()
        move, cell = ask_hint(app)
        assert wait_for(lambda: read_odds(app), "the odds")[cell] == (100 if move.startswith("Flag") else 0)
        app.click(move, "button")
        wait_for(lambda before=before: app.mines.read() != before, "the move")
