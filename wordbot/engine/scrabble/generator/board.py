"""The board as kernels see it, with its cross-checks.

A *lane* is a row or a column. Every square is stored twice, once in its row and once in its
column, so that all code reads left to right. A square's number is `lane * STRIDE + place`. Places
and lanes count from 1, so an empty margin that admits no letter surrounds the board. A *block* is
a run of tiles in a lane, and a *hook* is an empty square with a tile in a neighbouring lane.
"""

import numpy as np

from wordbot.engine.alphabet import ALL_LETTERS, LETTER_COUNT, TURN
from wordbot.engine.arrays import Bytes, Int64s, Record
from wordbot.engine.bits import highest_bit, lowest_bit
from wordbot.engine.jit import inline, subroutine
from wordbot.engine.scrabble.generator.casts import wide
from wordbot.engine.words.dawg import child, ends_word, next_letters, step

STRIDE = 32
FIRST_COLUMN = STRIDE
"""Row r is lane r, and column c is lane FIRST_COLUMN + c."""
LANES = 2 * STRIDE
SQUARES = LANES * STRIDE

BLANK_TILE = LETTER_COUNT
"""A blank on a rack or in the bag. Any other tile there is its letter's code."""
TILE_KINDS = LETTER_COUNT + 1
BLANKED = 32
"""On the board, a blank is its letter's code plus this."""
LETTER_BITS = BLANKED - 1
NO_TILE = 2 * BLANKED - 1
NO_CROSS_WORD = -1

SETUP = np.dtype(
    [
        ("size", np.int64),
        ("rack_size", np.int64),
        ("bingo", np.int64),
        ("last_turns", np.bool_),  # the ending: one turn each once the bag is empty
        ("symmetric", np.bool_),  # then a first play down only mirrors one across
        ("values", np.int32, NO_TILE + 1),  # of rack and board tiles alike
        ("counts", np.int32, TILE_KINDS),
        ("letter_factor", np.uint8, SQUARES),
        ("word_factor", np.uint8, SQUARES),
    ],
    align=True,
)
"""A rule set."""

BOARD = np.dtype(
    [
        ("tile_count", np.int64),
        ("occupied", np.int32, LANES),  # a bit for each place
        ("tile", np.uint8, SQUARES),
        # The cross-check: the letters that fit. Under a tile, its own letter.
        ("allowed", np.int32, SQUARES),
        # The rest describe empty squares.
        ("cross_score", np.int16, SQUARES),  # the cross-word's tiles, or NO_CROSS_WORD
        ("before", np.int32, SQUARES),  # letters that some word has before the next block
        ("after", np.int32, SQUARES),  # letters that follow the last block at a word's start
    ],
    align=True,
)


@inline
def flip(square: int) -> int:
    """The same square's number in the lane that crosses this one."""
    line, place = (square >> 5) & (STRIDE - 1), square & (STRIDE - 1)
    return (~square & FIRST_COLUMN * STRIDE) + place * STRIDE + line


@inline
def nth_lane(setup: Record, index: int) -> int:
    """The rows and then the columns, for an index below twice the size."""
    return index + 1 if index < setup.size else index - setup.size + FIRST_COLUMN + 1


@inline
def hooks(board: Record, setup: Record, lane: int) -> int:
    """The places where a play that uses no block connects. At the start, that is the centre."""
    if board.tile_count == 0:
        centre = setup.size // 2 + 1
        opens = lane == centre or (lane == FIRST_COLUMN + centre and not setup.symmetric)
        return 1 << centre if opens else 0
    return (board.occupied[lane - 1] | board.occupied[lane + 1]) & ~board.occupied[lane]


@inline
def gap_before(board: Record, square: int) -> int:
    """The nearest empty square to the left."""
    place = square & (STRIDE - 1)
    return square - place + highest_bit(~board.occupied[square >> 5] & ((1 << place) - 1))


@inline
def gap_after(board: Record, square: int) -> int:
    """The nearest empty square to the right."""
    return square + 1 + lowest_bit(~board.occupied[square >> 5] >> (square & (STRIDE - 1)) + 1)


@inline
def read_back(board: Record, gaddag: Int64s, node: int, square: int) -> int:
    """The node after the tiles from this square leftwards to the start of their block."""
    while board.tile[square] != NO_TILE:
        node = step(gaddag, node, board.tile[square] & LETTER_BITS)
        square -= 1
    return node


