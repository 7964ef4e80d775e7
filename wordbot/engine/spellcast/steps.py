"""Where each letter of a word may stand, worked out with sets of tiles.

All of it ignores that a path may not cross itself, so it errs on the hopeful side: `trace` rejects
most words, and `narrow` and `look_ahead` give the bounds that prune the search for a real path.
"""

import numpy as np

from wordbot.engine.arrays import Array, Bytes, Record
from wordbot.engine.jit import inline
from wordbot.engine.spellcast.board import LETTER_VALUES, beside
from wordbot.engine.spellcast.bounds import best_bonus, surplus
from wordbot.engine.spellcast.rules import MAX_SWAPS

_SPENT = MAX_SWAPS + 1

STEP = np.dtype(
    [
        ("letter", np.int64),
        ("total", np.int64),  # the values of this letter and the later ones
        ("dearest", np.int64),  # the highest of those that can stand on a letter bonus
        # By the swaps spent on earlier letters, the tiles on which this letter can stand,
        ("reach", np.int64, _SPENT),  # ... and the word be finished
        ("viable", np.int64, _SPENT),  # ... and be started too
        ("to_word_bonus", np.int64, _SPENT + 1),  # ... with such a bonus here or later
        ("to_letter_bonus", np.int64, _SPENT + 1),
        # and the most that it and the later letters can add. An entry past the last stays zero.
        ("most_points", np.int64, _SPENT + 1),
        ("most_multiplier", np.int64, _SPENT + 1),
        ("most_gems", np.int64, _SPENT + 1),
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
def narrow(board: Record, steps: Array, length: int) -> int:
    """Fill in each step's viable tiles, total and dearest value. Returns every viable tile."""
    # Where the present letter can be led to, if 0, 1, 2 or 3 swaps are spent before it.
    none, one, two, three = board.usable, 0, 0, 0
    for at in range(length):
        step = steps[at]
        none, one = none & step.reach[0], one & step.reach[1]
        two, three = two & step.reach[2], three & step.reach[3]
        step.viable[0], step.viable[1], step.viable[2], step.viable[3] = none, one, two, three
        own = board.tiles_with[np.uint64(step.letter)]
        three, two = beside(board, three & own | two & ~own), beside(board, two & own | one & ~own)
        one, none = beside(board, one & own | none & ~own), beside(board, none & own)
    tiles = total = dearest = 0
    for at in range(length - 1, -1, -1):
        step = steps[np.uint64(at)]
        value = LETTER_VALUES[np.uint64(step.letter)]
        viable = step.viable[0] | step.viable[1] | step.viable[2] | step.viable[3]
        on_bonus = viable & (board.double_letters | board.triple_letters) != 0
        tiles, total, dearest = tiles | viable, total + value, max(dearest, value * on_bonus)
        step.total, step.dearest = total, dearest
    return tiles


@inline
def look_ahead(board: Record, steps: Array, length: int, cap: int) -> None:
    """Fill in the rest, as if each letter got its best viable tile. No multiplier exceeds `cap`."""
    word_bonuses = board.double_words | board.triple_words
    letter_bonuses = board.double_letters | board.triple_letters
    end = steps[length]
    for spent in range(_SPENT):
        end.most_points[spent], end.most_multiplier[spent], end.most_gems[spent] = 0, 1, 0
        end.to_word_bonus[spent] = end.to_letter_bonus[spent] = 0
    for at in range(length - 1, -1, -1):
        step, after = steps[np.uint64(at)], steps[np.uint64(at + 1)]
        own = board.tiles_with[step.letter]
        for spent in range(_SPENT):
            viable = step.viable[spent]
            step.most_points[spent] = step.most_multiplier[spent] = step.most_gems[spent] = 0
            step.to_word_bonus[spent] = viable & word_bonuses
            step.to_letter_bonus[spent] = viable & letter_bonuses
            for swapped in range(2):
                tiles = viable & (~own if swapped else own)
                if tiles:
                    _allow(board, step, spent, tiles, after, spent + swapped, cap)


@inline
def _allow(
    board: Record, step: Record, spent: int, tiles: int, after: Record, later: int, cap: int
) -> None:
    """Raise the step's bounds for these tiles, after any of which `later` swaps are spent."""
    letter_bonus = best_bonus(tiles, board.double_letters, board.triple_letters)
    points = LETTER_VALUES[step.letter] * letter_bonus + after.most_points[later]
    points += surplus(board, tiles) if later == spent else 0
    word_bonus = best_bonus(tiles, board.double_words, board.triple_words)
    multiplier = min(word_bonus * after.most_multiplier[later], cap)
    gems = (tiles & board.gems != 0) + after.most_gems[later]
    step.most_points[spent] = max(step.most_points[spent], points)
    step.most_multiplier[spent] = max(step.most_multiplier[spent], multiplier)
    step.most_gems[spent] = max(step.most_gems[spent], gems)
    step.to_word_bonus[spent] |= tiles & beside(board, after.to_word_bonus[later])
    step.to_letter_bonus[spent] |= tiles & beside(board, after.to_letter_bonus[later])


@inline
def spare_swaps(step: Record, tiles: int) -> int:
    """The most swaps that the word can do without from here on, given one of these tiles."""
    return (
        (tiles & step.reach[1] != 0) + (tiles & step.reach[2] != 0) + (tiles & step.reach[3] != 0)
    )
