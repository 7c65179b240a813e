# SPDX-License-Identifier: GPL-3.0-or-later
"""Watching and reviewing a game. A replay has a board of its own, so boards are looked up afresh."""

from pathlib import Path

from harness import App, Player, wait_for, wait_until_equal
from harness.boards import Minefield, TileBoard
from mines_model import Layout
from tiles_model import Game

SEED = 7
START = (4, 4)

# The second move guesses, although a 1 proves other cells safe. The third opens a provable mine.
CARELESS = """tilenook 1
game mines
player <b>Zoë</b> & co
width 6
height 4
mines 4
board
....*.
..*...
....*.
.....*
moves 3
0.000 reveal 0,3
1.000 reveal 5,0
2.000 reveal 2,1
end
"""


def stop_at_start(app: App) -> None:
    app.find("Back", "button")
    app.press("Home")
    app.find("Play", "button")
    wait_until_equal(lambda: app.counter("Move"), "0")


def lose_mines(player: Player, build_dir: Path) -> tuple[App, Layout]:
    layout = Layout(build_dir, "9x9/10", SEED, START)
    app = player.launch(f"--seed={SEED}")
    app.mines.click(*START)
    app.mines.click(*min(layout.mines))
    app.find("You Hit a Mine")
    return app, layout


def test_a_review_waits_behind_learn_until_a_daily_is_chosen(player: Player, build_dir: Path) -> None:
    app, _ = lose_mines(player, build_dir)
    app.press("ctrl+e")
    app.find("Next Guess or Mistake")
    app.press("ctrl+l")
    app.find("Lessons")
    app.press("Escape")
    app.wait_until_gone("Lessons")
    app.press("Home")
    wait_until_equal(lambda: app.counter("Move"), "0")

    app.press("ctrl+l")
    app.click("Play Today\N{RIGHT SINGLE QUOTATION MARK}s Daily")
    app.wait_until_gone("Next Guess or Mistake")
    app.find("Daily")


def test_a_review_opens_at_the_fatal_move_and_plays_on_and_steps_back(
    player: Player, build_dir: Path
) -> None:
    app, layout = lose_mines(player, build_dir)
    lost = Minefield(app).read()
    app.press("ctrl+e")
    app.find("Next Guess or Mistake")
    assert (app.counter("Move"), Minefield(app).read()) == ("1", layout.picture(layout.flood([START])))
    app.press("space")
    wait_until_equal(lambda: (app.counter("Move"), Minefield(app).read()), ("2", lost))

    app.click("Previous Move")
    wait_until_equal(Minefield(app).read, layout.picture(layout.flood([START])))
    app.press("Left")
    wait_until_equal(Minefield(app).read, layout.picture(set()))

    # A replay's board takes no moves.
    Minefield(app).click(0, 0)
    app.press("Return", "f", "Right")
    wait_until_equal(Minefield(app).read, layout.picture(layout.flood([START])))

    app.press("Escape")
    app.find("You Hit a Mine")
    assert Minefield(app).read() == lost


def test_play_from_here_starts_a_practice_game(player: Player, build_dir: Path) -> None:
    app, layout = lose_mines(player, build_dir)
    app.press("ctrl+e")
    stop_at_start(app)
    app.press("Right")
    app.click("Play From Here", "button")
    app.find("Practice")

    opened = layout.flood([START])
    safe = min(layout.safe - opened)
    app.mines.click(*safe)
    wait_until_equal(Minefield(app).read, layout.picture(opened | layout.flood([safe])))


def test_review_jumps_between_mistakes_and_explains_them(player: Player) -> None:
    (player.home / "careless.tilenook").write_text(CARELESS)
    app = player.launch("careless.tilenook")
    app.find("6 × 4, 4 mines · <b>Zoë</b> & co")
    stop_at_start(app)

    def explains(start: str) -> bool:
        return any(node.name.startswith(start) for node in app.tree().walk())

    app.click("Next Guess or Mistake")
    wait_for(lambda: explains("There was no need to take"), "the needless guess")
    assert app.counter("Move") == "1"
    app.press("Page_Down")
    wait_for(lambda: explains("The numbers showed that mine"), "the provable mine")
    assert app.counter("Move") == "2"
    app.press("Page_Up")
    wait_until_equal(lambda: app.counter("Move"), "1")


def test_2048_seeks_by_key_and_scrubber(player: Player) -> None:
    game = Game.new(SEED).lost()
    app = player.launch("--game=2048", f"--seed={SEED}")
    app.press(*game.moves)
    app.click("Review")
    stop_at_start(app)
    assert TileBoard(app).read() == Game.new(SEED).tiles

    app.click_at(app.area(app.find("Move", "slider")).centre.offset(20, 0))
    position = int(wait_for(lambda: app.counter("Move") != "0" and app.counter("Move"), "a seek"))
    assert len(game.moves) / 3 < position < len(game.moves)
    assert TileBoard(app).read() == Game.new(SEED).play(game.moves[:position]).tiles

    app.press(*["Up"] * 5, "space")
    wait_until_equal(TileBoard(app).read, game.tiles)
    assert app.counter("Score") == f"{game.score:,}"


def test_2048_review_opens_at_the_turning_point_and_judges_any_move(player: Player) -> None:
    game = Game.new(SEED).lost()
    app = player.launch("--game=2048", f"--seed={SEED}")
    app.press(*game.moves, "ctrl+e")
    app.find("Show Me", "button")
    turning_point = int(app.counter("Move"))
    app.find(f"{game.moves[turning_point]} was the turning point")
    assert any(node.name.startswith("Accuracy ") for node in app.tree().walk())

    app.press("Home", "Right")
    heading = f"{game.moves[1]} was "
    wait_for(lambda: any(node.name.startswith(heading) for node in app.tree().walk()), "a verdict")
    assert app.counter("Move") == "1"


def test_watching_from_the_history_leaves_the_game_in_progress_alone(player: Player) -> None:
    app = player.launch("--game=2048")
    app.press(*["Left", "Up", "Right", "Down"] * 3, "ctrl+i")
    app.click("History")
    app.click("Review")
    app.press("End")
    app.find("Play", "button")
    tiles, score = TileBoard(app).read(), app.counter("Score")
    stop_at_start(app)

    app.click("Back")
    app.find("Review")
    app.press("Escape")
    app.wait_until_gone("Review")
    wait_until_equal(TileBoard(app).read, tiles)
    assert app.counter("Score") == score
    assert not app.shows("Assisted")


def test_focus_returns_to_the_2048_result(player: Player) -> None:
    app = player.launch("--game=2048", f"--seed={SEED}")
    app.press(*Game.new(SEED).lost().moves, "ctrl+e")
    app.find("Back", "button")
    app.press("Escape")
    app.find("Game Over")
    app.press("Return")
    wait_until_equal(lambda: app.counter("Score"), "0")
