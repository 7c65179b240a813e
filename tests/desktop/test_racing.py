# SPDX-License-Identifier: GPL-3.0-or-later
"""The figures of results and replays for players who race, and the splits of 2048."""

from pathlib import Path

from harness import App, Button, Player, wait_for, wait_until_equal
from mines_model import Layout, custom_board
from tiles_model import Game

SEED = 7

# Every other cell of the first row is a mine. The third reveal comes late.
REPLAY = """tilenook 1
game mines
width 12
height 1
mines 6
board
.*.*.*.*.*.*
moves
{moves}
end
"""
WAITS_MS = [0, 500, 4000, 500, 500, 500]


def names(app: App) -> list[str]:
    return [node.name for node in app.tree().walk()]


def find_starting(app: App, start: str) -> str:
    return wait_for(lambda: next((name for name in names(app) if name.startswith(start)), None), start)


def test_loss_gives_each_kind_of_click_and_an_estimate(player: Player, build_dir: Path) -> None:
    layout = Layout(build_dir, "9x9/10", SEED, (4, 4))
    flagged, fatal, *_ = sorted(layout.mines)
    app = player.launch(f"--seed={SEED}")
    app.mines.click(4, 4)
    app.mines.click(*flagged, Button.RIGHT)
    app.mines.click(4, 4, Button.MIDDLE)
    app.mines.click(*fatal)
    app.click("Details")
    assert [app.counter(title) for title in ("Left clicks", "Right clicks", "Chords")] == ["2", "1", "1"]
    assert app.counter("Estimated time") > "0:00.00"


def test_win_gives_the_gap_to_the_best(player: Player) -> None:
    app = player.launch(settings=custom_board(4, 4, 15) | {"mines-best-times": {"4x4/15/opening": 2500}})
    app.press("Return")
    app.click("Details")
    assert app.counter("Gap to best") == "−0:02.50"  # noqa: RUF001


def test_replay_shows_speed_odds_and_lost_time(player: Player) -> None:
    path = player.home / "slow.tilenook"
    times = [sum(WAITS_MS[: move + 1]) for move in range(len(WAITS_MS))]
    path.write_text(
        REPLAY.format(moves="\n".join(f"{time / 1000:.3f} reveal {2 * i},0" for i, time in enumerate(times)))
    )
    app = player.launch(str(path))
    app.find("Time Lost")
    app.press("End")
    wait_until_equal(
        lambda: [app.counter(title) for title in ("3BV", "3BV/s", "Clicks")], ["6/6", "1.00", "6"]
    )

    app.choose("Time Lost", "4.0 s at 0:00, with 1 click")
    wait_until_equal(lambda: app.counter("3BV"), "2/6")
    app.click("Odds")
    wait_for(lambda: "100% chance of a mine" in app.mines.cells()[0][1].name, "the odds")
    assert app.counter("Elsewhere") == "50%"

    app.choose("Replay Menu", "Speed and Odds")
    app.wait_until_gone("Time Lost")
    wait_for(lambda: "chance" not in app.mines.cells()[0][1].name, "the odds to go")
    app.quit()


def test_2048_shows_its_moves_and_its_replay_jumps_to_a_split(player: Player) -> None:
    game = Game.new(SEED).won(128)
    app = player.launch("--game=2048", f"--seed={SEED}", settings={"tiles-show-clock": True})
    app.press(*game.moves)
    clock = find_starting(app, f"{len(game.moves)} moves\n")
    wait_for(lambda: clock not in names(app), "the clock to tick")
    app.click("Splits")
    assert find_starting(app, "128 at ").endswith(f"move {len(game.moves)}")

    app.press("Escape", "Left", "Up", "Right", "Down", "ctrl+e", "Home")
    wait_until_equal(lambda: app.counter("Move"), "0")
    app.click("Splits")
    find_starting(app, "128 at ")
    app.press("Return")
    wait_until_equal(lambda: app.counter("Move"), str(len(game.moves)))