@subroutine
def clear(board: Record, setup: Record) -> None:
    board.tile_count = 0
    for lane in range(LANES):
        board.occupied[lane] = 0
    for square in range(SQUARES):
        board.tile[square] = NO_TILE
    for index in range(2 * setup.size):
        margin = nth_lane(setup, index) * STRIDE
        for square in range(margin, margin + STRIDE):
            board.allowed[square] = ALL_LETTERS if 0 < square - margin <= setup.size else 0
            board.before[square] = board.after[square] = ALL_LETTERS
            board.cross_score[square] = NO_CROSS_WORD


@inline
def put(board: Record, square: int, tile: int) -> None:
    """Lay a tile, leaving the cross-checks around it stale."""
    board.tile_count += 1
    for twin in square, flip(square):
        board.tile[twin] = tile
        board.allowed[twin] = 1 << (tile & LETTER_BITS)
        board.occupied[twin >> 5] |= 1 << (twin & (STRIDE - 1))


@inline
def lift(board: Record, square: int) -> None:
    """Undo `put`, leaving the cross-checks on and around the square stale."""
    board.tile_count -= 1
    for twin in square, flip(square):
        board.tile[twin] = NO_TILE
        board.occupied[twin >> 5] &= ~(1 << (twin & (STRIDE - 1)))


@inline
def reset(board: Record, square: int) -> None:
    """What `refresh` would make of an empty square if no block touched it in its own lane."""
    board.before[square] = board.after[square] = board.allowed[flip(square)] = ALL_LETTERS
    board.cross_score[flip(square)] = NO_CROSS_WORD


@subroutine
def refresh(board: Record, setup: Record, gaddag: Int64s, square: int, letters: int) -> None:
    """Recompute what the blocks on either side mean for an empty square that touches one.

    They are the cross-word of a play in the crossing lane. Only `letters` are tried there.
    """
    if not 0 < square & (STRIDE - 1) <= setup.size:
        return
    first, last = gap_before(board, square) + 1, gap_after(board, square) - 1
    node = score = 0
    if first < square:
        node = step(gaddag, read_back(board, gaddag, gaddag[0], square - 1), TURN)
        board.after[square] = next_letters(node)
        letters &= node
    if last > square:
        node = read_back(board, gaddag, gaddag[0], last)
        board.before[square] = next_letters(node)
    allowed, letters = 0, letters & next_letters(node)
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        word = child(gaddag, node, letter)
        if last > square:
            word = read_back(board, gaddag, word, square - 1)
        allowed |= ends_word(word) << letter
    for other in range(first, last + 1):
        score += setup.values[board.tile[other]]
    board.allowed[flip(square)] = allowed
    board.cross_score[flip(square)] = score


@subroutine
def load(board: Record, setup: Record, gaddag: Int64s, tiles: Bytes, letters: int) -> None:
    """Set the board up from a tile or NO_TILE for each square, row by row.

    The cross-checks hold for `letters`: the rack's for one search, ALL_LETTERS to play on.
    """
    clear(board, setup)
    for row in range(setup.size):
        for column in range(setup.size):
            if tiles[row * setup.size + column] != NO_TILE:
                put(board, (row + 1) * STRIDE + column + 1, tiles[row * setup.size + column])
    refresh_all(board, setup, gaddag, letters)


@subroutine
def refresh_all(board: Record, setup: Record, gaddag: Int64s, letters: int) -> None:
    for index in range(2 * setup.size):
        lane = nth_lane(setup, index)
        occupied = board.occupied[lane]
        touching = (occupied << 1 | occupied >> 1) & ~occupied
        while touching:
            refresh(board, setup, gaddag, lane * STRIDE + lowest_bit(touching), letters)
            touching &= touching - 1


@subroutine
def place(board: Record, setup: Record, gaddag: Int64s, play: Record) -> None:
    """Lay a PLAY's tiles, and bring the cross-checks that they touch up to date."""
    tiles, start, end = play.tiles, wide(play.square), play.square + wide(play.length)
    for square in range(start, end):
        if board.tile[square] == NO_TILE:
            put(board, square, tiles & NO_TILE)
            tiles >>= 8
            refresh(board, setup, gaddag, gap_before(board, flip(square)), ALL_LETTERS)
            refresh(board, setup, gaddag, gap_after(board, flip(square)), ALL_LETTERS)
    if play.length:
        refresh(board, setup, gaddag, start - 1, ALL_LETTERS)
        refresh(board, setup, gaddag, end, ALL_LETTERS)
