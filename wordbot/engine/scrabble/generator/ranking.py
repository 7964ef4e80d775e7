"""From a position's bytes to its moves, best first."""

from wordbot.engine.arrays import Array, Bytes, Int32s, Int64s, Record
from wordbot.engine.jit import inline, kernel
from wordbot.engine.scrabble.generator.casts import unsigned, wide
from wordbot.engine.scrabble.generator.desk import lay_out
from wordbot.engine.scrabble.generator.listing import NO_ROOM, list_plays
from wordbot.engine.scrabble.generator.play import wins_tie, write
from wordbot.engine.scrabble.generator.rack import (
    PARTS,
    POINT,
    is_leave,
)

_DIGIT_BITS = 8
DIGITS = 1 << _DIGIT_BITS


@kernel
def list_moves(
    desks: Array,
    setups: Array,
    leaves: Array,
    gaddag: Int64s,
    tiles: Bytes,
    exchanges: bool,
    partials: Array,
    moves: Array,
) -> int:
    """Write the moves, and return how many, or NO_ROOM.

    Each record comes in an array of one, its `base`, which Numba unpacks several times sooner.
    """
    desk, setup = desks[0], setups[0]
    lay_out(desk, setup, leaves[0], gaddag, tiles, wide(0))
    rack = desk.rack
    count = list_plays(desk.board, setup, gaddag, rack, desk.span, partials, moves)
    if count == NO_ROOM or count + PARTS > len(moves):
        return NO_ROOM
    if exchanges and rack.size:
        for kept in range(rack.whole + 1):
            if is_leave(rack, kept) and (kept < rack.whole) == (desk.bag >= setup.rack_size):
                write(moves[count], 0, 0, 0, 0, kept)
                count += 1
    return count


@kernel
def sort_moves(worth: Int32s, starts: Int64s, moves: Array, ranked: Array, by_equity: bool) -> None:
    """Fill `ranked` from the start of `moves`, which is spoiled. `starts` is scratch for DIGITS.

    It is a stable radix sort, after which the winner of any tie for first place comes first.
    """
    count = len(ranked)
    if count == 0:
        return
    highest = lowest = _merit(moves[0], worth, by_equity)
    for index in range(count):
        merit = _merit(moves[index], worth, by_equity)
        highest, lowest = max(highest, merit), min(lowest, merit)
    source, target, shift = moves, ranked, 0
    while shift == 0 or (highest - lowest) >> shift:
        for digit in range(DIGITS):
            starts[digit] = 0
        for index in range(count):
            starts[(highest - _merit(source[index], worth, by_equity)) >> shift & DIGITS - 1] += 1
        total = 0
        for digit in range(DIGITS):
            starts[digit], total = total, total + starts[digit]
        for index in range(count):
            digit = (highest - _merit(source[index], worth, by_equity)) >> shift & DIGITS - 1
            target[unsigned(starts[digit])] = source[index]
            starts[digit] += 1
        source, target, shift = target, source, shift + _DIGIT_BITS
    if shift // _DIGIT_BITS % 2 == 0:
        for index in range(count):
            ranked[index] = moves[index]
    best = 0
    for index in range(1, count):
        move = ranked[index]
        if _merit(move, worth, by_equity) < highest:
            break
        if wins_tie(move.square, move.length, move.kept, move.tiles, ranked[best]):
            best = index
    moves[0] = ranked[best]
    ranked[best] = ranked[0]
    ranked[0] = moves[0]


@inline
def _merit(move: Record, worth: Int32s, by_equity: bool) -> int:
    return move.score * POINT + worth[move.kept] if by_equity else wide(move.score)
