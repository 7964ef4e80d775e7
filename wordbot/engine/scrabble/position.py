"""What a player faces on one turn."""

from collections import Counter
from dataclasses import dataclass

from wordbot.engine.scrabble.rules import BLANK, TILES, Rules

EMPTY = "."


@dataclass(frozen=True, slots=True)
class Position:
    """It may be impossible, since a user may be halfway through typing it."""

    rules: Rules
    board: str
    """A character for each square, row by row: EMPTY, a letter, or a blank in lower case."""
    rack: str = ""
    opponent_rack: str = ""
    """As much of it as is known."""
    scores: tuple[int, int] = (0, 0)
    """The mover's first."""
    scoreless_turns: int = 0
    last_turn: bool = False
    """Under `Ending.LAST_TURNS`, the opponent has had theirs, so this move ends the game."""

    @classmethod
    def empty(cls, rules: Rules) -> Position:
        return cls(rules, EMPTY * rules.size**2)

    def unseen(self) -> str:
        """The tiles in the bag or on the opponent's rack, sorted."""
        seen = Counter(rack_tiles(self.board.replace(EMPTY, "")) + self.rack)
        counts = zip(TILES, self.rules.counts, strict=True)
        return "".join([tile * (count - seen[tile]) for tile, count in counts])

    def bag_size(self) -> int:
        """How many tiles are left to draw, if the opponent's rack is as full as it can be."""
        return max(0, len(self.unseen()) - self.rules.rack_size)

    def can_exchange(self) -> bool:
        """Whether the bag holds a full rack."""
        return self.bag_size() >= self.rules.rack_size


def rack_tiles(tiles: str) -> str:
    """Board tiles as they were on the rack: a lower-case letter was a blank."""
    return "".join([BLANK if tile.islower() else tile for tile in tiles])


def sorted_tiles(tiles: str) -> str:
    """Rack tiles in the order of TILES, which has blanks last."""
    return "".join(sorted(tiles, key=TILES.index))
