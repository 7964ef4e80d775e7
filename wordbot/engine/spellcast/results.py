"""The words that a search found, as columns."""

import numpy as np

from wordbot.engine.arrays import Array, Bools
from wordbot.engine.results import Results
from wordbot.engine.spellcast.move import Move
from wordbot.engine.spellcast.position import Position
from wordbot.engine.words.word_list import MAX_WORD_LENGTH, WordList

TENTHS = 10
"""Kernels count a move's value in tenths of a point, since gems are worth fractions."""

FOUND = np.dtype(
    [
        ("value", np.int64),  # in tenths
        ("score", np.int64),
        ("word_id", np.int32),
        ("length", np.uint8),
        ("swaps", np.uint8),
        ("gems", np.uint8),
        ("path", np.uint8, MAX_WORD_LENGTH),
    ],
    align=True,
)


class Moves(Results[Move]):
    """One move for each word: by value, then length, both descending, then alphabetical."""

    def __init__(self, position: Position, words: WordList, found: Array, baseline: int) -> None:
        """`baseline` is the part of each value in `found` that the gems in hand already had."""
        self.position = position
        self.words = words
        self._found = found
        self._baseline = baseline

    @property
    def word_ids(self) -> Array:
        """Each word's id in `words`, which sorts alphabetically."""
        return self._found["word_id"]

    @property
    def scores(self) -> Array:
        return self._found["score"]

    @property
    def values(self) -> Array:
        return (self._found["value"] - self._baseline) / TENTHS

    @property
    def lengths(self) -> Array:
        return self._found["length"]

    @property
    def swaps(self) -> Array:
        return self._found["swaps"]

    @property
    def gems(self) -> Array:
        return self._found["gems"]

    def __len__(self) -> int:
        return len(self._found)

    def move(self, index: int) -> Move:
        value, score, word_id, length, swap_count, gems, padded = self._found.item(index)
        word, places, tiles = self.words[word_id], padded[:length].tolist(), self.position.tiles
        path = tuple([divmod(place, self.position.width) for place in places])
        steps = zip(path, places, word, strict=True) if swap_count else ()
        swaps = [(row, column, new) for (row, column), at, new in steps if tiles[at].letter != new]
        return Move(word, score, path, tuple(swaps), gems, (value - self._baseline) / TENTHS)

    def containing(self, letters: str) -> Bools:
        return self.words.containing(letters)[self.word_ids]

    def index_of(self, move: Move) -> int | None:
        places = np.flatnonzero(self.word_ids == self.words.id_of(move.word))
        return int(places[0]) if len(places) else None
