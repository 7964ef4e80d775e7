"""Puts found words in order. NumPy's `lexsort` would take as long as a search with no swaps."""

import numpy as np

from wordbot.engine.arrays import Array, Int64s
from wordbot.engine.jit import allocating_kernel, subroutine
from wordbot.engine.words.word_list import MAX_WORD_LENGTH

_DIGIT_BITS = 8
_DIGITS = 1 << _DIGIT_BITS


@allocating_kernel
def rank(found: Array, count: int, alphabetical: bool, best: Array) -> None:
    """Fill `best` from `found[:count]`: by value and length, both descending, then by word id.

    `alphabetical` says that the ids of each length already ascend.
    """
    order, keys = np.empty(count, np.int64), np.empty(count, np.int64)
    spare, counts = np.empty(count, np.int64), np.empty(_DIGITS, np.int64)
    highest = 0
    for at in range(count):
        order[at], keys[at] = at, found[at].word_id
        highest = max(highest, found[at].value)
    if not alphabetical:
        _sort(order, keys, spare, counts)
    for at in range(count):
        keys[at] = (highest - found[at].value + 1) * MAX_WORD_LENGTH - found[at].length
    _sort(order, keys, spare, counts)
    for at in range(len(best)):
        best[at] = found[np.uint64(order[at])]


@subroutine
def _sort(order: Int64s, keys: Int64s, spare: Int64s, counts: Int64s) -> None:
    """A stable radix sort of the places in `order`, by keys that are not negative."""
    bits = shift = 0
    for key in keys:
        bits |= key
    while shift < 64 and bits >> shift:
        for digit in range(_DIGITS):
            counts[digit] = 0
        for at in range(len(order)):
            spare[at] = order[at]
            counts[keys[at] >> shift & _DIGITS - 1] += 1
        start = 0
        for digit in range(_DIGITS):
            counts[digit], start = start, start + counts[digit]
        for place in spare:
            digit = keys[np.uint64(place)] >> shift & _DIGITS - 1
            order[np.uint64(counts[digit])] = place
            counts[digit] += 1
        shift += _DIGIT_BITS
