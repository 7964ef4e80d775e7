"""Puts found words in order. NumPy's `lexsort` would take as long as a search with no swaps."""

import numpy as np

from wordbot.engine.arrays import Array, Int64s
from wordbot.engine.jit import kernel, subroutine
from wordbot.engine.words.word_list import MAX_WORD_LENGTH

_DIGIT_BITS = 8
_DIGITS = 1 << _DIGIT_BITS
_ENTRY = np.dtype([("key", np.int64), ("place", np.int64)])


def ranked(found: Array, top: int | None, *, alphabetical: bool) -> Array:
    """The first `top` by value and length, both descending, then by id unless they already are."""
    entries = np.empty((2, len(found)), _ENTRY)
    side = _rank(found, alphabetical, entries, np.empty(_DIGITS, np.int64))
    return found.take(entries[side, :top]["place"])


@kernel
def _rank(found: Array, alphabetical: bool, entries: Array, counts: Int64s) -> int:
    """Returns which row of `entries` holds the order."""
    side, highest = np.int64(0), 0
    for place in range(len(found)):
        entries[side, place].key, entries[side, place].place = found[place].word_id, place
        highest = max(highest, found[place].value)
    if not alphabetical:
        side = _sort(entries, side, counts)
    for at in range(len(found)):
        entry = entries[side, at]
        word = found[entry.place]
        entry.key = (highest - word.value + 1) * MAX_WORD_LENGTH - word.length
    return _sort(entries, side, counts)


@subroutine
def _sort(entries: Array, side: int, counts: Int64s) -> int:
    """A stable radix sort of one row by its keys. Returns the row that it ends in."""
    size, bits, shift = entries.shape[1], 0, 0
    for at in range(size):
        bits |= entries[side, at].key
    while shift < 63 and bits >> shift:
        for digit in range(_DIGITS):
            counts[digit] = 0
        for at in range(size):
            counts[entries[side, at].key >> shift & _DIGITS - 1] += 1
        start = 0
        for digit in range(_DIGITS):
            counts[digit], start = start, start + counts[digit]
        for at in range(size):
            entry = entries[side, at]
            digit = entry.key >> shift & _DIGITS - 1
            moved = entries[1 - side, counts[digit]]
            moved.key, moved.place = entry.key, entry.place
            counts[digit] += 1
        side, shift = 1 - side, shift + _DIGIT_BITS
    return side
