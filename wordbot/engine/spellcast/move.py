"""A word on the board, and what playing it does."""

from dataclasses import dataclass, field, replace

from wordbot.engine.spellcast.position import Position, Square, Tile
from wordbot.engine.spellcast.rules import LONG_WORD, ROUNDS, STARTING_GEMS, gems_after


@dataclass(frozen=True, slots=True)
class Move:
    word: str
    score: int
    path: tuple[Square, ...]
    swaps: tuple[tuple[int, int, str], ...]
    """The row, column and new letter of each swapped tile, in the word's order."""
    gems: int
    """The gem tiles on the path."""
    value: float = field(default=0, compare=False)
    """What the move was ranked by: its score, plus the worth of the gems when planning."""

    @property
    def long(self) -> bool:
        """Whether it earns the long-word bonus."""
        return len(self.word) >= LONG_WORD


def play(position: Position, move: Move) -> Position:
    """The position in the next round, with the used tiles emptied for the user to retype.

    The last round is followed by the first of a new game.
    """
    for square in move.path:
        position = position.with_tile(square, Tile())
    if position.round >= ROUNDS:
        return replace(position, gems=STARTING_GEMS, round=1)
    gems = gems_after(position.gems, len(move.swaps), move.gems)
    return replace(position, gems=gems, round=position.round + 1)
