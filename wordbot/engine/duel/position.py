"""The sixteen tiles of a duel, and the words made of them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordbot.engine.duel import rules
from wordbot.engine.duel.rules import RANKS, TILES, Kind

_PREFERENCE = list(Kind)


class Tile(NamedTuple):
    letter: str = ""
    """Empty while the user has yet to type it."""
    kind: Kind = Kind.PLAIN

    @property
    def usable(self) -> bool:
        return bool(self.letter) and self.kind != Kind.STONE

    @property
    def points(self) -> int:
        return RANKS[self.letter].points if self.usable and self.kind != Kind.CRACKED else 0


@dataclass(frozen=True, slots=True)
class Move:
    word: str
    damage: int
    squares: tuple[int, ...]
    """Each letter's tile, counted row by row from 0."""
    effects: tuple[Kind, ...]
    """The kind of each special tile in it."""


@dataclass(frozen=True, slots=True)
class Position:
    tiles: tuple[Tile, ...] = (Tile(),) * TILES

    @property
    def letters(self) -> str:
        """Those that a word may use."""
        return "".join([tile.letter for tile in self.tiles if tile.usable])

    def with_tile(self, square: int, tile: Tile) -> Position:
        return Position((*self.tiles[:square], tile, *self.tiles[square + 1 :]))

    def squares_with(self, letter: str, taken: Collection[int] = ()) -> list[int]:
        """The usable tiles with this letter, the most harmful first."""
        free = [at for at, t in enumerate(self.tiles) if t.letter == letter and t.usable]
        free.sort(key=lambda at: _PREFERENCE.index(self.tiles[at].kind))
        return [at for at in free if at not in taken]

    def move(self, squares: Sequence[int]) -> Move:
        """What these tiles spell, whether or not it is a word."""
        tiles = [self.tiles[square] for square in squares]
        effects = tuple([tile.kind for tile in tiles if tile.kind != Kind.PLAIN])
        points = sum(tile.points for tile in tiles)
        damage = int(rules.damage(points, len(tiles), effects.count(Kind.DOUBLE)))
        return Move("".join([tile.letter for tile in tiles]), damage, tuple(squares), effects)

    def spell(self, word: str) -> Move:
        """The word on its most harmful tiles. Raises IndexError if they lack a letter."""
        squares: list[int] = []
        for letter in word:
            squares.append(self.squares_with(letter, squares)[0])
        return self.move(squares)
