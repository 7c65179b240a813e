# SPDX-License-Identifier: GPL-3.0-or-later
"""What a player does with the installed Flatpak. The screenshots go to _build/flatpak-journey."""

import pytest

from harness import Button, wait_for, wait_until_equal
from installation import APP_ID, Shell, ShellApp


def launch_from_grid(shell: Shell) -> ShellApp:
    shell.open_app_grid()
    shell.click("Tilenook")
    return shell.wait_for_app()


def test_difficulty_and_best_score_outlast_a_restart(shell: Shell) -> None:
    shell.open_app_grid()
    shell.find("Tilenook")
    shell.screenshot("1-app-grid")
    shell.click("Tilenook")
    app = shell.wait_for_app()
    assert app.mines.size() == (9, 9)
    assert shell.display.ask("focusedWindow")["app"] == {
        "id": f"{APP_ID}.desktop",
        "name": "Tilenook",
        "icon": APP_ID,
        "windows": 1,
    }

    app.choose("Main Menu", "Preferences")
    app.find("Question Marks")
    app.choose("Difficulty", "Expert")
    shell.screenshot("2-preferences")
    app.press("Escape")
    app.wait_until_gone("Question Marks")
    assert app.mines.size() == (30, 16)
    app.mines.click(15, 8)
    shell.screenshot("3-expert")

    app.click("2048", "page tab")
    app.tiles.grid()
    app.press(*["Left", "Down", "Right", "Down"] * 5)
    shell.screenshot("4-2048")
    score = app.counter("Score")
    assert int(score) > 0
    app.quit()

    app = launch_from_grid(shell)
    assert app.counter("Best") == score
    app.click("Minesweeper", "page tab")
    app.click("Resume", "button")
    assert app.mines.size() == (30, 16)
    shell.screenshot("5-relaunched")


@pytest.mark.parametrize("term", ["mines", "minesweeper", "2048"])
def test_search_finds_the_app(shell: Shell, term: str) -> None:
    shell.search(term)
    wait_until_equal(lambda: shell.display.evaluate("Main.overview.searchEntry.text"), term)
    shell.find("Tilenook")
    shell.screenshot(f"search-{term}")
    shell.click("Tilenook")
    assert shell.wait_for_app().mines.size() == (9, 9)


@pytest.mark.parametrize("games", [("2048", "Minesweeper"), ("Minesweeper", "2048")], ids="-then-".join)
def test_desktop_actions_open_their_game_whether_or_not_the_app_runs(shell: Shell, games: list[str]) -> None:
    processes = set()
    for game in games:
        shell.open_app_grid()
        shell.click("Tilenook", Button.RIGHT)
        shell.click(game)
        app = shell.wait_for_app()
        wait_for((app.tiles if game == "2048" else app.mines).grid, game)
        processes.add(app.pid)
    assert len(processes) == 1
