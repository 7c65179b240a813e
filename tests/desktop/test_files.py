# SPDX-License-Identifier: GPL-3.0-or-later
"""Boards and replays on their way in and out: command line, file dialogs, clipboard, and drag and drop."""

import os
import subprocess
from pathlib import Path

import pytest

from harness import App, Button, Player, wait_for, wait_until_equal
from harness.files import (
    answer_file_dialog,
    clipboard_holding,
    enter_path,
    files_held_over,
    read_clipboard,
    showing_file_dialog,
)
from harness.waiting import TIMEOUT, wait_until_steady
from mines_model import Layout

BOARD = "5x3x2\nHHHHM\nHHHHH\nHHHHM\n"
BOARD_ID = "5x3:0,0,u0802"
COVERED = ["#####"] * 3
OPENED = ["...1#", "...2#", "...1#"]
REPLAY = """RawVF_Version: Rev5
Width: 5
Height: 3
Mines: 2
Board:
0000*
00000
0000*
Events:
0.00 lc (8 8)
0.00 lr (8 8)
0.10 lc (72 24)
0.20 lr (72 24)
"""
SEED, START = 7, (4, 4)


def write(player: Player, name: str, text: str) -> Path:
    path = player.home / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    return path


def inspect(build_dir: Path, path: Path) -> dict[str, str]:
    output = subprocess.check_output([build_dir / "src" / "tilenook-cli", "inspect", path], text=True)
    return dict(line.split("=", 1) for line in output.splitlines())


def start_game(player: Player) -> tuple[App, list[str]]:
    app = player.launch(f"--seed={SEED}")
    app.mines.click(*START)
    wait_for(lambda: app.mines.at(*START) == ".", "the first opening")
    return app, app.mines.read()


def alert_text(app: App, heading: str) -> str:
    """Reads an alert and closes it."""
    app.find(heading)
    dialog = next(
        node for node in app.find("Close", "button", near=heading).ancestors() if node.name == heading
    )
    text = "\n".join(node.name for node in dialog.walk() if node.role == "label")
    app.click("Close", "button", near=heading)
    app.wait_until_gone(heading)
    return text


def wait_for_board(app: App) -> None:
    wait_until_equal(app.mines.read, COVERED)


def wait_for_replay(app: App, path: Path) -> None:
    app.find(path.name)


# The command line


def test_board_is_played_and_leaves_the_statistics_alone(player: Player) -> None:
    write(player, "board.mine", BOARD)
    app = player.launch("board.mine")
    wait_for_board(app)
    app.mines.click(0, 0)
    wait_until_equal(app.mines.read, OPENED)
    app.mines.click(4, 1)
    wait_until_equal(lambda: app.mines.at(4, 1), "2")
    app.find("You Won")
    app.press("ctrl+i")
    assert [app.counter(title) for title in ("Played", "Won", "Best time")] == ["0", "0", "–"]


def test_replay_is_watched_and_leaves_the_statistics_alone(player: Player) -> None:
    path = write(player, "won.rawvf", REPLAY)
    app = player.launch(str(path))
    wait_for_replay(app, path)
    app.quit()
    app = player.launch()
    assert app.mines.read() == ["#" * 9] * 9
    app.press("ctrl+i")
    app.find("No Games Yet")


@pytest.mark.parametrize("argument", ["board.mine", "best:1.mine", "URI"])
def test_second_launch_opens_from_its_own_folder_over_a_dialog(player: Player, argument: str) -> None:
    path = write(player, "elsewhere/" + argument.replace("URI", "a b#c.mine"), BOARD)
    app = player.launch()
    app.press("ctrl+comma")
    app.find("Question Marks")
    command = [*player.command, path.as_uri() if argument == "URI" else argument]
    subprocess.run(command, env=player.env, cwd=path.parent, timeout=TIMEOUT, check=True)
    wait_for_board(app)
    app.wait_until_gone("Question Marks")
    app.mines.click(0, 0)
    wait_until_equal(app.mines.read, OPENED)


def test_usage_is_one_file(player: Player) -> None:
    assert "[FILE]" in player.run("--help").stdout.splitlines()[1]
    result = player.run("a.mine", "b.mine")
    assert (result.returncode, result.stderr) == (2, "tilenook: Only one file can be opened at a time\n")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("<b>bold & <i>.mine", BOARD.removesuffix("HM\n"), "ine 4"),
        ("missing.rawvf", None, "No such file"),
        ("x" * 240 + ".evf", "", "empty"),
    ],
    ids=["markup", "missing", "long"],
)
def test_bad_file_is_named_and_changes_nothing(
    player: Player, name: str, text: str | None, cause: str
) -> None:
    app, before = start_game(player)
    player.run(str(player.home / name if text is None else write(player, name, text)))
    alert = alert_text(app, "Could Not Open")
    assert f"“{name}”" in alert
    assert cause in alert
    assert app.mines.read() == before
    assert not app.shows("Game replaced")


