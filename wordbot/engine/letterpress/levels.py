"""The engine's levels of play."""

from dataclasses import dataclass

from wordbot.engine.letterpress.move import Rank
from wordbot.engine.letterpress.tiles import TILES


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    description: str
    rank: Rank = "best"
    common_only: bool = False
    longest: int = TILES
    """The most letters in a word that it knows."""
    seconds: float = 0
    """How long it looks ahead."""


LEVELS = (
    Level("Beginner", "Short everyday words, and no thought for your reply", "classic", True, 5),
    Level("Casual", "Everyday words, and no thought for your reply", "classic", True),
    Level("Clever", "Everyday words, well placed", common_only=True),
    Level("Expert", "Every word, well placed"),
    Level("Master", "Every word, and a second of looking ahead", seconds=1),
)
