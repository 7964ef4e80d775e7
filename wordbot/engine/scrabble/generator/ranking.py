"""From a position's bytes to its moves, best first."""

import numpy as np

from wordbot.engine.arrays import Array, Bytes, Int64s, Record
from wordbot.engine.jit import inline, kernel, subroutine
from wordbot.engine.scrabble.generator.board import (
    BLANK_TILE,
    BLANKED,
    BOARD,
    NO_TILE,
    TILE_KINDS,
    load,
)
from wordbot.engine.scrabble.generator.listing import NO_ROOM, list_plays
from wordbot.engine.scrabble.generator.play import SPAN, wins_tie, write
from wordbot.engine.scrabble.generator.rack import (
    PARTS,
    POINT,
    RACK,
    add_tile,
    index_rack,
    is_leave,
)
from wordbot.engine.scrabble.generator.worth import rate_leaves

_DIGIT_BITS = 8
_DIGITS = 1 << _DIGIT_BITS

DESK = np.dtype(
    [
        ("board", BOARD),
        ("rack", RACK),
        ("span", SPAN),
        ("unseen", np.int64, TILE_KINDS),
        ("bag", np.int64),
        ("starts", np.int64, _DIGITS),
    ],
    align=True,
)
"""A position laid out for a search, with scratch."""


@subroutine
def lay_out(
    desk: Record, setup: Record, leaves: Record, gaddag: Int64s, tiles: Bytes, letters: int
) -> None:
    """`tiles` are the board's and then the rack's. Cross-checks cover the rack and `letters`."""
    rack, unseen, squares = desk.rack, desk.unseen, setup.size * setup.size
    rack.size = 0
    for tile in range(TILE_KINDS):
        unseen[tile] = setup.counts[tile]
    for index in range(len(tiles)):
        tile = tiles[index]
        if tile != NO_TILE:
            kind = BLANK_TILE if tile >= BLANKED else np.int64(tile)
            unseen[kind] = max(0, unseen[kind] - 1)
            if index >= squares:
                add_tile(rack, kind)
    count = value = 0
    for tile in range(TILE_KINDS):
        count += unseen[tile]
        value += unseen[tile] * setup.values[tile]
    desk.bag = max(0, count - setup.rack_size)
    index_rack(rack)
    rate_leaves(rack, setup, leaves, desk.bag, value)
    load(desk.board, setup, gaddag, tiles, letters | rack.letters[rack.whole])


@kernel
def list_moves(
    desk: Record,
    setup: Record,
    leaves: Record,
    gaddag: Int64s,
    tiles: Bytes,
    exchanges: bool,
    partials: Array,
    moves: Array,
) -> int:
    """Write the moves, and return how many, or NO_ROOM."""
    lay_out(desk, setup, leaves, gaddag, tiles, np.int64(0))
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
def sort_moves(desk: Record, moves: Array, ranked: Array, by_equity: bool) -> None:
    """Fill `ranked` from the start of `moves`, which is spoiled. It is a stable radix sort."""
    count, worth, starts = len(ranked), desk.rack.worth, desk.starts
    if count == 0:
        return
    highest = lowest = _merit(moves[0], worth, by_equity)
    for index in range(count):
        merit = _merit(moves[index], worth, by_equity)
        highest, lowest = max(highest, merit), min(lowest, merit)
    source, target, shift = moves, ranked, 0
    while shift == 0 or (highest - lowest) >> shift:
        for digit in range(_DIGITS):
            starts[digit] = 0
        for index in range(count):
            starts[(highest - _merit(source[index], worth, by_equity)) >> shift & _DIGITS - 1] += 1
        total = 0
        for digit in range(_DIGITS):
            starts[digit], total = total, total + starts[digit]
        for index in range(count):
            digit = (highest - _merit(source[index], worth, by_equity)) >> shift & _DIGITS - 1
            target[np.uint64(starts[digit])] = source[index]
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
def _merit(move: Record, worth: Array, by_equity: bool) -> int:
    return move.score * POINT + worth[move.kept] if by_equity else np.int64(move.score)
