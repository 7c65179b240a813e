# SPDX-License-Identifier: GPL-3.0-or-later
"""The daily boards and their calendar."""

import re
import subprocess
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

from harness import App, Player, wait_for, wait_until_equal
from harness.accessibility import State
from harness.files import read_clipboard
from mines_model import Cell, keys_between
from tiles_model import Game

PHONE = (360, 640)


@pytest.fixture
def today(player: Player) -> date:
    """Puts the player where it is about noon, so that no test meets midnight."""
    now = datetime.now(UTC)
    player.env["TZ"] = f"NOON{now.hour - 12:+}"
    return now.date()


def print_daily(build_dir: Path, game: str, day: date) -> str:
    command = [build_dir / "src" / "tilenook-cli", "daily", game, f"--date={day}"]
    return subprocess.check_output(command, text=True)


def find_cells(build_dir: Path, day: date, symbol: str) -> list[Cell]:
    rows = print_daily(build_dir, "mines", day).partition("board\n")[2].split()[:-1]
    return [(x, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter == symbol]


def daily_2048(build_dir: Path, day: date) -> Game:
    return Game.new(int(re.search(r"seed (\d+)", print_daily(build_dir, "2048", day))[1]), 3)


def make_table(player: Player, build_dir: Path) -> None:
    """On a busy machine, the app would take longer over the table of exact chances than a test waits."""
    command = [build_dir / "src" / "tilenook-cli", "2048", "analyze", "--effort=exact"]
    subprocess.run(command, input=b"2,2,0,0,0,0,0,0,0\n", env=player.env, capture_output=True, check=True)


def begin(app: App) -> list[str]:
    app.press("Return")
    wait_for(lambda: "." in "".join(app.mines.read()), "an opening")
    return app.mines.read()


def clear(app: App, build_dir: Path, day: date) -> None:
    (cursor,) = find_cells(build_dir, day, "S")
    picture = begin(app)
    for x, y in find_cells(build_dir, day, "."):
        if picture[y][x] == "#":
            app.press(*keys_between(cursor, (x, y)), "Return")
            cursor = (x, y)
    app.find("You Won")


def find_text(app: App, pattern: str) -> re.Match[str]:
    def search() -> re.Match[str] | None:
        return re.search(pattern, "\n".join(node.name for node in app.tree().walk()))

    return wait_for(search, pattern)


def name(day: date, result: str = "") -> str:
    return f"{day:%A, %B} {day.day}" + (f", {result}" if result else "")


def open_calendar(app: App, today: date) -> None:
    app.press("ctrl+l")
    app.click("Calendar", "button")
    wait_for(lambda: focused_day(app).startswith(name(today)), "the focus on today")


def focused_day(app: App) -> str:
    days = (node for node in app.tree().walk() if node.role == "toggle button")
    return next((node.name for node in days if node.has(State.FOCUSED)), "")


def test_minefield_is_won_beside_the_game_in_progress(player: Player, build_dir: Path, today: date) -> None:
    app = player.launch("--seed=7")
    waiting = begin(app)
    app.choose("Difficulty", "Daily")
    app.find(f"{today:%b} {today.day}")
    clear(app, build_dir, today)

    app.click("Copy Result", "button")
    app.find("Result copied")
    lines = rf"Tilenook Daily {today}\nMinesweeper · \w+ · \d+ . \d+\nCleared in \d+:\d\d\.\d\d"
    assert re.fullmatch(lines, read_clipboard(player))

    app.click("Back to Your Game", "button")
    app.click("Resume", "button")
    wait_until_equal(app.mines.read, waiting)
    assert player.settings["mines-difficulty"] == "beginner"
    assert not player.settings["mines-best-times"]

    app.choose("Difficulty", "Daily")
    app.find("Practice")
    find_text(app, "Your first attempt: Cleared in")


def test_2048_resumes_after_a_kill_and_gets_its_accuracy(
    player: Player, build_dir: Path, today: date
) -> None:
    start = daily_2048(build_dir, today)
    lost = start.lost()
    make_table(player, build_dir)
    waiting = Game.new(7).play(["Left", "Up"])
    app = player.launch("--game=2048", "--seed=7", size=PHONE)
    app.press("Left", "Up")
    app.choose("Board Size", "Daily")
    wait_until_equal(app.tiles.read, start.tiles)
    app.press(*lost.moves[:5])
    wait_until_equal(app.tiles.read, start.play(lost.moves[:5]).tiles)

    app.kill()
    app = player.launch()
    app.find("Daily")
    app.press(*lost.moves[5:])
    accuracy = find_text(app, r"Accuracy \d+%")[0]
    app.click("Copy Result", "button")
    app.find("Result copied")
    result = f"Score {lost.score}, top tile {max(lost.tiles)} · {accuracy}"
    assert read_clipboard(player).splitlines()[2] == result

    app.click("Try Again", "button")
    wait_until_equal(app.tiles.read, start.tiles)
    app.find(f"Your first attempt: {result}")
    app.choose("Board Size", "4 \N{MULTIPLICATION SIGN} 4")
    wait_until_equal(app.tiles.read, waiting.tiles)
    assert player.settings["tiles-size"] == 4


def test_calendar_plays_a_past_day_by_keyboard(player: Player, build_dir: Path, today: date) -> None:
    past = today - timedelta(days=36)
    app = player.launch(size=PHONE)
    open_calendar(app, today)
    app.press("Right", "Down", "Page_Down", "Left", *["Up"] * 5)
    wait_until_equal(lambda: focused_day(app), name(past, "Not played"))
    app.press("Tab", "Return")
    app.wait_until_gone("Calendar")

    app.find(f"{past:%b} {past.day}")
    begin(app)
    app.mines.click(*find_cells(build_dir, past, "*")[0])
    app.find("You Hit a Mine")
    app.click("Take Back", "button")
    app.find("Practice")

    open_calendar(app, today)
    app.press("Left", *["Up"] * 5)
    result = find_text(app, name(past, r"(Hit a mine with \d+% cleared)"))[1]
    app.click("Copy Result", "button")
    app.find("Copied", "button")
    assert read_clipboard(player).splitlines()[::2] == [f"Tilenook Daily {past}", result]
    app.quit()


def test_learn_plays_and_resumes_todays(player: Player, build_dir: Path, today: date) -> None:
    start = daily_2048(build_dir, today)
    played = start.successors()[0]
    app = player.launch("--game=2048")
    app.press("ctrl+l")
    find_text(app, "Not played")
    app.click("Play Today\N{RIGHT SINGLE QUOTATION MARK}s Daily")
    app.wait_until_gone("Calendar")
    app.press(*played.moves)
    wait_until_equal(app.tiles.read, played.tiles)
    app.press("ctrl+n")
    wait_until_equal(app.tiles.size, (4, 4))

    open_calendar(app, today)
    app.click("Previous Month", "button")
    app.wait_until_gone(name(today, "In progress"))
    app.click("Next Month", "button")
    app.click(name(today, "In progress"))
    app.click("Resume", "button")
    wait_until_equal(app.tiles.read, played.tiles)