def test_replay_shows_a_misstated_result_and_cheat_mode(player: Player) -> None:
    path = write(player, "odd.rawvf", REPLAY.replace("Board:", "Status: lost\nMode: Cheat\nBoard:"))
    app = player.launch(str(path))
    app.find("The file states another result, but its clicks win the game")
    app.find("Assisted · 5 × 3, 2 mines")


def test_name_of_a_replay_is_plain_text(player: Player) -> None:
    path = write(player, "<b>a & b.rawvf", REPLAY)
    wait_for_replay(player.launch(str(path)), path)


@pytest.mark.parametrize("then", ["finish", "open another", "cancel", "quit"])
def test_slow_file(player: Player, then: str) -> None:
    app, before = start_game(player)
    pipe = player.home / "slow.mine"
    os.mkfifo(pipe)
    # Opened for both, it neither waits for the app nor breaks when the app lets go.
    with pipe.open("r+b", buffering=0) as writer:

        def shows_progress() -> bool:
            writer.write(b"\n")
            return app.shows("Opening…")

        player.run(str(pipe))
        wait_for(shows_progress, "a sign of work")
        if then == "quit":
            app.quit()
            return
        if then == "cancel":
            app.click("Cancel", "button")
        elif then == "open another":
            player.run(str(write(player, "other.mine", "4x4x1\nMHHH\nHHHH\nHHHH\nHHHH\n")))
        if then != "finish":
            wait_for(lambda: not shows_progress(), "the first file to be given up")
        writer.write(BOARD.encode())

    app.wait_until_gone("Opening…")
    expected = {"finish": COVERED, "open another": ["####"] * 4, "cancel": before}[then]
    wait_until_equal(lambda: wait_until_steady(app.mines.read, "the board", 0.3), expected)
    assert not app.shows("Could Not Open")


# The file dialogs


@pytest.mark.usefixtures("lenient_file_dialog")
def test_open_dialog(player: Player) -> None:
    app = player.launch()
    answer_file_dialog(app, "ctrl+o", write(player, "board.mine", BOARD))
    wait_for_board(app)


@pytest.mark.parametrize("shortcut", ["ctrl+o", "ctrl+s"])
@pytest.mark.usefixtures("lenient_file_dialog")
def test_file_dialog_can_be_dismissed_or_left_open_at_the_end(player: Player, shortcut: str) -> None:
    app = player.launch()
    window = app.display.focused_window(app.pid)
    with showing_file_dialog(app):
        app.press(shortcut)
    app.press("Escape")
    wait_until_equal(lambda: app.display.focused_window(app.pid), window)
    # An alert would disable the shortcut.
    with showing_file_dialog(app):
        app.press(shortcut)
    app.terminate()


@pytest.mark.parametrize("name", ["game.tilenook", "game.rawvf"])
@pytest.mark.usefixtures("lenient_file_dialog")
def test_saved_game_opens_as_a_replay(player: Player, build_dir: Path, name: str) -> None:
    app, _board = start_game(player)
    answer_file_dialog(app, "ctrl+s", player.home / name)
    app.find(f"Saved as “{name}”")
    facts = inspect(build_dir, player.home / name)
    assert (facts["width"], facts["height"], facts["mines"]) == ("9", "9", "10")
    player.run(str(player.home / name))
    wait_for_replay(app, player.home / name)


@pytest.mark.usefixtures("lenient_file_dialog")
def test_2048_is_saved_only_in_our_own_format(player: Player) -> None:
    app = player.launch("--game=2048", f"--seed={SEED}")
    app.press("Left", "Down", "Right")
    answer_file_dialog(app, "ctrl+s", player.home / "tiles.rawvf")
    assert "“tiles.rawvf”" in alert_text(app, "Could Not Save")
    assert not (player.home / "tiles.rawvf").exists()

    answer_file_dialog(app, "ctrl+s", player.home / "tiles")
    app.find("Saved as “tiles”")
    assert (player.home / "tiles").read_text().startswith("tilenook ")


@pytest.mark.usefixtures("lenient_file_dialog")
def test_history_is_exported(player: Player) -> None:
    app, _board = start_game(player)
    app.press("ctrl+n", "ctrl+i")
    with showing_file_dialog(app):
        app.choose("Statistics Menu", "Export to CSV…")
    enter_path(app, player.home / "history.csv")
    assert "1 game was written to “history.csv”." in alert_text(app, "Export Finished")
    assert len((player.home / "history.csv").read_text().splitlines()) == 2


