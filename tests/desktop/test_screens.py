# SPDX-License-Identifier: GPL-3.0-or-later
"""Small, large, scaled and mirrored windows; zoom; motion."""

import time

import pytest

from harness import App, Button, Player, wait_for, wait_until_equal
from harness.display import Rect
from mines_model import custom_board
from tiles_model import Game

SIZES = [(360, 294), (360, 640), (640, 360), (1024, 600), (1920, 1080)]
EXPERT = {"mines-difficulty": "expert"}


def contains(outer: Rect, inner: Rect) -> bool:
    left, top, right, bottom = outer.corners
    return left <= inner.x and top <= inner.y and inner.corners[2] <= right and inner.corners[3] <= bottom


def assert_fits(app: App, *names: str) -> None:
    for name in names:
        assert contains(app.window_area(), app.area(app.find(name))), name


@pytest.mark.parametrize("text_scale", [1, 1.5])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_both_games_fit_to_their_end(player: Player, size: tuple[int, int], text_scale: float) -> None:
    app = player.launch("--seed=7", size=size, text_scale=text_scale, settings=custom_board(6, 6, 35))
    assert app.window_area()[2:] == size
    board = app.mines.area(5, 5)
    assert contains(app.area(app.mines.grid()), board)
    assert_fits(app, "Difficulty", "Mines: 35", "Main Menu")
    app.press("Return")
    assert_fits(app, "You Won")
    # Only the least of windows has no room for a result.
    assert app.mines.area(5, 5) == board or size == SIZES[0] or text_scale > 1

    assert player.run("--game=2048", "--seed=7").returncode == 0
    assert contains(app.window_area(), app.tiles.area(3, 3))
    app.press(*Game.new(7).lost().moves)
    assert_fits(app, "Game Over", "Try Again")


@pytest.mark.parametrize(("size", "grid"), [((360, 640), (16, 30)), ((640, 360), (30, 16))], ids=str)
def test_expert_is_whole_on_a_phone(player: Player, size: tuple[int, int], grid: tuple[int, int]) -> None:
    app = player.launch(size=size, settings=EXPERT)
    wait_until_equal(app.mines.size, grid)
    last = app.mines.area(grid[0] - 1, grid[1] - 1)
    assert contains(app.area(app.mines.grid()), last)
    assert last.width >= 16


def test_turning_the_window_turns_the_game(player: Player) -> None:
    app = player.launch("--seed=7", size=(900, 600), settings=EXPERT)
    app.mines.click(3, 2)
    wide = wait_for(lambda: (rows := app.mines.read())[2][3] == "." and rows, "an opening")
    app.resize(400, 800)
    wait_until_equal(app.mines.read, ["".join(column) for column in zip(*reversed(wide), strict=True)])


def test_boards_do_not_mirror(player: Player) -> None:
    app = player.launch("--seed=7", env={"GTK_DEBUG": "invert-text-dir"})
    assert app.area(app.find("Difficulty")).x > app.area(app.find("Mines: 10")).x
    assert app.mines.area(0, 0).x < app.mines.area(8, 0).x
    app.press("Right", "f")
    app.mines.click(8, 0, Button.RIGHT)
    wait_until_equal(lambda: app.mines.read()[0], "#F######F")

    assert player.run("--game=2048", "--seed=7").returncode == 0
    assert app.tiles.area(0, 0).x < app.tiles.area(3, 0).x
    app.press("Left", "Up")
    wait_until_equal(app.tiles.read, Game.new(7).play(["Left", "Up"]).tiles)


def test_high_contrast_outlines_the_cells(player: Player) -> None:
    def darkest(*, high_contrast: bool) -> int:
        app = player.launch(high_contrast=high_contrast)
        colours = app.mines.colours(4, 4)
        app.quit()
        return min(map(sum, colours))

    assert darkest(high_contrast=True) < darkest(high_contrast=False) / 2


def test_keys_and_wheel_zoom(player: Player) -> None:
    app = player.launch()
    fitted = app.mines.area(4, 4)

    def width() -> int:
        return app.mines.area(4, 4).width

    app.press("ctrl+equal")
    wait_for(lambda: width() > fitted.width, "larger cells")
    app.press("ctrl+minus", "ctrl+minus")
    wait_for(lambda: width() < fitted.width, "smaller cells")
    app.press("ctrl+0")
    wait_until_equal(width, fitted.width)

    app.display.key("Control_L", down=True)
    for _ in range(3):
        app.click_at(fitted.centre, Button.WHEEL_UP)
    wait_for(lambda: width() > 1.8 * fitted.width, "much larger cells")
    assert abs(app.mines.area(4, 4).centre.y - fitted.centre.y) < 5


def test_huge_board_scrolls(player: Player) -> None:
    app = player.launch(settings=custom_board(255, 255, 9000))
    before = app.mines.area(5, 5)
    assert before.width >= 20
    app.click_at(before.centre, Button.WHEEL_DOWN)
    wait_for(lambda: app.mines.area(5, 5).y < before.y, "the board to scroll")


def count_pictures_while_undoing(app: App, rounds: int, enough: int) -> int:
    area = app.area(app.tiles.grid())
    app.press("Left")
    app.screenshot()
    pictures = set()
    for keys in ["ctrl+z", "ctrl+shift+z"] * rounds:
        app.press(keys)
        until = time.monotonic() + 0.1
        while time.monotonic() < until:
            pictures.add(app.display.capture(area).tobytes())
        if len(pictures) >= enough:
            break
    return len(pictures)


def test_tiles_slide(player: Player) -> None:
    """T14"""
    app = player.launch("--game=2048", "--seed=7", size=(360, 500), animations=True)
    assert count_pictures_while_undoing(app, 100, 12) >= 12


def test_nothing_slides_with_animations_off(player: Player) -> None:
    app = player.launch("--game=2048", "--seed=7", size=(360, 500), animations=False)
    # Before and after, and the odd frame caught while it is drawn.
    assert count_pictures_while_undoing(app, 8, 12) <= 5


def test_long_numbers_fit_their_tiles_with_large_text(player: Player) -> None:
    rows = "16384 131072 0\n0 0 0\n0 0 0"
    (player.home / "big.tilenook").write_text(f"tilenook 1\ngame 2048\nsize 3\nboard\n{rows}\nend\n")
    app = player.launch("big.tilenook", size=(360, 400), text_scale=1.5)
    wait_until_equal(lambda: app.tiles.read()[:2], (16384, 131072))
    app.screenshot()

    for x in range(2):
        tile = app.display.capture(app.tiles.area(x, 0))
        left, right = (
            tile.crop((edge, tile.height // 4, edge + 2, tile.height * 3 // 4))
            for edge in (1, tile.width - 3)
        )
        assert len(tile.getcolors(tile.width * tile.height)) > 10
        assert len(left.getcolors()) == len(right.getcolors()) == 1
