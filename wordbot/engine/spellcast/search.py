"""Finds the words on a SpellCast board."""

import functools

import numpy as np

from wordbot.engine.arrays import Int64s
from wordbot.engine.control import Control
from wordbot.engine.errors import InputError
from wordbot.engine.spellcast.board import REWARDS_SHAPE, TIE_BREAKS, TIES, describe
from wordbot.engine.spellcast.planning import WORTHLESS, Worth
from wordbot.engine.spellcast.position import Position
from wordbot.engine.spellcast.ranking import rank
from wordbot.engine.spellcast.results import FOUND, Moves
from wordbot.engine.spellcast.rules import MAX_GEMS, MAX_SWAPS, MIN_LENGTH, gems_after
from wordbot.engine.spellcast.scan import scan
from wordbot.engine.spellcast.walk import walk
from wordbot.engine.words.word_list import WordList

_WALK_WORDS = 4096
_NEVER = np.zeros(1, np.uint8)


def solve(
    position: Position,
    words: WordList,
    swaps: int = 0,
    min_length: int = MIN_LENGTH,
    top: int | None = None,
    *,
    control: Control | None = None,
    worth: Worth = WORTHLESS,
) -> Moves:
    """Each word that at most `swaps` swaps allow, by its best path; or only the first `top`.

    Moves are valued at their score, plus the change in the `worth` of the gems in hand. Among a
    word's paths of equal value, the one with the fewest swaps wins, then the one with most gems.
    A stopped search returns some of the words. Raises InputError beyond the limits.
    """
    if not (0 <= swaps <= MAX_SWAPS and 0 <= position.gems <= MAX_GEMS):
        raise InputError(f"swaps must be from 0 to {MAX_SWAPS}, and gems from 0 to {MAX_GEMS}")
    if top is not None and top < 1:
        raise InputError("top must be at least 1")
    boards = describe(position, words)
    rewards = _rewards(swaps, position.gems, worth)
    count = None
    if swaps == 0:
        found = np.empty(_WALK_WORDS, FOUND)
        count = walk(boards, words, rewards, min_length, found)
    alphabetical = count is not None
    if count is None:
        found, stop = np.empty(len(words), FOUND), control.flag if control else _NEVER
        count = scan(boards, words, rewards, min_length, top, stop, found)
    best = np.empty(min(count, top or count), FOUND)
    rank(found, count, alphabetical, best)
    return Moves(position, words, best, baseline=worth[position.gems])


@functools.lru_cache(maxsize=256)
def _rewards(swaps: int, gems: int, worth: Worth) -> Int64s:
    """The rewards (see `board`) for each number of swaps spent and of gems earned."""
    if len(worth) != len(WORTHLESS) or worth[0] < 0 or list(worth) != sorted(worth):
        raise ValueError(f"not the worth of 0 to {MAX_GEMS} gems: {worth}")
    worths = [
        [worth[gems_after(gems, spent, earned)] for earned in range(REWARDS_SHAPE[1])]
        for spent in range(swaps + 1)
    ]
    return np.array(worths) * TIES + TIE_BREAKS[: swaps + 1]
