"""Where each letter of a word may stand, worked out with sets of tiles.

It mostly ignores that a path may not cross itself, so it errs on the hopeful side: `trace` rejects
words that cannot fit, and `narrow` leaves the tiles that a whole path might use.
"""

import numpy as np

from wordbot.engine.arrays import Array, Bytes, Record
from wordbot.engine.jit import inline
from wordbot.engine.spellcast.board import LETTER_VALUES, beside
from wordbot.engine.spellcast.rules import MAX_SWAPS

SPENT = MAX_SWAPS + 1

STEP = np.dtype(
    [
        ("letter", np.int64),
        ("share", np.float64),  # its value, over the word's total
        ("total", np.int64),  # the values of this letter and the later ones
        ("dearest", np.int64),  # the highest of those that can stand on a letter bonus
        # By the swaps spent on earlier letters, the tiles on which this letter can stand,
        ("reach", np.int64, SPENT),  # ... and the word be finished
        ("viable", np.int64, SPENT + 1),  # ... and be started too
        ("to_word_bonus", np.int64, SPENT + 1),  # ... with such a bonus here or later
        ("to_letter_bonus", np.int64, SPENT + 1),
        # and the most that it and the later letters can add. An entry past the last stays zero.
        ("most_gain", np.float64, SPENT + 1),  # see `best_gain`
        ("most_gems", np.int64, SPENT + 1),
    ]
)


@inline
def trace(board: Record, letters: Bytes, start: int, length: int, swaps: int, steps: Array) -> bool:
    """Fill in each step's letter and reach. False if the word cannot be on the board."""
    # Where the present letter may stand, if 0, 1, 2 or 3 swaps are spent on it and those before.
    none = board.usable
    one, two, three = none * (swaps >= 1), none * (swaps >= 2), none * (swaps >= 3)
    for at in range(length - 1, -1, -1):
        step, letter = steps[np.uint64(at)], letters[np.uint64(start + at)]
        own = board.tiles_with[letter]
        none, one, two, three = none & own | one, one & own | two, two & own | three, three & own
        if not none:
            return False
        step.letter = letter
        step.reach[0], step.reach[1], step.reach[2], step.reach[3] = none, one, two, three
        none, one = beside(board, none), beside(board, one)
        two, three = beside(board, two), beside(board, three)
    return True


@inline
def narrow(board: Record, steps: Array, length: int) -> tuple[int, int]:
    """Fill in each step's viable tiles.

    Returns all of them, or none if no path is left, and the dearest value on a letter bonus.
    """
    # Where the present letter can be led to, if 0, 1, 2 or 3 swaps are spent before it.
    none, one, two, three = board.usable, 0, 0, 0
    free, every, dearest = board.usable, 0, 0
    for at in range(length):
        step = steps[np.uint64(at)]
        none, one = none & free & step.reach[0], one & free & step.reach[1]
        two, three = two & free & step.reach[2], three & free & step.reach[3]
        step.viable[0], step.viable[1], step.viable[2], step.viable[3] = none, one, two, three
        tiles, letter = viable_tiles(step), np.uint64(step.letter)
        if not tiles:
            return 0, 0
        free, every = free & ~pinned(tiles), every | tiles
        dearest = max(dearest, LETTER_VALUES[letter] * (tiles & board.letter_bonuses != 0))
        own = board.tiles_with[letter]
        three, two = beside(board, three & own | two & ~own), beside(board, two & own | one & ~own)
        one, none = beside(board, one & own | none & ~own), beside(board, none & own)
    return every, dearest


@inline
def viable_tiles(step: Record) -> int:
    return step.viable[0] | step.viable[1] | step.viable[2] | step.viable[3]


@inline
def pinned(tiles: int) -> int:
    """A letter's viable tile if it has only one, which no other letter can then use."""
    return 0 if tiles & (tiles - 1) else tiles


@inline
def spare_swaps(step: Record, tiles: int) -> int:
    """The most swaps that the word can do without from here on, given one of these tiles."""
    return (
        (tiles & step.reach[1] != 0) + (tiles & step.reach[2] != 0) + (tiles & step.reach[3] != 0)
    )
