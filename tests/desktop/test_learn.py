# SPDX-License-Identifier: GPL-3.0-or-later
"""The offer of a first lesson, the lessons, and the player's own mistakes."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from harness import App, Button, Player, wait_for, wait_until_equal
from lessons import LESSONS, NEWCOMER, Pupil
from mines_model import Layout
from tiles_model import ARROWS, Game

OFFER = "Two-Minute Lesson"
BOTH_GAMES = pytest.mark.parametrize("game", LESSONS)


def open_lesson(app: App, title: str) -> None:
    app.press("ctrl+l")
    app.click(title, "list item")
    app.find("Example")
    app.wait_until_gone("Lessons")


def hit_a_provable_mine(app: App, build_dir: Path) -> None:
    """The game must be Beginner with seed 7."""
    layout = Layout(build_dir, "9x9/10", 7, (4, 4))
    opened = layout.flood([(4, 4)])
    number = min(c for c in opened if layout.count(c) == len(layout.neighbours(c) - opened) == 1)
    app.mines.click(4, 4)
    app.mines.click(*min(layout.neighbours(number) - opened))
    app.find("You Hit a Mine")


@BOTH_GAMES
def test_the_first_lesson_is_offered_once(player: Player, game: str) -> None:
    app = player.launch(f"--game={game}", settings=NEWCOMER)
    app.find(OFFER)
    app.quit()

    app = player.launch()
    app.find("Hint")
    assert not app.shows(OFFER)


def test_playing_dismisses_the_offer_of_that_game(player: Player) -> None:
    app = player.launch(settings=NEWCOMER)
    app.find(OFFER)
    app.press("F2", "Return")
    app.wait_until_gone(OFFER)

    app.press("alt+2")
    app.click(OFFER)
    app.find(LESSONS["2048"][0])


def test_someone_with_games_is_not_asked(player: Player) -> None:
    app = player.launch()
    app.press("Return")
    wait_for(lambda: app.mines.at(0, 0) == ".", "an opening")
    app.quit()

    app = player.launch(settings=NEWCOMER)
    app.find("Resume")
    assert not app.shows(OFFER)


@BOTH_GAMES
def test_every_lesson_can_be_finished(player: Player, game: str) -> None:
    app = player.launch(f"--game={game}", size=(360, 720))
    open_lesson(app, LESSONS[game][0])
    for title in LESSONS[game]:
        app.find(title)
        assert Pupil(app).finish_lesson() >= 4
        app.press("Return")

    app.find("Lessons")
    app.kill()
    app = player.launch()
    app.press("ctrl+l")
    app.find("Lessons")
    rows = [node for node in app.tree().walk() if node.role == "list item" and node.name in LESSONS[game]]
    assert [row.description() for row in rows] == ["Lesson Complete"] * len(LESSONS[game])


def test_arrow_keys_lead_from_the_daily_to_the_lessons(player: Player) -> None:
    """In a narrow window, Learn opens with the focus on its first row."""
    app = player.launch(size=(360, 720))
    app.press("ctrl+l")
    app.find("Lessons")
    app.press("Down", "Down", "Up", "Down", "Down", "Return")
    app.wait_until_gone("Lessons")
    app.find("Flags")


def test_a_wrong_move_bounces(player: Player) -> None:
    app = player.launch()
    open_lesson(app, "Flags")
    assert Pupil(app).find_answer() == "f"
    board = app.mines.read()

    app.press("Return")
    app.find("Not That Move")
    assert app.mines.read() == board
    app.press("f")
    app.find("Correct")


def test_a_lesson_and_its_board_leave_the_game_in_progress_alone(player: Player) -> None:
    app = player.launch(settings={"mines-difficulty": "expert"})
    app.press("Return")
    board = wait_for(lambda: (rows := app.mines.read())[0][0] == "." and rows, "an opening")

    app.press("F1")
    app.click_at(app.area(app.find("Reveal every safe cell to win", "list item")).centre)
    app.find("Example")
    Pupil(app).finish_lesson()
    app.click("Play a Board")
    app.find("Practice")
    wait_until_equal(app.mines.size, (9, 9))

    app.choose("Difficulty", "Back to Your Game")
    wait_until_equal(app.mines.read, board)
    assert not app.shows("Assisted")


def test_a_lesson_says_that_it_cannot_be_copied(player: Player) -> None:
    app = player.launch()
    open_lesson(app, "Flags")
    app.press("ctrl+c")
    app.find("Only a game or a replay can be saved or copied")


def test_a_hint_leads_to_its_lesson_and_back(player: Player) -> None:
    app = player.launch("--seed=7", settings={"assistance-explained": True})
    app.press("Return", "h")
    app.click("Show Answer")
    app.click("Lesson", "button")
    app.find("Example")
    app.press("Escape")
    app.find("Difficulty")


def test_a_mistake_comes_back_as_a_puzzle(player: Player, build_dir: Path) -> None:
    app = player.launch("--seed=7")
    hit_a_provable_mine(app, build_dir)
    app.click("Fix My Mistake")
    app.find("Your mistake 1 of 1")
    pupil = Pupil(app)
    assert pupil.words[0] == "Reveal a safe cell."
    pupil.solve_drill()
    app.click("Done")
    app.find("You Hit a Mine")

    # It took a hint, so it is still due.
    app.press("ctrl+l")
    app.find("1 puzzle from your games")
    app.click("Your Mistakes", "list item")
    app.click("Lesson", "button")
    app.find("Example")
    app.press("Escape")
    app.find("Lessons")


def test_a_lost_2048_offers_its_mistake(player: Player) -> None:
    app = player.launch("--game=2048", "--seed=7")
    app.press(*Game.new(7).lost().moves)
    app.click("Fix My Mistake")
    app.find("Your mistake 1 of 1")
    pupil = Pupil(app)
    assert not any(text.split()[0] in ARROWS for text in pupil.words)
    pupil.solve_drill()
    app.click("Done")
    app.find("Game Over")


def test_progress_can_be_reset(player: Player) -> None:
    app = player.launch("--game=2048", size=(800, 900))
    open_lesson(app, "Slide and Merge")
    Pupil(app).finish_lesson()
    app.press("Escape")
    app.find("Up Next")
    app.click_at(app.area(app.find("Up Next")).centre, *[Button.WHEEL_DOWN] * 5)
    app.click("Reset Progress…")
    app.click("Reset", "button")
    app.find("Start Here")


def test_the_focus_stays_while_old_games_are_reviewed(player: Player, build_dir: Path) -> None:
    app = player.launch("--seed=7")
    hit_a_provable_mine(app, build_dir)
    app.quit()
    with closing(sqlite3.connect(next(player.home.rglob("games.db")))) as connection:
        connection.executescript("DELETE FROM progress; UPDATE games SET origin = 0, counted = 1")

    app = player.launch()
    app.press("ctrl+l")
    app.find("1 puzzle from your games")
    app.press("Return")
    app.find("Example")
    app.find("Numbers")
