"""The board as kernels see it. A tile is its index, and a set of tiles is a 64-bit mask.

A path is judged by one number, its *merit*: the score, plus a reward that depends only on the swaps
spent and the gems earned. The reward's high part is what those are worth, and its low part breaks
ties.
"""

import math

import numpy as np

from wordbot.engine.alphabet import CODES, LETTER_COUNT, LETTERS
from wordbot.engine.arrays import Array, Int64s, Record
from wordbot.engine.bits import lowest_bit, popcount
from wordbot.engine.errors import InputError
from wordbot.engine.jit import inline, kernel
from wordbot.engine.spellcast.position import Position, Tile
from wordbot.engine.spellcast.results import TENTHS
from wordbot.engine.spellcast.rules import (
    LONG_WORD,
    LONG_WORD_BONUS,
    MAX_SWAPS,
    MAX_TILES,
    MAX_VALUE,
    VALUES,
)
from wordbot.engine.words.word_list import MAX_WORD_LENGTH, WordList

LETTER_VALUES = np.array([VALUES[letter] for letter in LETTERS])

TIES = 256
"""A merit is a value in tenths times this, plus a tie-break below it."""
POINT = TENTHS * TIES
REWARDS_SHAPE = (MAX_SWAPS + 1, MAX_WORD_LENGTH + 1)
TIE_BREAKS = np.arange(np.prod(REWARDS_SHAPE)).reshape(REWARDS_SHAPE)[::-1].copy()
"""By swaps and gems: fewer swaps first, then more gems."""

_SAFE_WORD_BONUSES = 20
"""No merit overflows with so few, whatever the words and values."""
_TILE = np.dtype(
    [
        (name, np.uint8)
        for name in ("usable", "letter", "value", "letter_bonus", "word_bonus", "gem")
    ]
)
_SETS = (
    "usable",
    "gems",
    "double_letters",
    "triple_letters",
    "double_words",
    "triple_words",
    "letter_bonuses",
    "word_bonuses",
    "raised",  # worth more than their letter
    "have_left",  # a neighbour on that side
    "have_right",
)
_BOARD = np.dtype(
    [
        *[(name, np.int64) for name in _SETS],
        ("row_shift", np.int64),
        ("many_bonuses", np.int64),  # more than the game's two, so finer bounds repay their cost
        ("tiles_with", np.int64, LETTER_COUNT),
        ("neighbours", np.int64, MAX_TILES),
        ("letters_beside", np.int64, MAX_TILES),
        *[
            (name, np.int64, MAX_TILES)
            for name in ("letter", "value", "letter_bonus", "word_bonus")
        ],
    ]
)


def describe(position: Position, words: WordList) -> Array:
    """An array of one board record. Raises InputError for a position beyond the limits."""
    count, width = len(position.tiles), position.width
    if not 0 < width <= count <= MAX_TILES or count % width:
        raise InputError(f"a board must be a rectangle of at most {MAX_TILES} tiles")
    boards = np.frombuffer(bytearray(_BOARD.itemsize), _BOARD)  # `zeros` is slow with many fields
    tiles = np.frombuffer(b"".join(map(_PACKED.__getitem__, position.tiles)), _TILE)
    if _describe(tiles, width, boards) > _SAFE_WORD_BONUSES:
        _check_merits_fit(position, int(words.lengths.max(initial=0)))
    return boards


def _check_merits_fit(position: Position, longest: int) -> None:
    bonuses = sorted([tile.word_bonus for tile in position.tiles], reverse=True)[:longest]
    dearest = max(VALUES.values())
    points = sum((tile.value + dearest) * tile.letter_bonus for tile in position.tiles)
    if math.prod(bonuses) * points * POINT >= 2**63:
        raise InputError("this board has so many word bonuses that its scores cannot be counted")


class _PackedTiles(dict[Tile, bytes]):
    """A cache of `_packed`. It saves a third of the time that `functools.cache` takes."""

    def __missing__(self, tile: Tile) -> bytes:
        return self.setdefault(tile, _packed(tile))


_PACKED = _PackedTiles()


def _packed(tile: Tile) -> bytes:
    if tile.letter and tile.letter not in CODES:
        raise InputError(f"a tile's letter must be from A to Z, not {tile.letter!r}")
    if not ({tile.letter_bonus, tile.word_bonus} <= {1, 2, 3} and 0 <= tile.value <= MAX_VALUE):
        raise InputError(f"a tile's bonuses must be from 1 to 3, and its value 0 to {MAX_VALUE}")
    letter = CODES.get(tile.letter, 0)
    return bytes([tile.usable, letter, tile.value, tile.letter_bonus, tile.word_bonus, tile.gem])


@kernel
def _describe(tiles: Array, width: int, boards: Array) -> int:
    """Fill in the board, and return how many word bonuses it has."""
    board = boards[0]
    board.row_shift = width % MAX_TILES  # a shift by 64 is undefined, and one row needs none
    for at in range(len(tiles)):
        tile, bit = tiles[at], 1 << at
        board.have_left |= bit * (at % width > 0)
        board.have_right |= bit * (at % width < width - 1)
        if not tile.usable:
            continue
        board.usable |= bit
        board.tiles_with[tile.letter] |= bit
        board.gems |= bit * (tile.gem != 0)
        board.double_letters |= bit * (tile.letter_bonus == 2)
        board.triple_letters |= bit * (tile.letter_bonus == 3)
        board.double_words |= bit * (tile.word_bonus == 2)
        board.triple_words |= bit * (tile.word_bonus == 3)
        board.raised |= bit * (tile.value > LETTER_VALUES[tile.letter])
        board.letter[at], board.value[at] = tile.letter, tile.value
        board.letter_bonus[at], board.word_bonus[at] = tile.letter_bonus, tile.word_bonus
    for at in range(len(tiles)):
        board.neighbours[at] = others = beside(board, 1 << at) & ~(1 << at)
        while others:
            board.letters_beside[at] |= 1 << board.letter[lowest_bit(others)]
            others &= others - 1
    board.letter_bonuses = board.double_letters | board.triple_letters
    board.word_bonuses = board.double_words | board.triple_words
    board.many_bonuses = popcount(board.letter_bonuses | board.word_bonuses) > 2
    return popcount(board.word_bonuses)


@inline
def beside(board: Record, tiles: int) -> int:
    """The usable tiles that touch one of these."""
    sideways = _down(tiles & board.have_left, 1) | (tiles & board.have_right) << 1
    rows = tiles | sideways
    return (sideways | rows << board.row_shift | _down(rows, board.row_shift)) & board.usable


@inline
def _down(tiles: int, places: int) -> int:
    """A right shift that does not copy the sign bit, which is the last tile of a full board."""
    return np.int64(np.uint64(tiles) >> np.uint64(places))  # type: ignore[return-value]


@inline
def word_score(points: int, multiplier: int, length: int) -> int:
    return points * multiplier + (LONG_WORD_BONUS if length >= LONG_WORD else 0)


@inline
def merit(rewards: Int64s, score: int, swaps: int, gems: int) -> int:
    return score * POINT + rewards[np.uint64(swaps), np.uint64(gems)]
