"""The moves of one position, as the searches return them."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordbot.engine import alphabet
from wordbot.engine.arrays import Array, Bools, Bytes, Floats, Int32s, Int64s
from wordbot.engine.results import Results
from wordbot.engine.scrabble.generator import encoding, spelling
from wordbot.engine.scrabble.generator.board import FIRST_COLUMN, STRIDE
from wordbot.engine.scrabble.generator.rack import POINT
from wordbot.engine.scrabble.move import Action, Exchange, Move
from wordbot.engine.scrabble.position import Position, sorted_tiles


class Rating(NamedTuple):
    """What looking ahead says of a move: the last four fields of `Move`."""

    win_chance: float | None = None
    win_error: float | None = None
    spread: float | None = None
    spread_error: float | None = None


class Moves(Results[Move]):
    """Moves, best first. Each column is an array in the same order, made when first read."""

    def __init__(
        self, position: Position, plays: Array, worth: Int32s, ratings: Sequence[Rating] = ()
    ) -> None:
        self.position = position
        self.plays = plays
        """The moves as the kernels' PLAY records."""
        self.ratings = ratings
        """One for each of the first moves, if a search looked ahead."""
        self._worth = worth

    def __len__(self) -> int:
        return len(self.plays)

    def move(self, index: int) -> Move:
        tiles, score, square, length, kept = self.plays.item(index)
        action = encoding.action_of(self.position, tiles, square, length, kept)
        equity = (score * POINT + self._worth.item(kept)) / POINT
        rating = self.ratings[index] if index < len(self.ratings) else Rating()
        return Move(action, score, encoding.part_of(self._rack, kept), equity, *rating)

    def texts(self, count: int | None = None) -> tuple[list[str], list[str]]:
        """The notation and the leave of the first moves, or of all, without making each Move."""
        plays = self.plays[:count]
        kept = plays["kept"].tolist()
        leaves = {part: encoding.part_of(self._rack, part) for part in set(kept)}
        return encoding.notations(self.position, plays), [leaves[part] for part in kept]

    def containing(self, letters: str) -> Bools:
        found = np.zeros(len(self), np.bool_)
        if alphabet.is_word(letters) or not letters:
            run = np.array(alphabet.encode(letters), np.uint8)
            spelling.find_run(*self._spelling(), run, found)
        return found

    def index_of(self, move: Move) -> int | None:
        return self.find(move.action)

    def find(self, action: Action) -> int | None:
        """Where this action stands, if it is listed."""
        if isinstance(action, Exchange):
            action, alike = Exchange(sorted_tiles(action.tiles)), self.lengths == 0
        else:
            row, column = action.row + 1, action.column + 1
            lane, place = (row, column) if action.across else (FIRST_COLUMN + column, row)
            alike = self.plays["square"] == lane * STRIDE + place
            alike &= self.plays["tiles"] == encoding.tiles_laid(self.position, action)
        places: list[int] = np.flatnonzero(alike).tolist()
        return next((index for index in places if self.move(index).action == action), None)

    def rated(self, indexes: Sequence[int], ratings: Sequence[Rating]) -> Moves:
        """The same moves with these distinct ones first, and a rating for each of those."""
        order = np.append(np.array(indexes, np.intp), np.delete(np.arange(len(self)), indexes))
        return Moves(self.position, self.plays.take(order), self._worth, tuple(ratings))

    @property
    def scores(self) -> Int32s:
        return self.plays["score"]

    @cached_property
    def equities(self) -> Floats:
        return (self.scores * np.int64(POINT) + self._worth[self.plays["kept"]]) / POINT

    @cached_property
    def tiles_used(self) -> Bytes:
        """How many tiles each move lays or exchanges."""
        return len(self._rack) - np.bitwise_count(self.plays["kept"])

    @property
    def lengths(self) -> Bytes:
        """Of the main words; 0 for an exchange or a pass."""
        return self.plays["length"]

    @cached_property
    def word_keys(self) -> Int64s:
        """Numbers that sort as the main words do, as far as their twelfth letters."""
        keys = np.empty(len(self), np.int64)
        spelling.word_keys(*self._spelling(), keys)
        return keys

    @cached_property
    def leave_keys(self) -> Int64s:
        """Numbers that sort as the leaves do."""
        leaves = [encoding.part_of(self._rack, kept) for kept in range(1 << len(self._rack))]
        return np.unique_inverse(leaves).inverse_indices[self.plays["kept"]]

    @property
    def coordinate_keys(self) -> Array:
        """Numbers that sort plays across by row, and then plays down by column."""
        return self.plays["square"]

    @cached_property
    def win_chances(self) -> Floats:
        """NaN where a move has none."""
        return self._padded([rating.win_chance for rating in self.ratings])

    @cached_property
    def spreads(self) -> Floats:
        """NaN where a move has none."""
        return self._padded([rating.spread for rating in self.ratings])

    @cached_property
    def _rack(self) -> str:
        return sorted_tiles(self.position.rack)

    def _padded(self, values: list[float | None]) -> Floats:
        return np.append(np.array(values, float), np.full(len(self) - len(values), np.nan))

    def _spelling(self) -> tuple[Array, Bytes, int, Bytes]:
        board = encoding.tiles_of(self.position)
        return self.plays, board, self.position.rules.size, np.empty(STRIDE, np.uint8)
