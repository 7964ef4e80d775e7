"""A Letterpress move: one resulting board, and the words that give it."""

from dataclasses import dataclass
from typing import Literal

type Rank = Literal["best", "classic"]
RANKS: tuple[Rank, ...] = ("best", "classic")


@dataclass(frozen=True, slots=True)
class Move:
    """Every figure is from the side of the player who makes the move."""

    words: tuple[str, ...]
    """The one to play first, then the other safe ones, longest first, then the risky ones."""
    captured: int
    """The tiles that change colour, as a mask."""
    owners: str
    """The colours afterwards."""
    lead: int
    """In tiles."""
    value: float
    """The classic evaluation."""
    chance: float
    """Of winning, as the tuned evaluation or the look-ahead estimates it."""
    wins: bool
    """It ends the game with the most tiles."""
    safe: bool
    """It wins, or the game goes on and no reply to its first word wins at once."""
    risky: tuple[str, ...] = ()
    """Words of a safe move that are not safe themselves, as they leave a winning reply unbanned."""
    forced: int | None = None
    """Proven: wins within n moves, this one included, or loses within -n replies; 0 if it ends
    the game behind."""
    depth: int = 1
    """How many plies `chance` looks ahead, this one included."""

    @property
    def word(self) -> str:
        return self.words[0]

    @property
    def chance_text(self) -> str:
        """The chance as a percentage, which is 0 or 100 only where that is proven."""
        return (
            f"{self.chance if self.forced is not None else min(max(self.chance, 0.01), 0.99):.0%}"
        )

    @property
    def outcome(self) -> str:
        """What is proven about the move, such as "wins in 2"; or nothing."""
        if self.forced is None:
            return ""
        if self.forced > 0:
            return "wins" if self.wins else f"wins in {self.forced}"
        return f"loses in {-self.forced}" if self.forced else "loses"
