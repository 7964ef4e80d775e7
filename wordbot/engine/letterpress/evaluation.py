"""What a board is worth to the player who has just moved.

A board is split into regions, such as that player's locked tiles. Each tile of a region adds a
weight, which depends on the tile's place and letter and slides from an opening value to an ending
value as the neutral tiles run out. The classic evaluation is one choice of such weights; the
tuned one is another, fitted by `tools/tune_letterpress.py`.
"""

import functools
import json
import math

import numpy as np
from numba.extending import register_jitable

from wordbot.engine.alphabet import VOWELS
from wordbot.engine.arrays import Floats, Int32s, Int64s
from wordbot.engine.bits import lowest_bit, popcount
from wordbot.engine.bundled import DATA
from wordbot.engine.jit import allocating_kernel, inline, kernel
from wordbot.engine.letterpress import tiles
from wordbot.engine.letterpress.lexicon import Lexicon
from wordbot.engine.letterpress.tiles import BOARD, TILES

spread = register_jitable(forceinline=True)(tiles.spread)
locked = register_jitable(forceinline=True)(tiles.locked)

WEIGHTS_FILE = DATA / "letterpress" / "weights.json"
REGIONS = (
    *("mine", "my locked", "my contact", "my guards", "my frontier"),
    *("theirs", "their locked", "their contact", "their guards", "their frontier"),
    "neutral",
)
TRAITS = ("tile", "edge", "corner", "used", "share", "neighbours' share", "scarcest neighbour")
PHASES = ("opening", "ending")
LOG_ODDS_UNIT = 1024
"""A tuned score is the log-odds of winning times this."""

FULL_PHASE = 256
OPENNESS = np.array([round(FULL_PHASE * (left / TILES) ** 0.5) for left in range(TILES + 1)])
"""For each count of neutral tiles, how much of the opening weight applies."""

_SAMPLE = 300
"""So many of the longest words stand for the moves that good players make."""
_LOCK_FACTOR = 3
_CHUNK_BITS = 9
_CHUNKS = 3
_CHUNK = (1 << _CHUNK_BITS) - 1
_REGION_COUNT, _TRAIT_COUNT = len(REGIONS), len(TRAITS)
_THEIRS, _NEUTRAL = REGIONS.index("theirs"), REGIONS.index("neutral")


@inline
def regions(mine: int, theirs: int) -> tuple[int, ...]:
    """The masks that REGIONS names.

    Tiles in contact touch the other side's; guards are the locked tiles and those that lock them;
    a frontier touches neutral tiles.
    """
    neutral = BOARD & ~mine & ~theirs
    my_locks, their_locks, border = locked(mine), locked(theirs), spread(neutral)
    return (
        mine,
        my_locks,
        mine & spread(theirs),
        spread(my_locks),
        mine & border,
        theirs,
        their_locks,
        theirs & spread(mine),
        spread(their_locks),
        theirs & border,
        neutral,
    )


@inline
def _start(region: int, chunk: int) -> int:
    return (region * _CHUNKS + chunk) << _CHUNK_BITS


@inline
def _look_up(table: Int64s, region: int, mask: int) -> int:
    total = 0
    for chunk in range(_CHUNKS):
        part = (mask >> (chunk * _CHUNK_BITS)) & _CHUNK
        total += table[np.uint64(_start(region, chunk) + part)]
    return total


@inline
def score(table: Int64s, mine: int, theirs: int) -> int:
    """The board's worth to the owner of `mine`, by a table from `tabulate`."""
    masks = regions(mine, theirs)
    total = _look_up(table, _NEUTRAL, masks[_NEUTRAL])
    for region in range(_THEIRS):
        total += _look_up(table, region, masks[region])
    if theirs:  # the first move of a game has by far the most boards
        for region in range(_THEIRS, _NEUTRAL):
            total += _look_up(table, region, masks[region])
    ending = np.int32(total)
    opening = (total - ending) >> 32
    return ending + (opening - ending) * OPENNESS[TILES - popcount(mine | theirs)] // FULL_PHASE


@kernel
def score_each(table: Int64s, mine: int, theirs: int, captures: Int32s, scores: Floats) -> None:
    for index in range(len(captures)):
        scores[index] = score(table, mine | captures[index], theirs & ~captures[index])


@allocating_kernel
def tabulate(weights: Int64s) -> Int64s:
    """For each region and each 9 tiles, the sum of every subset's `weights[phase, region, tile]`.

    An entry has the opening sum in its high half and the ending sum in its low half.
    """
    table = np.zeros((_REGION_COUNT * _CHUNKS) << _CHUNK_BITS, np.int64)
    for region in range(_REGION_COUNT):
        for tile in range(TILES):
            weight = (weights[0, region, tile] << 32) + weights[1, region, tile]
            start = _start(region, tile // _CHUNK_BITS)
            half = 1 << (tile % _CHUNK_BITS)
            for subset in range(start, start + half):
                table[np.uint64(subset + half)] = table[np.uint64(subset)] + weight
    return table


@allocating_kernel
def traits_of(lexicon: Lexicon) -> Floats:
    """[trait, tile], as TRAITS names them.

    Among the longest words, `used` is the part that have the tile's letter, and `share` is the
    part of that letter's tiles that one takes. Scarce letters are low in both.
    """
    traits = np.zeros((_TRAIT_COUNT, TILES))
    constant, edge, corner, used, share, around, scarcest = range(_TRAIT_COUNT)
    sample = min(_SAMPLE, len(lexicon.ids))
    for tile in range(TILES):
        twins = lexicon.twins[tile]
        words = copies = 0
        for place in range(sample):
            words += (lexicon.shelved_spellings[place] & twins) != 0
            copies += popcount(lexicon.shelved_spellings[place] & twins)
        traits[used, tile] = words / max(sample, 1)
        traits[share, tile] = copies / max(sample, 1) / popcount(twins)
    for tile in range(TILES):
        neighbours = spread(1 << tile) ^ (1 << tile)
        count = popcount(neighbours)
        traits[edge, tile], traits[corner, tile] = count == 3, count == 2
        traits[constant, tile] = traits[scarcest, tile] = 1
        while neighbours:
            its_share = traits[share, lowest_bit(neighbours)]
            traits[around, tile] += its_share / count
            traits[scarcest, tile] = min(traits[scarcest, tile], its_share)
            neighbours &= neighbours - 1
    return traits


@functools.cache
def tuned_weights() -> Floats:
    """[phase, region, trait], in log-odds."""
    stored = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return np.array([[stored[phase][region] for region in REGIONS] for phase in PHASES])


def tuned_table(lexicon: Lexicon, weights: Floats | None = None) -> Int64s:
    """The table of the tuned evaluation for this board."""
    weights = tuned_weights() if weights is None else weights
    return tabulate(np.rint(weights @ traits_of(lexicon) * LOG_ODDS_UNIT).astype(np.int64))


def classic_table(letters: str) -> tuple[Int64s, int]:
    """The table of the classic evaluation, and the unit that makes all its scores whole."""
    copies = [letters.count(letter) for letter in letters]
    unit = math.lcm(*copies)
    worth = np.array([2 if letter in VOWELS else 1 for letter in letters]) * unit // copies
    weights = np.zeros((len(PHASES), len(REGIONS), TILES), np.int64)
    for owned, locks, sign in ("mine", "my locked", 1), ("theirs", "their locked", -1):
        weights[:, REGIONS.index(owned)] = sign * worth
        weights[:, REGIONS.index(locks)] = sign * worth * (_LOCK_FACTOR - 1)
    return tabulate(weights), unit
