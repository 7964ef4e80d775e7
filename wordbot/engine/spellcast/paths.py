"""One word's best path when tiles may be swapped: a depth-first search inside its steps' bounds."""

from typing import NamedTuple

import numpy as np

from wordbot.engine.arrays import Array, Bytes, Int64s, Record
from wordbot.engine.bits import is_raised, lowest_bit, popcount
from wordbot.engine.jit import inline, subroutine
from wordbot.engine.spellcast.board import LETTER_VALUES, POINT, TIES, merit, word_score
from wordbot.engine.spellcast.bounds import gaining, most_multiplier, most_points, surplus
from wordbot.engine.spellcast.outlook import look_ahead, rough_gain
from wordbot.engine.spellcast.steps import narrow, spare_swaps

_ROUND_UP = 1 + 1e-9
"""Far more than the rounding error of a product of gains."""
_ABOVE_ANY_SCORE = 2.0**62

PATH = np.dtype(
    [
        # The path so far:
        ("used", np.int64),
        ("points", np.int64),
        ("multiplier", np.int64),
        ("swaps", np.int64),
        ("gems", np.int64),
        ("bonus_left", np.int64),  # 1 for each viable DL that it has not used, 2 for each TL
        # and its next letter:
        ("pending", np.int64),  # the tiles still to try
        ("tile", np.int64),
    ]
)


class _Caps(NamedTuple):
    """What no path of the word exceeds, however often a step's bounds count one tile."""

    length: int
    swaps: int
    total: int
    surplus: int
    multiplier: int
    gems: int


@subroutine
def best_path(
    board: Record,
    steps: Array,
    paths: Array,
    shelf: Record,
    swaps: int,
    rewards: Int64s,
    least: int,
    stop: Bytes,
    word: Record,
) -> bool:
    """Describe in `word` the traced word's best path, if one has a value of at least `least`.

    Of equal paths the first is kept, so the answer does not depend on `least`.
    """
    first, length, to_beat, found = steps[0], shelf.length, least * TIES - 1, False
    tiles, dearest = narrow(board, steps, length)
    if not tiles:
        return False
    multiplier = most_multiplier(board, tiles, length)
    gems = min(length, popcount(tiles & board.gems))
    points = most_points(board, tiles, length, shelf.total, dearest)
    fewest = swaps - spare_swaps(first, first.viable[0])
    if merit(rewards, word_score(points, multiplier, length), fewest, gems) <= to_beat:
        return False
    caps = _Caps(length, swaps, shelf.total, surplus(board, tiles), multiplier, gems)
    if board.many_bonuses:
        score = _floor((shelf.total + caps.surplus) * _ROUND_UP * rough_gain(board, steps, shelf))
        if score <= _needed(rewards, to_beat, length, fewest, gems):
            return False
    bonus = popcount(tiles & board.double_letters) + 2 * popcount(tiles & board.triple_letters)
    # The points to spare, had every letter bonus the dearest letter.
    ideal = word_score(shelf.total + caps.surplus + bonus * dearest, multiplier, length)
    slack = (merit(rewards, ideal, fewest, gems) - to_beat - 1) // (multiplier * POINT)
    if not look_ahead(board, steps, shelf, dearest, slack):
        return False

    empty = paths[0]
    empty.used, empty.points, empty.multiplier, empty.swaps, empty.gems = 0, 0, 1, 0, 0
    empty.bonus_left = bonus
    empty.pending = _promising(
        board, empty, first, steps[1], first.viable[0], caps, rewards, to_beat
    )
    at = 0
    while at >= 0:
        path, longer = paths[np.uint64(at)], paths[np.uint64(at + 1)]
        if not path.pending:
            if is_raised(stop):
                return False
            at -= 1
            continue
        path.tile = lowest_bit(path.pending)
        path.pending &= path.pending - 1
        _extend(board, path, steps[np.uint64(at)].letter, longer)
        if at + 1 < length:
            step, after = steps[np.uint64(at + 1)], steps[np.uint64(at + 2)]
            onward = board.neighbours[np.uint64(path.tile)] & ~longer.used
            onward &= step.viable[np.uint64(longer.swaps)]
            longer.pending = _promising(board, longer, step, after, onward, caps, rewards, to_beat)
            at += longer.pending != 0
            continue
        score = word_score(longer.points, longer.multiplier, length)
        rating = merit(rewards, score, longer.swaps, longer.gems)
        if rating > to_beat:
            to_beat, found = rating, True
            word.value, word.score, word.length = rating // TIES, score, length
            word.swaps, word.gems = longer.swaps, longer.gems
            for place in range(length):
                word.path[place] = paths[place].tile
    return found


@inline
def _extend(board: Record, path: Record, letter: int, longer: Record) -> None:
    tile = np.uint64(path.tile)
    swapped = board.letter[tile] != letter
    value = LETTER_VALUES[np.uint64(letter)] if swapped else board.value[tile]
    longer.used = path.used | 1 << path.tile
    longer.points = path.points + value * board.letter_bonus[tile]
    longer.bonus_left = path.bonus_left - (board.letter_bonus[tile] - 1)
    longer.multiplier = path.multiplier * board.word_bonus[tile]
    longer.swaps, longer.gems = path.swaps + swapped, path.gems + (board.gems >> path.tile & 1)


@inline
def _promising(
    board: Record,
    path: Record,
    step: Record,
    after: Record,
    tiles: int,
    caps: _Caps,
    rewards: Int64s,
    to_beat: int,
) -> int:
    """Those of the tiles through which the path might yet beat a merit."""
    if not tiles:
        return 0
    spent = np.uint64(path.swaps)
    fewest = min(caps.swaps, path.swaps + caps.swaps - spare_swaps(step, tiles))
    gems = min(caps.gems, path.gems + step.most_gems[spent])
    needed = _needed(rewards, to_beat, caps.length, fewest, gems)
    plain = path.points + step.total + caps.surplus
    points = plain + path.bonus_left * step.dearest
    most = points * caps.multiplier
    if board.many_bonuses:
        base = max(plain, caps.total) * path.multiplier * _ROUND_UP
        own = board.tiles_with[np.uint64(step.letter)]
        kept = gaining(board, base * after.most_gain[spent], step.share, needed)
        swapped = gaining(board, base * after.most_gain[path.swaps + 1], step.share, needed)
        tiles &= own & kept | ~own & swapped
        most = min(most, _floor(base * step.most_gain[spent]))
    if points * path.multiplier <= needed:
        tiles &= step.to_word_bonus[spent]
    if plain * caps.multiplier <= needed:
        tiles &= step.to_letter_bonus[spent]
    if fewest < caps.swaps and most <= _needed(rewards, to_beat, caps.length, caps.swaps, gems):
        tiles &= step.reach[path.swaps + 1]  # the last swap would cost too much
    return tiles if most > needed else 0


@inline
def _needed(rewards: Int64s, to_beat: int, length: int, swaps: int, gems: int) -> int:
    """What a path's points times its multiplier must exceed to beat a merit."""
    return (to_beat - merit(rewards, word_score(0, 1, length), swaps, gems)) // POINT


@inline
def _floor(score: float) -> int:
    return int(min(score, _ABOVE_ANY_SCORE))