# The clipboard


def test_copied_board_pastes_back_with_its_first_cell(player: Player, build_dir: Path) -> None:
    app, opened = start_game(player)
    app.press("ctrl+c")
    app.find("Board copied")
    layout = Layout(build_dir, "9x9/10", SEED, START)
    bits = "".join(str(int(cell in layout.mines)) for cell in layout.cells) + "000"
    assert read_clipboard(player) == f"9x9:4,4,u{int(bits, 2):021x}"

    app.press("ctrl+v")
    wait_until_equal(app.mines.read, ["#" * 9] * 9)
    app.mines.click(*START)
    wait_until_equal(app.mines.read, opened)


def test_copy_says_why_it_cannot(player: Player) -> None:
    app = player.launch("--game=mines")
    with clipboard_holding(player, "kept"):
        app.press("ctrl+c")
        app.find("No mines to copy until a cell is opened")
        assert read_clipboard(player) == "kept"


def test_paste_takes_only_a_board(player: Player) -> None:
    app, before = start_game(player)
    app.press("ctrl+v")
    assert "no text" in alert_text(app, "Could Not Paste a Board")
    with clipboard_holding(player, "<b>hello"):
        app.press("ctrl+v")
        assert "holds no board" in alert_text(app, "Could Not Paste a Board")
    assert app.mines.read() == before

    with clipboard_holding(player, f"\n \u00a0{BOARD_ID[:-2]}\r\n{BOARD_ID[-2:]}\u200b\t\n"):
        app.press("ctrl+v")
        wait_for_board(app)
    app.mines.click(0, 0)
    wait_until_equal(app.mines.read, OPENED)


@pytest.mark.parametrize("text", [f"Try file:///mines.html#{BOARD_ID}, a hard one", "....*\n.....\n....*"])
def test_paste_takes_a_link_or_rows(player: Player, text: str) -> None:
    app = player.launch()
    with clipboard_holding(player, text):
        app.press("ctrl+v")
        wait_for_board(app)
    app.mines.click(0, 0)
    wait_until_equal(app.mines.read, OPENED)


def test_paste_takes_a_copied_file(player: Player) -> None:
    app = player.launch()
    with clipboard_holding(player, write(player, "board.mine", BOARD)):
        # The app learns what the clipboard offers a moment later, which a still screen allows for.
        app.screenshot()
        app.press("ctrl+v")
        wait_for_board(app)


def test_paste_takes_a_replay(player: Player) -> None:
    app = player.launch()
    with clipboard_holding(player, REPLAY):
        app.press("ctrl+v")
        wait_for_replay(app, Path("Pasted Replay"))


def test_entries_in_a_dialog_keep_their_keys(player: Player) -> None:
    app = player.launch()
    app.choose("Difficulty", "Custom…")
    app.click("Width", "spin button")
    with clipboard_holding(player, "23"):
        app.press("ctrl+a", "ctrl+v")
        app.screenshot()
        app.press("ctrl+a", "ctrl+x", "ctrl+v")
        app.screenshot()
    app.press("ctrl+a", "ctrl+c")
    wait_until_equal(lambda: read_clipboard(player), "23")
    assert not app.shows("Could Not Paste a Board")


# Drag and drop


def test_dropped_file_opens(player: Player) -> None:
    app = player.launch()
    with files_held_over(player, app, write(player, "board.mine", BOARD)):
        app.display.button(Button.LEFT, down=False)
        wait_for_board(app)
    app.wait_until_gone("Drop to Open")


def test_hint_goes_with_the_drag_and_two_files_are_refused(player: Player) -> None:
    app = player.launch()
    middle = app.window_area().centre.offset(0, 100)
    with files_held_over(player, app, write(player, "a.mine", BOARD), write(player, "b.mine", BOARD)):
        app.display.move_pointer(middle._replace(x=5))
        app.wait_until_gone("Drop to Open")
        app.display.move_pointer(middle)
        app.find("Drop to Open")
        app.display.button(Button.LEFT, down=False)
        app.find("Only one file can be opened at a time")
    assert app.mines.size() == (9, 9)


def test_pasting_the_board_in_play_gives_its_mines_away(player: Player) -> None:
    app = player.launch(settings={"mines-difficulty": "expert"})
    app.press("Return", "ctrl+c")
    app.click("Continue", "button")
    app.find("Board copied")
    opened = app.mines.read()

    app.press("ctrl+v")
    app.click("Restore")
    wait_until_equal(app.mines.read, opened)
    assert app.shows("Assisted")
