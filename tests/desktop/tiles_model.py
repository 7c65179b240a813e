# SPDX-License-Identifier: GPL-3.0-or-later
"""A second 2048, which foresees the app's seeded games and finds keys that win or lose them.

The spawns mirror src/core/tn-random.c and src/2048/tn-2048-grid.c, and must change with them.
"""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Iterable
from dataclasses import dataclass, field

ARROWS = ("Up", "Left", "Down", "Right")
MASK = 2**64 - 1
BEAM_WIDTHS = 12, 120, 1200

type Tiles = tuple[int, ...]


class SplitMix:
    def __init__(self, state: int) -> None:
        self.state = state

    def next(self) -> int:
        bits = self.state = (self.state + 0x9E3779B97F4A7C15) & MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MASK
        return bits ^ bits >> 31

    def below(self, bound: int) -> int:
        while True:
            number, remainder = divmod((self.next() >> 32) * bound, 2**32)
            if remainder >= 2**32 % bound:
                return number


def spawn(tiles: Tiles, random: SplitMix) -> Tiles:
    value = 4 if random.below(10) == 0 else 2
    empty = [cell for cell, tile in enumerate(tiles) if not tile]
    cell = empty[random.below(len(empty))]
    return (*tiles[:cell], value, *tiles[cell + 1 :])


@functools.cache
def slide_line(line: Tiles) -> tuple[Tiles, int]:
    result, points = [], 0
    for value, run in itertools.groupby(filter(None, line)):
        pairs, odd = divmod(len(list(run)), 2)
        result += [2 * value] * pairs + [value] * odd
        points += 2 * value * pairs
    return (*result, *[0] * (len(line) - len(result))), points


def slide(tiles: Tiles, arrow: str) -> tuple[Tiles, int]:
    size = math.isqrt(len(tiles))
    order = -1 if arrow in {"Right", "Down"} else 1
    result, total = list(tiles), 0
    for i in range(size):
        cells = slice(i, None, size) if arrow in {"Up", "Down"} else slice(i * size, (i + 1) * size)
        line, points = slide_line(tiles[cells][::order])
        result[cells] = line[::order]
        total += points
    return tuple(result), total


@dataclass(frozen=True)
class Game:
    seed: int
    tiles: Tiles
    score: int = 0
    moves: tuple[str, ...] = field(default=(), repr=False)

    @classmethod
    def new(cls, seed: int, size: int = 4) -> Game:
        random = SplitMix(seed)
        return cls(seed, spawn(spawn((0,) * size**2, random), random))

    def move(self, arrow: str) -> Game:
        """Returns this same game if the move is refused."""
        tiles, points = slide(self.tiles, arrow)
        if tiles == self.tiles:
            return self
        stream = SplitMix(SplitMix(SplitMix(self.seed).next() ^ len(self.moves)).next())
        return Game(self.seed, spawn(tiles, stream), self.score + points, (*self.moves, arrow))

    def play(self, arrows: Iterable[str]) -> Game:
        return functools.reduce(Game.move, arrows, self)

    def successors(self) -> list[Game]:
        return [game for arrow in ARROWS if (game := self.move(arrow)) is not self]

    def lost(self) -> Game:
        """This game, played carelessly to its end."""
        game = self
        while successors := game.successors():
            game = min(successors, key=lambda successor: successor.score)
        return game

    def won(self, goal: int) -> Game:
        """This game, played until the goal appears with moves still left."""
        for width in BEAM_WIDTHS:
            beam = [self]
            while beam:
                reached = {after.tiles: after for game in beam for after in game.successors()}
                for game in reached.values():
                    if goal in game.tiles and game.successors():
                        return game
                beam = sorted(reached.values(), key=lambda game: -game.tiles.count(0))[:width]
        raise AssertionError(f"found no way to {goal} with seed {self.seed}")
