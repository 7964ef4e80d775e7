"""Cuts a word list down to the words that could still be played."""

from typing import NamedTuple

import numpy as np

from wordbot.engine.arrays import Bools, Bytes, Int32s, Int64s
from wordbot.engine.bits import is_raised, lowest_bit, popcount
from wordbot.engine.jit import inline, kernel
from wordbot.engine.scrabble.generator import encoding
from wordbot.engine.scrabble.generator.board import BLANK_TILE, LETTER_BITS, NO_TILE, TILE_KINDS
from wordbot.engine.scrabble.generator.casts import wide
from wordbot.engine.scrabble.position import Position
from wordbot.engine.words import dawg_builder
from wordbot.engine.words.word_list import WordList

MOST_WORDS = 15_000
"""A graph of more words takes too long to build for a search that must stop at once."""


class _Supply(NamedTuple):
    """The letters that words can be made of."""

    lanes: Bytes
    """The board's letters: its rows, then its columns."""
    occupied: Int64s
    """For each lane, a bit for each tile, from bit 1."""
    letters: Int64s
    """For each lane, the set of those in it or on a rack."""
    tiles: Int64s
    """How many of each kind the two racks hold."""
    spent: Int64s


def playable(position: Position, words: WordList, stop: Bytes) -> Bools:
    """For each word, whether it fits some lane with tiles from both racks, cross-words aside.

    Every word that the rest of the game can form is among these, unless `stop` is raised.
    """
    size, racks = position.rules.size, (position.rack, position.opponent_rack)
    grid = encoding.tiles_of(position)[: size * size].reshape(size, size)
    lanes, held = np.vstack([grid, grid.T]), b"".join(map(encoding.rack_codes, racks))
    covered, lanes = (lanes != NO_TILE).astype(np.int64), lanes & np.uint8(LETTER_BITS)
    occupied = covered @ (2 << np.arange(size))
    letters = np.bitwise_or.reduce(covered << lanes, axis=1) | sum({1 << tile for tile in held})
    tiles = np.bincount(np.frombuffer(held, np.uint8), minlength=TILE_KINDS)
    supply = _Supply(lanes, occupied, letters, tiles, np.zeros_like(tiles))
    fits = np.zeros(len(words), np.bool_)
    _mark(words.symbols, words.starts, words.lengths, supply, stop, fits)
    return fits


def pruned_gaddag(position: Position, words: WordList, stop: Bytes) -> Int64s | None:
    """The GADDAG of the `playable` words, or None if they are too many or `stop` is raised."""
    fits = playable(position, words, stop)
    if stop[0] or np.count_nonzero(fits) > MOST_WORDS:
        return None
    strings = dawg_builder.rotations(words.symbols, words.starts[fits], words.lengths[fits])
    return dawg_builder.build(*strings)


@kernel
def _mark(
    symbols: Bytes, starts: Int32s, lengths: Bytes, supply: _Supply, stop: Bytes, fits: Bools
) -> None:
    lanes, size = supply.lanes.shape
    for word in range(len(starts)):
        if is_raised(stop):
            return
        start, length, letters = starts[word], wide(lengths[word]), 0
        for at in range(length):
            letters |= 1 << symbols[start + at]
        for lane in range(lanes):
            if popcount(letters & ~supply.letters[lane]) <= supply.tiles[BLANK_TILE]:
                for place in range(size - length + 1):
                    fits[word] |= _fits(symbols, start, length, supply, lane, place)
                if fits[word]:
                    break


@inline
def _fits(symbols: Bytes, start: int, length: int, supply: _Supply, lane: int, place: int) -> bool:
    """Whether the word could come to stand in the lane from this place on."""
    around = supply.occupied[lane] >> place
    if around & (1 | 2 << length):
        return False
    pending = covered = around >> 1 & (1 << length) - 1
    while pending:
        at = lowest_bit(pending)
        pending &= pending - 1
        if supply.lanes[lane, place + at] != symbols[start + at]:
            return False
    for at in range(length):
        supply.spent[symbols[start + at]] = 0
    blanks = supply.tiles[BLANK_TILE]
    for at in range(length):
        if not covered >> at & 1:
            letter = symbols[start + at]
            supply.spent[letter] += 1
            blanks -= supply.spent[letter] > supply.tiles[letter]
            if blanks < 0:
                return False
    return True
