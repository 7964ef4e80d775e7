"""A turn's move, as the generator, the checker and game records all know it."""

import string
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Play:
    """Tiles placed in one line."""

    row: int
    column: int
    """Where the main word starts, from 0."""
    across: bool
    word: str
    """The whole main word, tiles played through included, with blanks in lower case."""

    def squares(self, size: int) -> range:
        """The main word's squares on a board of this size, which it must fit."""
        first, stride = self.row * size + self.column, 1 if self.across else size
        return range(first, first + len(self.word) * stride, stride)

    @property
    def coordinate(self) -> str:
        """`8D` across, `D8` down."""
        row, column = self.row + 1, string.ascii_uppercase[self.column]
        return f"{row}{column}" if self.across else f"{column}{row}"

    def __str__(self) -> str:
        return f"{self.coordinate} {self.word}"


@dataclass(frozen=True, slots=True)
class Exchange:
    """Tiles put back in the bag. With none, it is a pass."""

    tiles: str = ""

    def __str__(self) -> str:
        return f"exchange {self.tiles}" if self.tiles else "pass"


PASS = Exchange()

type Action = Play | Exchange


@dataclass(frozen=True, slots=True)
class Move:
    """An action with its ratings. The last four come only from looking ahead."""

    action: Action
    score: int
    leave: str
    """The tiles kept, sorted, with blanks last."""
    equity: float
    """The score plus what the leave is worth."""
    win_chance: float | None = None
    win_error: float | None = None
    spread: float | None = None
    """The mover's expected gain on the opponent; in an endgame, the gain to the end."""
    spread_error: float | None = None
    """Errors are half-widths of 95% intervals."""

    @property
    def play(self) -> str:
        """The move in notation, such as `8D PEACE`."""
        return str(self.action)
