"""Two quick tests that reject most of a shelf's words, with no branch that depends on a word.

The first counts the letters that the board lacks. The second splits the word into *runs* that the
board spells with no swap, each as long as it can be: every break between them needs a swap.
"""

import numpy as np

from wordbot.engine.alphabet import LETTER_COUNT
from wordbot.engine.arrays import Bytes, Int32s, Int64s, Record
from wordbot.engine.bits import lowest_bit, popcount
from wordbot.engine.jit import inline, subroutine
from wordbot.engine.spellcast.board import beside
from wordbot.engine.spellcast.catalogue import signature_bits
from wordbot.engine.spellcast.rules import MAX_TILES

# A run's state says where it ends: on one tile (its index), on any with a letter, or not yet begun.
_ANY_WITH = MAX_TILES
_BREAK = _ANY_WITH + LETTER_COUNT
_ROW = 1 << _BREAK.bit_length()  # a power of two makes the look-up cheaper

SIEVE = np.dtype(
    [
        ("lacking", np.int64),  # the signature's bits that the board has too few tiles for
        ("after", np.uint8, (LETTER_COUNT, _ROW)),  # by next letter and state, the new state
    ]
)


@subroutine
def prepare(board: Record, sieve: Record) -> None:
    """Fill in the sieve for a board."""
    sieve.lacking = -1
    for letter in range(LETTER_COUNT):
        own = board.tiles_with[letter]
        sieve.lacking &= ~signature_bits(letter, popcount(own))
        for tile in range(MAX_TILES):
            sieve.after[letter, tile] = _state(own & board.neighbours[tile], letter)
        for last in range(LETTER_COUNT):
            onward = beside(board, board.tiles_with[last])
            sieve.after[letter, _ANY_WITH + last] = _state(own & onward, letter)
        sieve.after[letter, _BREAK] = _state(own, letter)


@inline
def _state(tiles: int, letter: int) -> int:
    if not tiles:
        return _BREAK
    return _ANY_WITH + letter if tiles & (tiles - 1) else lowest_bit(tiles)


@inline
def sift(
    sieve: Record, shelf: Record, signatures: Int64s, letters: Bytes, swaps: int, places: Int32s
) -> int:
    """Fill `places` with those on the shelf whose words may fit, and return the count."""
    lacking, first, length, passed, kept = sieve.lacking, shelf.first, shelf.length, 0, 0
    for place in range(shelf.end - first):
        places[np.uint64(passed)] = place  # kept only if the count moves on
        passed += popcount(signatures[np.uint64(first + place)] & lacking) <= swaps
    for candidate in range(passed):
        place = places[np.uint64(candidate)]
        start, state, breaks = shelf.start + place * length, _BREAK, 0
        for at in range(length):
            state = sieve.after[letters[np.uint64(start + at)], np.uint64(state)]
            breaks += state == _BREAK
        places[np.uint64(kept)] = place
        kept += breaks <= swaps
    return kept
