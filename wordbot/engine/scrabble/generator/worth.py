"""What each part of a rack is worth as a leave.

The model, all in hundredths of a point:

    plain = the terms of every tile, pair and triple kept
          + the size of the leave * the growth of every tile and pair kept
          + the balance of its vowels and other tiles
    worth = scale * plain + timing + the late value of each tile kept
          + the tiles to draw * how well an unseen tile suits the leave

Scale, timing and late values depend on the *stage*, which counts the unseen tiles near the end.
"""

import numpy as np

from wordbot.engine.alphabet import VOWELS, encode
from wordbot.engine.arrays import Int64s, Record
from wordbot.engine.jit import inline, subroutine
from wordbot.engine.scrabble.generator.board import TILE_KINDS
from wordbot.engine.scrabble.generator.casts import unsigned
from wordbot.engine.scrabble.generator.rack import PARTS, POINT, RACK_CAPACITY

NONE = TILE_KINDS
"""Fills the last indexes of a term that has fewer tiles. The others are in order."""
EMPTY_BAG = 7
"""The last stage with an empty bag; up to here, a stage is the size of the opponent's rack."""
MIDGAME = 40
"""The stage of every position with a well-filled bag."""
UNIT_SCALE = 256
VOWEL_SET = sum(1 << code for code in encode(VOWELS))

_KINDS, _SIZES, _STAGES = NONE + 1, RACK_CAPACITY + 1, MIDGAME + 1

LEAVES = np.dtype(
    [
        ("terms", np.int16, (_KINDS, _KINDS, _KINDS)),
        ("growth", np.int16, (_KINDS, _KINDS)),
        ("balance", np.int16, (_SIZES, _SIZES)),  # by size, then vowels
        ("affinity", np.int16, (_KINDS, TILE_KINDS)),  # of a tile kept, or NONE, for one drawn
        ("scale", np.int16, (_STAGES, _SIZES)),
        ("timing", np.int16, (_STAGES, _SIZES)),
        ("late", np.int16, (_STAGES, TILE_KINDS)),
    ],
    align=True,
)

_TOTALS = np.dtype(
    [(name, np.int32) for name in ("terms", "growth", "late", "affinity", "size", "vowels")],
    align=True,
)
SUMS = np.dtype(
    [
        ("parts", _TOTALS, PARTS),
        # For each part of the earlier tiles, what one more tile adds, and what a pair adds.
        ("tile_terms", np.int32, PARTS // 2),
        ("tile_growth", np.int32, PARTS // 2),
        ("pair_terms", np.int32, PARTS // 4),
    ],
    align=True,
)
"""Scratch."""


@inline
def stage_of(setup: Record, unseen_count: int) -> int:
    bag = unseen_count - setup.rack_size
    return min(EMPTY_BAG + bag, MIDGAME) if bag > 0 else min(unseen_count, EMPTY_BAG)


@subroutine
def rate_leaves(rack: Record, setup: Record, leaves: Record, unseen: Int64s, sums: Record) -> None:
    """Fill `rack.worth` for an indexed rack. `unseen` counts each kind of tile.

    With an empty bag, going out is worth exactly what it gains. A pass ranks below all else.
    """
    count = unseen_value = 0
    for tile in range(TILE_KINDS):
        count += unseen[tile]
        unseen_value += unseen[tile] * setup.values[tile]
    bag, stage = max(0, count - setup.rack_size), stage_of(setup, count)
    if bag == 0 and setup.last_turns:
        ignore_leaves(rack)
        return
    nothing = sums.parts[0]
    nothing.affinity = _affinity(leaves, NONE, unseen, count)
    for at in range(rack.size):
        tile = rack.tiles[at]
        late = leaves.late[stage, tile] - (0 if bag else 2 * POINT * setup.values[tile])
        affinity = _affinity(leaves, tile, unseen, count)
        _join(rack, leaves, sums, at)
        for part in range(1 << at):
            old, new = sums.parts[part], sums.parts[unsigned((1 << at) + part)]
            new.terms = old.terms + sums.tile_terms[part]
            new.growth = old.growth + sums.tile_growth[part]
            new.late, new.affinity = old.late + late, old.affinity + affinity
            new.size, new.vowels = old.size + 1, old.vowels + (VOWEL_SET >> tile & 1)
    least = 0
    for kept in range(rack.whole):
        totals = sums.parts[kept]
        size, vowels = totals.size, totals.vowels
        plain = totals.terms + size * totals.growth + leaves.balance[size, vowels]
        worth = plain * leaves.scale[stage, size] // UNIT_SCALE + leaves.timing[stage, size]
        worth += totals.late + min(bag, setup.rack_size - size) * totals.affinity
        rack.worth[kept], least = worth, min(least, worth)
    if bag == 0:
        rack.worth[0] = 2 * POINT * unseen_value
    stuck = sums.parts[rack.whole].late if bag == 0 else 0
    rack.worth[rack.whole] = min(least, stuck) - POINT


@inline
def ignore_leaves(rack: Record) -> None:
    """Make equity the same as score."""
    for kept in range(rack.whole + 1):
        rack.worth[kept] = 0


@inline
def _affinity(leaves: Record, kept: int, unseen: Int64s, count: int) -> int:
    total = 0
    for tile in range(TILE_KINDS):
        total += leaves.affinity[kept, tile] * unseen[tile]
    return total // max(1, count)


@inline
def _join(rack: Record, leaves: Record, sums: Record, at: int) -> None:
    """What the tile at `at` adds to each part of those before it. Each tile doubles a table."""
    tile = rack.tiles[at]
    sums.tile_terms[0] = leaves.terms[tile, NONE, NONE]
    sums.tile_growth[0] = leaves.growth[tile, NONE]
    for second in range(at):
        partner = rack.tiles[second]
        sums.pair_terms[0], growth = leaves.terms[partner, tile, NONE], leaves.growth[partner, tile]
        for first in range(second):
            triple = leaves.terms[rack.tiles[first], partner, tile]
            for part in range(1 << first):
                sums.pair_terms[unsigned((1 << first) + part)] = sums.pair_terms[part] + triple
        for part in range(1 << second):
            larger = unsigned((1 << second) + part)
            sums.tile_terms[larger] = sums.tile_terms[part] + sums.pair_terms[part]
            sums.tile_growth[larger] = sums.tile_growth[part] + growth
