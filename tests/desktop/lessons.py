# SPDX-License-Identifier: GPL-3.0-or-later
"""A pupil who gets through any drill by asking for its answer. Drills are fresh, so none is known."""

from harness import App, wait_for
from tiles_model import ARROWS

NEWCOMER = {"mines-lesson-offered": False, "tiles-lesson-offered": False}
LESSONS = {
    "mines": [
        "Numbers",
        "Flags",
        "Safe Cells and Chords",
        "Known Mines",
        "The 1-1 Pattern",
        "The 1-2 Pattern",
        "1-2-1 and 1-2-2-1",
        "Holes and Triangles",
        "Corners",
        "Counting Mines",
        "Guessing Well",
    ],
    "2048": [
        "Slide and Merge",
        "Keep a Corner",
        "Lock the Row",
        "Build the Chain",
        "Don’t Get Forced",
        "Recover the Corner",
        "Finish a Big Tile",
    ],
}


class Pupil:
    """Make one for each lesson, as it opens. It reads only the message, as the whole window would be slow."""

    def __init__(self, app: App) -> None:
        self._app = app
        button = wait_for(
            lambda: app.find_all("Next", "button") or app.find_all("Hint", "button"), "a drill"
        )[0]
        self._message = button.parent.parent
        self._is_mines = app.shows("Minefield")
        self.words = self._read()

    def _read(self) -> list[str]:
        self._app.check_health()
        return [node.name for node in self._app.accessibility.tree(self._message.address).walk() if node.name]

    def press(self, key: str) -> None:
        """Presses a key that changes the message. The second reading can't catch it half changed."""
        self._app.press(key)
        wait_for(lambda: self._read() != self.words, f"a change from {self.words}")
        self.words = wait_for(self._read, "the message")

    def find_answer(self) -> str:
        """Has the drill explained to its end, and returns the key that makes the move."""
        while {"Hint", "Next Step", "Next"} & set(self.words):
            self.press("ctrl+h")
        if self._is_mines:
            return "f" if self.words[0].startswith("Flag a") else "Return"
        return next(word for text in self.words if (word := text.split()[0]) in ARROWS)

    def solve_drill(self) -> None:
        while self.words[0] not in {"Correct", "Lesson Complete"}:
            self.press(self.find_answer())
            assert "Not That Move" not in self.words

    def finish_lesson(self) -> int:
        """Returns how many drills there were, with the example."""
        count = 1
        self.solve_drill()
        while "Lesson Complete" not in self.words:
            self.press("Return")
            self.solve_drill()
            count += 1
        return count
