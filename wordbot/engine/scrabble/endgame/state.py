"""The board and both racks during a search, and the hashes that name their states.

Each side's rack is a part of the one that it started with. A *context* is the hash of the tiles
laid since the start in the blocks beside a square, and a lane's key hashes everything that decides
its plays: its own tiles and the contexts of its cross-checks. Laying a tile updates only these
hashes. Cross-checks are recomputed later, and only for a lane whose plays are not already known.
"""

import numpy as np

from wordbot.engine.arrays import Bytes, Int64s, Record
from wordbot.engine.bits import lowest_bit
from wordbot.engine.jit import inline, subroutine
from wordbot.engine.random import mix
from wordbot.engine.scrabble.generator.board import (
    BOARD,
    LANES,
    NO_TILE,
    SQUARES,
    STRIDE,
    flip,
    gap_after,
    gap_before,
    lift,
    load,
    put,
    refresh,
    reset,
)
from wordbot.engine.scrabble.generator.casts import wide
from wordbot.engine.scrabble.generator.play import SPAN
from wordbot.engine.scrabble.generator.rack import PARTS, RACK, add_tile, index_rack

SIDE = np.dtype(
    [
        ("rack", RACK),
        # For each part of the rack:
        ("penalty", np.int32, PARTS),  # what it costs to be left with it
        ("code", np.uint8, PARTS),  # equal for equal tiles, and the sum of its tiles' codes
    ],
    align=True,
)

STATE = np.dtype(
    [
        ("board", BOARD),
        ("sides", SIDE, 2),  # the first is to move at the start
        ("span", SPAN),
        ("letters", np.int64),  # those that either rack can play
        ("key", np.int64),  # of the whole board
        ("lane_keys", np.int64, LANES),
        # A square's context in two halves. They do not change while a tile covers the square.
        ("left", np.int64, SQUARES),
        ("right", np.int64, SQUARES),
        ("refreshed", np.int64, SQUARES),  # the context that its cross-check was computed for
    ],
    align=True,
)

_NO_CONTEXT = 1


@subroutine
def set_up(state: Record, setup: Record, gaddag: Int64s, tiles: Bytes, opponent: Bytes) -> None:
    """Fill a zeroed state. `tiles` are the board's and then the mover's."""
    for index in range(setup.size * setup.size, len(tiles)):
        add_tile(state.sides[0].rack, tiles[index])
    for tile in opponent:
        add_tile(state.sides[1].rack, tile)
    for turn in range(2):
        side = state.sides[turn]
        rack, code = side.rack, 0
        index_rack(rack)
        state.letters |= rack.letters[rack.whole]
        for at in range(rack.size):
            bit = 1 << at
            if not rack.repeats & bit:
                code = side.code[bit - 1] + 1
            penalty = 0 if setup.last_turns else setup.values[rack.tiles[at]]
            for part in range(bit):
                side.code[bit + part] = side.code[part] + code
                side.penalty[bit + part] = side.penalty[part] + penalty
    for lane in range(LANES):
        state.lane_keys[lane] = mix(-lane)
    load(state.board, setup, gaddag, tiles, state.letters)


@inline
def places_of(play: Record) -> int:
    """The places in its lane that a play's main word covers."""
    return (1 << wide(play.length)) - 1 << (play.square & STRIDE - 1)


@subroutine
def lay(state: Record, play: Record) -> int:
    """Lay a play's tiles, and return their places."""
    lane, tiles = play.square // STRIDE, play.tiles
    pending = places = places_of(play) & ~state.board.occupied[lane]
    while pending:
        square = lane * STRIDE + lowest_bit(pending)
        pending &= pending - 1
        put(state.board, square, tiles & NO_TILE)
        _toggle_hashes(state, square)
        tiles >>= 8
    return places


@subroutine
def take_back(state: Record, play: Record, places: int) -> None:
    """Undo the last `lay`."""
    first = wide(play.square)
    for square in range(first + play.length - 1, first - 1, -1):
        if places >> (square & STRIDE - 1) & 1:
            _toggle_hashes(state, square)
            lift(state.board, square)
            state.refreshed[square] = state.refreshed[flip(square)] = _NO_CONTEXT


@inline
def _toggle_hashes(state: Record, square: int) -> None:
    """Add the tile on a square to every hash that covers it, or take it out again."""
    board, keys = state.board, state.lane_keys
    tile = mix(min(square, flip(square)) << 8 | board.tile[square])
    state.key ^= tile
    for twin in square, flip(square):
        before, after = gap_before(board, twin), gap_after(board, twin)
        left, right = state.left[twin], state.right[twin]
        state.right[before] ^= tile ^ right
        state.left[after] ^= tile ^ left
        keys[flip(before) >> 5] ^= tile ^ right
        keys[flip(after) >> 5] ^= tile ^ left
        keys[flip(twin) >> 5] ^= tile ^ left ^ right


@inline
def refresh_lane(state: Record, setup: Record, gaddag: Int64s, lane: int) -> None:
    """Bring a lane's cross-checks up to date."""
    board = state.board
    empty = ~board.occupied[lane] & (2 << setup.size) - 2
    while empty:
        square = lane * STRIDE + lowest_bit(empty)
        empty &= empty - 1
        for twin in square, flip(square):
            context = state.left[twin] ^ state.right[twin]
            if state.refreshed[twin] != context:
                state.refreshed[twin] = context
                reset(board, twin)
                if board.tile[twin - 1] != NO_TILE or board.tile[twin + 1] != NO_TILE:
                    refresh(board, setup, gaddag, twin, state.letters)
