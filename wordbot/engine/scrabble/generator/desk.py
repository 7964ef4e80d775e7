"""A position laid out for a search."""

import numpy as np

from wordbot.engine.arrays import Bytes, Int64s, Record
from wordbot.engine.jit import kernel, subroutine
from wordbot.engine.scrabble.generator.board import (
    BLANK_TILE,
    BLANKED,
    BOARD,
    NO_TILE,
    TILE_KINDS,
    load,
)
from wordbot.engine.scrabble.generator.casts import wide
from wordbot.engine.scrabble.generator.play import SPAN
from wordbot.engine.scrabble.generator.rack import (
    RACK,
    add_tile,
    index_rack,
)
from wordbot.engine.scrabble.generator.worth import SUMS, rate_leaves

DESK = np.dtype(
    [
        ("board", BOARD),
        ("rack", RACK),
        ("span", SPAN),
        ("sums", SUMS),
        ("unseen", np.int64, TILE_KINDS),
        ("bag", np.int64),
    ],
    align=True,
)


@subroutine
def lay_out(
    desk: Record, setup: Record, leaves: Record, gaddag: Int64s, tiles: Bytes, letters: int
) -> None:
    """`tiles` are the board's and then the rack's. Cross-checks cover the rack and `letters`."""
    weigh(desk, setup, leaves, tiles)
    load(desk.board, setup, gaddag, tiles, letters | desk.rack.letters[desk.rack.whole])


@kernel
def weigh(desk: Record, setup: Record, leaves: Record, tiles: Bytes) -> None:
    """All of `lay_out` but the board: the rack, what its leaves are worth, and the unseen tiles."""
    rack, unseen, squares = desk.rack, desk.unseen, setup.size * setup.size
    rack.size = 0
    for tile in range(TILE_KINDS):
        unseen[tile] = setup.counts[tile]
    for index in range(len(tiles)):
        tile = tiles[index]
        if tile != NO_TILE:
            kind = BLANK_TILE if tile >= BLANKED else wide(tile)
            unseen[kind] = max(0, unseen[kind] - 1)
            if index >= squares:
                add_tile(rack, kind)
    count = 0
    for tile in range(TILE_KINDS):
        count += unseen[tile]
    desk.bag = max(0, count - setup.rack_size)
    index_rack(rack)
    rate_leaves(rack, setup, leaves, unseen, desk.sums)
    # Players expect a fresh rack to be worth nothing, however rich the bag. No ranking changes.
    fresh = rack.worth[0] if desk.bag else 0
    for kept in range(rack.whole + 1):
        rack.worth[kept] -= fresh
