"""One word's best path when tiles may be swapped.

`trace` works from the last letter to the first with sets of tiles, as if a path could cross itself,
and rejects most words. `best_path` then searches depth first inside those sets, and drops any
branch whose bound cannot beat the best path so far.
"""

import numpy as np

from wordbot.engine.arrays import Array, Bytes, Int64s, Record
from wordbot.engine.bits import is_raised, lowest_bit, popcount
from wordbot.engine.jit import inline, subroutine
from wordbot.engine.spellcast.board import LETTER_VALUES, TIES, beside, merit, word_score
from wordbot.engine.spellcast.rules import MAX_SWAPS

_POWERS_OF_THREE = 3 ** np.arange(40)  # `describe` refuses a board that needs more

STEP = np.dtype(
    [
        ("letter", np.int64),
        # Where the letter can stand and the word still be finished, by the swaps spent before it.
        ("reach", np.int64, MAX_SWAPS + 1),
        ("viable", np.int64),  # those of them that the earlier letters can lead to
        # This letter and all later ones:
        ("ahead", np.int64),  # their viable tiles
        ("total", np.int64),  # their values
        ("dearest", np.int64),  # the highest value that can stand on a letter bonus
        # The path before this letter:
        ("used", np.int64),
        ("points", np.int64),
        ("multiplier", np.int64),
        ("swaps", np.int64),
        ("gems", np.int64),
        ("pending", np.int64),  # the tiles still to try for this letter
        ("tile", np.int64),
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
def most_points(board: Record, tiles: int, count: int, total: int, dearest: int) -> int:
    """A bound on the points of `count` letters worth `total`, laid on any of these tiles."""
    triples = min(count, popcount(tiles & board.triple_letters))
    doubles = min(count - triples, popcount(tiles & board.double_letters))
    points = total + min((2 * triples + doubles) * dearest, total + min(total, triples * dearest))
    raised = tiles & board.raised
    while raised:
        tile = lowest_bit(raised)
        raised &= raised - 1
        points += (board.value[tile] - LETTER_VALUES[board.letter[tile]]) * board.letter_bonus[tile]
    return points


@inline
def most_multiplier(board: Record, tiles: int, count: int) -> int:
    """The most by which `count` of these tiles can multiply a word."""
    triples = min(count, popcount(tiles & board.triple_words))
    return _POWERS_OF_THREE[triples] << min(count - triples, popcount(tiles & board.double_words))


@subroutine
def best_path(
    board: Record, steps: Array, length: int, rewards: Int64s, least: int, stop: Bytes, word: Record
) -> bool:
    """Describe in `word` the traced word's best path, if one has a value of at least `least`."""
    _narrow(board, steps, length)
    first, to_beat, found = steps[0], least * TIES - 1, False
    first.used, first.points, first.multiplier, first.swaps, first.gems = 0, 0, 1, 0, 0
    first.pending = first.viable
    if _most_merit(board, first, length, length, rewards) <= to_beat:
        return False
    at = 0
    while at >= 0:
        step = steps[np.uint64(at)]
        if not step.pending:
            if is_raised(stop):
                return False
            at -= 1
            continue
        step.tile = lowest_bit(step.pending)
        step.pending &= step.pending - 1
        after = steps[np.uint64(at + 1)]
        _lay(board, step, after)
        if at + 1 < length:
            after.pending = board.neighbours[step.tile] & after.reach[after.swaps] & ~after.used
            left = length - at - 1
            if after.pending and _most_merit(board, after, left, length, rewards) > to_beat:
                at += 1
            continue
        score = word_score(after.points, after.multiplier, length)
        rating = merit(rewards, score, after.swaps, after.gems)
        if rating > to_beat:
            to_beat, found = rating, True
            word.value, word.score, word.length = rating // TIES, score, length
            word.swaps, word.gems = after.swaps, after.gems
            for place in range(length):
                word.path[place] = steps[place].tile
    return found


@inline
def _narrow(board: Record, steps: Array, length: int) -> None:
    """Find each letter's viable tiles, and sum up what lies ahead of it."""
    # Where the present letter can be led to, if 0, 1, 2 or 3 swaps are spent before it.
    none, one, two, three = board.usable, 0, 0, 0
    for at in range(length):
        step = steps[at]
        none, one = none & step.reach[0], one & step.reach[1]
        two, three = two & step.reach[2], three & step.reach[3]
        step.viable = none | one | two | three
        own = board.tiles_with[step.letter]
        three, two = beside(board, three & own | two & ~own), beside(board, two & own | one & ~own)
        one, none = beside(board, one & own | none & ~own), beside(board, none & own)
    ahead = total = dearest = 0
    for at in range(length - 1, -1, -1):
        step = steps[np.uint64(at)]
        value = LETTER_VALUES[step.letter]
        ahead, total = ahead | step.viable, total + value
        on_bonus = step.viable & (board.double_letters | board.triple_letters) != 0
        dearest = max(dearest, value * on_bonus)
        step.ahead, step.total, step.dearest = ahead, total, dearest


@inline
def _lay(board: Record, step: Record, after: Record) -> None:
    """Put the step's letter on its tile."""
    tile = step.tile
    swapped = board.letter[tile] != step.letter
    value = LETTER_VALUES[step.letter] if swapped else board.value[tile]
    after.used = step.used | 1 << tile
    after.points = step.points + value * board.letter_bonus[tile]
    after.multiplier = step.multiplier * board.word_bonus[tile]
    after.swaps, after.gems = step.swaps + swapped, step.gems + (board.gems >> tile & 1)


@inline
def _most_merit(board: Record, step: Record, left: int, length: int, rewards: Int64s) -> int:
    """A bound on the merit of any path that goes on from one of the step's pending tiles."""
    tiles = step.ahead & ~step.used
    points = step.points + most_points(board, tiles, left, step.total, step.dearest)
    multiplier = step.multiplier * most_multiplier(board, tiles, left)
    gems = step.gems + min(left, popcount(tiles & board.gems))
    # The word can be finished from `reach[n]` with n swaps to spare, of `allowed`.
    spare = 0
    for spent in range(1, MAX_SWAPS + 1):
        spare += step.pending & step.reach[spent] != 0
    swaps = step.swaps + len(rewards) - 1 - spare
    return merit(rewards, word_score(points, multiplier, length), swaps, gems)
