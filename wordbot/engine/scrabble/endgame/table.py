"""The transposition table: bounds on the values of positions already searched.

All threads share it without locks. An entry is two numbers, its data and its key XOR its data, so
one that is half written matches no key. A position's lower and upper bounds are separate entries
in one bucket, and a new entry evicts the one that took the least work.
"""

import numpy as np

from wordbot.engine.arrays import Int64s
from wordbot.engine.bits import highest_bit
from wordbot.engine.jit import inline
from wordbot.engine.scrabble.generator.casts import unsigned

PROVEN = 63
"""The depth of a search that leaves no move out, and so of a bound that is certain."""
HINT_BITS = 20
NO_ENTRY = 0

_BUCKET = 8  # four entries, which fill a cache line
# An entry's data, from the lowest bit: whether it is a lower bound, work, depth, hint, value.
_WORK_SHIFT, _DEPTH_SHIFT, _HINT_SHIFT, _VALUE_SHIFT = 1, 6, 12, 32
_MOST_WORK = 31


def new_table(entries: int) -> Int64s:
    """An empty table for a number of entries that is a power of two."""
    room = np.zeros(2 * entries + _BUCKET, np.int64)
    first = -room.ctypes.data // room.itemsize % _BUCKET
    return room[first : first + 2 * entries]


@inline
def look_up(table: Int64s, key: int) -> tuple[int, int]:
    """A position's lower and upper entries; either may be NO_ENTRY."""
    lower = upper = NO_ENTRY
    first = key & len(table) - _BUCKET
    for slot in range(first, first + _BUCKET, 2):
        data = table[unsigned(slot)]
        if table[unsigned(slot + 1)] ^ data == key:
            if data & 1:
                lower = data
            else:
                upper = data
    return lower, upper


@inline
def store(
    table: Int64s, key: int, is_lower: bool, value: int, depth: int, hint: int, nodes: int
) -> None:
    """Record a bound that took this many nodes, at least one, to find."""
    first = victim = key & len(table) - _BUCKET
    work, least = min(highest_bit(nodes) + 1, _MOST_WORK), _MOST_WORK
    for slot in range(first, first + _BUCKET, 2):
        old = table[unsigned(slot)]
        old_work = old >> _WORK_SHIFT & _MOST_WORK
        if table[unsigned(slot + 1)] ^ old == key and old & 1 == is_lower:
            victim, work = slot, max(work, old_work)
            break
        if old_work < least:
            victim, least = slot, old_work
    data = value << _VALUE_SHIFT | hint << _HINT_SHIFT | depth << _DEPTH_SHIFT
    data |= work << _WORK_SHIFT | is_lower
    table[unsigned(victim)], table[unsigned(victim + 1)] = data, data ^ key


@inline
def value_of(entry: int) -> int:
    return entry >> _VALUE_SHIFT


@inline
def depth_of(entry: int) -> int:
    return entry >> _DEPTH_SHIFT & PROVEN


@inline
def hint_of(entry: int) -> int:
    """A hash of the best move found."""
    return entry >> _HINT_SHIFT & (1 << HINT_BITS) - 1
