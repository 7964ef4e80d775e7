"""A rule set: the board's premiums, the tiles, and how the game ends."""

import functools
from dataclasses import dataclass
from enum import StrEnum

from wordbot.engine.alphabet import CODES, LETTERS
from wordbot.engine.bundled import DATA

BUILT_IN = ("scrabble", "super", "wwf", "wordfeud", "crossplay")
MIN_SIZE = 5
MAX_SIZE = 25
MAX_RACK = 8
BLANK = "?"
"""A blank on a rack. On the board it is the letter that it stands for, in lower case."""
TILES = LETTERS + BLANK
"""Every kind of tile, in the order of `Rules.values` and `Rules.counts`."""
MAX_SCORELESS_TURNS = 6

PLAIN = "."
LETTER_MULTIPLIERS = {"d": 2, "t": 3, "q": 4}
WORD_MULTIPLIERS = {"D": 2, "T": 3, "Q": 4}


class Ending(StrEnum):
    GOING_OUT = "going-out"
    """The game ends when a rack is emptied, which gains twice the other rack in spread."""
    LAST_TURNS = "last-turns"
    """Once the bag is empty each side has one more turn, and leftover tiles cost nothing."""


@dataclass(frozen=True, slots=True)
class Rules:
    name: str
    size: int
    layout: str
    """A premium for each square, row by row: PLAIN or a key of the multiplier tables."""
    values: tuple[int, ...]
    counts: tuple[int, ...]
    rack_size: int
    bingo: int
    ending: Ending = Ending.GOING_OUT

    @property
    def centre(self) -> int:
        """The square that the first play covers."""
        return self.size // 2 * (self.size + 1)

    def value(self, tiles: str) -> int:
        """The face value of rack or board tiles. Blanks score nothing."""
        return sum(self.values[CODES[tile]] for tile in tiles if tile in CODES)


@functools.cache
def built_in(name: str = "scrabble") -> Rules:
    """One of BUILT_IN."""
    # Imported here since the reader needs this module, and kernels need not depend on the reader.
    from wordbot.engine.scrabble.rule_files import parse

    return parse((DATA / "rules" / f"{name}.txt").read_text(encoding="utf-8"))
