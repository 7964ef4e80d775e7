"""The best words with swaps: a scan of the catalogue that skips what cannot make the list."""

import numpy as np

from wordbot.engine.arrays import Array, Bytes, Int32s, Int64s, Record
from wordbot.engine.bits import is_raised, popcount
from wordbot.engine.jit import inline, kernel
from wordbot.engine.spellcast.board import TIES, merit, word_score
from wordbot.engine.spellcast.bounds import most_multiplier, most_points
from wordbot.engine.spellcast.catalogue import catalogue
from wordbot.engine.spellcast.paths import PATH, best_path
from wordbot.engine.spellcast.sieve import SIEVE, prepare, sift
from wordbot.engine.spellcast.steps import STEP, trace
from wordbot.engine.words.word_list import MAX_WORD_LENGTH, WordList


def scan(
    boards: Array,
    words: WordList,
    rewards: Int64s,
    min_length: int,
    top: int | None,
    stop: Bytes,
    found: Array,
) -> int:
    """Put the best `top` words and perhaps more in `found`, unsorted, and return the count.

    `rewards` has a row for each number of swaps that is allowed, and `found` room for every word.
    """
    size = top if top is not None and top < len(words) else 0
    steps, paths = np.zeros(MAX_WORD_LENGTH + 1, STEP), np.empty(MAX_WORD_LENGTH + 1, PATH)
    leaders, candidates = np.zeros(size, np.int64), np.empty(len(words), np.int32)
    shelves, ids, signatures, letters = catalogue(words)
    return _scan(
        boards,
        shelves,
        ids,
        signatures,
        letters,
        rewards,
        min_length,
        stop,
        np.empty(1, SIEVE),
        steps,
        paths,
        leaders,
        candidates,
        found,
    )


@kernel
def _scan(
    boards: Array,
    shelves: Array,
    word_ids: Int32s,
    signatures: Int64s,
    letters: Bytes,
    rewards: Int64s,
    min_length: int,
    stop: Bytes,
    sieves: Array,
    steps: Array,
    paths: Array,
    leaders: Int64s,
    candidates: Int32s,
    found: Array,
) -> int:
    """`leaders` is a heap of the best values so far; with no room in it, every word counts."""
    board, sieve, count = boards[0], sieves[0], 0
    prepare(board, sieve)
    for shelf in shelves:
        length = shelf.length
        if not min_length <= length <= popcount(board.usable):
            continue
        swaps = _affordable_swaps(board, shelf, rewards, _least(leaders))
        if swaps < 0:
            continue
        if is_raised(stop):
            break
        for candidate in range(sift(sieve, shelf, signatures, letters, swaps, candidates)):
            place = candidates[candidate]
            start = shelf.start + place * length
            if not trace(board, letters, start, length, swaps, steps):
                continue
            word = found[count]
            if best_path(board, steps, paths, shelf, swaps, rewards, _least(leaders), stop, word):
                word.word_id = word_ids[shelf.first + place]
                count += 1
                if len(leaders):
                    _replace_least(leaders, word.value)
    return count


@inline
def _affordable_swaps(board: Record, shelf: Record, rewards: Int64s, least: int) -> int:
    """The most swaps that a word here can pay for and still be worth `least`; -1 for hopeless."""
    points = most_points(board, board.usable, shelf.length, shelf.total, shelf.dearest)
    score = word_score(points, most_multiplier(board, board.usable, shelf.length), shelf.length)
    swaps, gems = len(rewards) - 1, min(shelf.length, popcount(board.gems))
    while swaps >= 0 and merit(rewards, score, swaps, gems) < least * TIES:
        swaps -= 1
    return swaps


@inline
def _least(heap: Int64s) -> int:
    return heap[0] if len(heap) else 0


@inline
def _replace_least(heap: Int64s, value: int) -> None:
    at = 0
    while 2 * at + 1 < len(heap):
        left, right = 2 * at + 1, min(2 * at + 2, len(heap) - 1)
        child = right if heap[right] < heap[left] else left
        if heap[child] >= value:
            break
        heap[at] = heap[child]
        at = child
    heap[at] = value
