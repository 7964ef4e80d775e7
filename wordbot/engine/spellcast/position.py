"""A SpellCast board, with the gems in hand and the round."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from wordbot.engine.spellcast.rules import SIZE, STARTING_GEMS, SWAP_COST, VALUES

type Square = tuple[int, int]
"""A row and a column, counted from 0."""


class Tile(NamedTuple):
    letter: str = ""
    """Empty while the user has yet to type it."""
    letter_bonus: int = 1
    """2 for DL, 3 for TL."""
    word_bonus: int = 1
    """2 for DW, which the game shows as 2X; 3 for TW."""
    gem: bool = False
    frozen: bool = False
    override: int | None = None
    """What the tile is worth, from 0 to MAX_VALUE, if not its letter's usual value."""

    @property
    def value(self) -> int:
        """Its points before bonuses."""
        return VALUES.get(self.letter, 0) if self.override is None else self.override

    @property
    def usable(self) -> bool:
        """Whether a word may pass through it, swapped or not."""
        return bool(self.letter) and not self.frozen


@dataclass(frozen=True, slots=True)
class Position:
    """A rectangle of up to MAX_TILES tiles. `Position()` is the game's board, still empty."""

    tiles: tuple[Tile, ...] = (Tile(),) * SIZE**2
    """Row by row."""
    width: int = SIZE
    gems: int = STARTING_GEMS
    round: int = 1

    @property
    def height(self) -> int:
        return len(self.tiles) // self.width

    @property
    def rows(self) -> list[tuple[Tile, ...]]:
        return [self.tiles[at : at + self.width] for at in range(0, len(self.tiles), self.width)]

    @property
    def swaps(self) -> int:
        """How many swaps the gems in hand pay for."""
        return self.gems // SWAP_COST

    def __getitem__(self, square: Square) -> Tile:
        return self.tiles[self._place(square)]

    def with_tile(self, square: Square, tile: Tile) -> Position:
        at = self._place(square)
        return replace(self, tiles=(*self.tiles[:at], tile, *self.tiles[at + 1 :]))

    def problems(self) -> list[str]:
        """What a player should know before trusting the results. An empty board has none."""
        missing = sum(not tile.letter for tile in self.tiles)
        if missing in (0, len(self.tiles)):
            return []
        return [
            "1 tile has no letter yet" if missing == 1 else f"{missing} tiles have no letter yet"
        ]

    def _place(self, square: Square) -> int:
        row, column = square
        if not (0 <= row < self.height and 0 <= column < self.width):
            raise IndexError(f"{square} is off the board")
        return row * self.width + column
