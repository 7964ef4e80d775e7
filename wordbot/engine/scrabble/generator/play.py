"""A move as kernels see it, and its score."""

import numpy as np

from wordbot.engine.arrays import Record
from wordbot.engine.jit import inline
from wordbot.engine.scrabble.generator.board import (
    FIRST_COLUMN,
    NO_CROSS_WORD,
    NO_TILE,
    STRIDE,
    gap_after,
)
from wordbot.engine.scrabble.generator.casts import wide
from wordbot.engine.scrabble.generator.rack import RACK_CAPACITY

EACH_BYTE = 0x0101010101010101

PLAY = np.dtype(
    [
        ("tiles", np.int64),  # those laid, a byte each, with the leftmost lowest
        ("score", np.int32),
        ("square", np.int16),  # where the main word starts
        ("length", np.uint8),  # of the main word; 0 for an exchange or a pass
        ("kept", np.uint8),  # the part of the rack that is left
    ],
    align=True,
)

SPAN = np.dtype(
    [
        ("laid", np.int64),  # how many of its squares are empty
        ("factor", np.int64),  # of the main word
        ("base", np.int64),  # the points that do not depend on the tiles laid
        ("weights", np.int64, RACK_CAPACITY),  # how many times each tile laid counts
    ],
    align=True,
)
"""The squares of a main word, ready to score any word on them."""


@inline
def measure(span: Record, board: Record, setup: Record, start: int, end: int) -> None:
    """Describe the squares from `start` up to, but not including, `end`."""
    factor, through = 1, 0
    for square in range(start, end):
        factor *= setup.word_factor[square] if board.tile[square] == NO_TILE else 1
        through += setup.values[board.tile[square]]
    laid, base = 0, through * factor
    for square in range(start, end):
        if board.tile[square] == NO_TILE:
            crossed = board.cross_score[square] != NO_CROSS_WORD
            cross_factor = wide(setup.word_factor[square]) * crossed
            base += board.cross_score[square] * cross_factor
            span.weights[laid] = setup.letter_factor[square] * (factor + cross_factor)
            laid += 1
    span.laid, span.factor = laid, factor
    span.base = base + (setup.bingo if laid == setup.rack_size else 0)


@inline
def listed_across(board: Record, start: int) -> bool:
    """Whether a one-tile play from here runs down and also makes a word across."""
    square = start if board.tile[start] == NO_TILE else gap_after(board, start)
    return start >= FIRST_COLUMN * STRIDE and board.cross_score[square] != NO_CROSS_WORD


@inline
def tile_at(tiles: int, index: int) -> int:
    return tiles >> 8 * index & NO_TILE


@inline
def score_of(span: Record, setup: Record, tiles: int) -> int:
    score = span.base
    for index in range(span.laid):
        score += setup.values[tile_at(tiles, index)] * span.weights[index]
    return score


@inline
def write(play: Record, tiles: int, score: int, square: int, length: int, kept: int) -> None:
    play.tiles, play.score, play.square = tiles, score, square
    play.length, play.kept = length, kept


@inline
def wins_tie(square: int, length: int, kept: int, tiles: int, other: Record) -> bool:
    """Which of two equally good moves is called the best, whatever order they were found in."""
    if length != other.length:
        return length > other.length
    if square != other.square:
        return square < other.square
    return kept < other.kept if kept != other.kept else tiles < other.tiles
