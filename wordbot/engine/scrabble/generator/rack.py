"""The rack as kernels see it.

Its tiles are sorted, and a part of the rack is a mask with a bit for each of them. Of equal tiles
a play uses the first, so that each leave has one mask.
"""

import numpy as np

from wordbot.engine.alphabet import ALL_LETTERS
from wordbot.engine.arrays import Record
from wordbot.engine.jit import inline, subroutine
from wordbot.engine.scrabble.generator.board import BLANK_TILE, TILE_KINDS

RACK_CAPACITY = 8
BAG_CAPACITY = 512
PARTS = 1 << RACK_CAPACITY
POINT = 100
"""Equity is counted in hundredths, so that every search adds it up to the same number."""

RACK = np.dtype(
    [
        ("size", np.int64),
        ("tiles", np.uint8, RACK_CAPACITY),
        # `index_rack` derives these.
        ("whole", np.int64),  # the part that is all of it
        ("repeats", np.int64),  # the tiles that equal the one before
        ("holding", np.uint8, TILE_KINDS),  # the part that is each kind of tile
        ("letters", np.int32, PARTS),  # the letters that a part can play
        # What keeping each part adds to equity.
        ("worth", np.int32, PARTS),
    ],
    align=True,
)


@inline
def add_tile(rack: Record, tile: int) -> None:
    at = rack.size
    while at and rack.tiles[at - 1] > tile:
        rack.tiles[at] = rack.tiles[at - 1]
        at -= 1
    rack.tiles[at] = tile
    rack.size += 1


@inline
def keep(rack: Record, kept: int) -> None:
    """Drop every tile outside this part."""
    size = 0
    for at in range(rack.size):
        rack.tiles[size] = rack.tiles[at]
        size += kept >> at & 1
    rack.size = size


@subroutine
def index_rack(rack: Record) -> None:
    """Call this after the tiles change and before a search."""
    for tile in range(TILE_KINDS):
        rack.holding[tile] = 0
    rack.whole, rack.repeats, rack.letters[0] = (1 << rack.size) - 1, 0, 0
    for at in range(rack.size):
        tile, bit = rack.tiles[at], 1 << at
        if rack.holding[tile]:
            rack.repeats |= bit
        rack.holding[tile] |= bit
        letters = ALL_LETTERS if tile == BLANK_TILE else 1 << tile
        for part in range(bit):
            rack.letters[bit + part] = rack.letters[part] | letters


@inline
def is_leave(rack: Record, kept: int) -> bool:
    """Whether this is the one mask of its tiles: of equal ones, it has the last."""
    return kept << 1 & rack.repeats & ~kept == 0
