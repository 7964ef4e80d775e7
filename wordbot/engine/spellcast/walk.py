"""Every word with no swaps: a depth-first walk of the word graph.

The walk visits each prefix once, in alphabetical order, and carries along every *trail* of tiles
that spells it. So no word is found twice, and none needs sorting by its letters.
"""

import numpy as np

from wordbot.engine.alphabet import ALL_LETTERS
from wordbot.engine.arrays import Array, Int32s, Int64s, Record
from wordbot.engine.bits import lowest_bit, popcount
from wordbot.engine.jit import allocating_kernel, inline, kernel
from wordbot.engine.spellcast.board import TIES, merit, word_score
from wordbot.engine.words.dawg import CHILD_SHIFT, ends_word, next_letters
from wordbot.engine.words.graphs import dawg
from wordbot.engine.words.word_list import MAX_WORD_LENGTH, Arrays, Index, WordList

_MAX_TRAILS = 1024

_TRAIL = np.dtype(
    [
        ("used", np.int64),
        ("onward", np.int64),  # the tiles that may come next
        ("points", np.int64),
        ("multiplier", np.int64),
        ("gems", np.int32),
        ("tile", np.int16),
        ("parent", np.int16),  # the trail that this one extends
    ]
)
_PREFIX = np.dtype(
    [
        ("node", np.int64),
        ("length", np.int64),
        ("last", np.int64),  # letter
        ("pending", np.int64),  # the letters still to try after it
        ("first", np.int64),  # its trails are trails[first:end]
        ("end", np.int64),
        ("next_id", np.int64),  # of the first word that is longer and starts with it
    ]
)


def walk(
    boards: Array, words: WordList, rewards: Int64s, min_length: int, found: Array
) -> int | None:
    """Fill `found` in alphabetical order, and return the count; None if room ran out."""
    (earlier,) = words.index(_EARLIER)
    count = _walk(boards, dawg(words), earlier, rewards, min_length, found)
    return None if count < 0 else count


@allocating_kernel
def _walk(
    boards: Array, graph: Int64s, earlier: Int32s, rewards: Int64s, min_length: int, found: Array
) -> int:
    stack, trails = np.empty(MAX_WORD_LENGTH + 1, _PREFIX), np.empty(_MAX_TRAILS, _TRAIL)
    board, empty, root = boards[0], trails[0], stack[0]
    empty.used, empty.onward, empty.points, empty.multiplier, empty.gems = 0, board.usable, 0, 1, 0
    root.node, root.pending = graph[0], next_letters(graph[0])
    root.first, root.end, root.next_id, root.length, root.last = 0, 1, 0, 0, 0
    count, height = 0, int(root.pending != 0)
    while height:  # the stack holds only prefixes with letters to try, which spares a branch
        prefix = stack[_index(height - 1)]
        letter = lowest_bit(prefix.pending)
        prefix.pending &= prefix.pending - 1
        edge = _index((prefix.node >> CHILD_SHIFT) + popcount(prefix.node & ((1 << letter) - 1)))
        node, end, letters, onward = graph[edge], prefix.end, 0, 0
        for parent in range(prefix.first, prefix.end):
            tiles = trails[_index(parent)].onward & board.tiles_with[_index(letter)]
            while tiles:
                if end == len(trails):
                    return -1
                tile = lowest_bit(tiles)
                tiles &= tiles - 1
                _extend(board, trails, parent, tile, trails[_index(end)])
                letters |= board.letters_beside[_index(tile)]
                onward |= trails[_index(end)].onward
                end += 1
        # The letter before this one is always beside it, but mostly on a tile that is used.
        letters &= ~((onward & board.tiles_with[_index(prefix.last)] == 0) << prefix.last)
        word_id, length = prefix.next_id + earlier[edge], prefix.length + 1
        if ends_word(node) & (end > prefix.end) & (length >= min_length):
            if count == len(found):
                return -1
            found[count].word_id = word_id
            _keep_best(trails, prefix.end, end, length, rewards, found[count])
            count += 1
        height -= prefix.pending == 0
        longer = stack[_index(height)]
        longer.node, longer.pending, longer.length = node, next_letters(node) & letters, length
        longer.first, longer.end, longer.next_id = prefix.end, end, word_id + ends_word(node)
        longer.last = letter
        height += longer.pending != 0
    return count


@inline
def _index(number: int) -> int:
    """The number, visibly not negative, which spares Numba's test for indexing from the end."""
    return number & 0xFFFFFFFF


@inline
def _extend(board: Record, trails: Array, parent: int, tile: int, trail: Record) -> None:
    before, at = trails[_index(parent)], _index(tile)
    trail.used = before.used | 1 << tile
    trail.onward = board.neighbours[at] & ~before.used
    trail.points = before.points + board.value[at] * board.letter_bonus[at]
    trail.multiplier = before.multiplier * board.word_bonus[at]
    trail.gems = before.gems + (board.gems >> tile & 1)
    trail.tile, trail.parent = tile, parent


@inline
def _keep_best(
    trails: Array, first: int, end: int, length: int, rewards: Int64s, word: Record
) -> None:
    best, best_merit = first, -1
    for at in range(first, end):
        trail = trails[_index(at)]
        rating = merit(rewards, word_score(trail.points, trail.multiplier, length), 0, trail.gems)
        if rating > best_merit:
            best, best_merit = at, rating
    trail = trails[best]
    word.value, word.score = best_merit // TIES, word_score(trail.points, trail.multiplier, length)
    word.length, word.swaps, word.gems = length, 0, trail.gems
    for place in range(length - 1, -1, -1):
        word.path[_index(place)] = trail.tile
        trail = trails[_index(trail.parent)]


def _count_earlier(words: WordList) -> Arrays:
    graph = dawg(words)
    earlier = np.zeros(len(graph), np.int32)
    _count(graph, np.zeros_like(earlier), earlier)
    return (earlier,)


@kernel
def _count(graph: Int64s, below: Int32s, earlier: Int32s) -> None:
    """For each node, the words under its earlier siblings. They add up to a word's id."""
    for after in range(1, len(graph) + 1):
        at = after % len(graph)  # children come before their parents, but for the root
        first, total = graph[at] >> CHILD_SHIFT, 0
        for child in range(first, first + popcount(graph[at] & ALL_LETTERS)):
            earlier[child] = total
            total += below[child]
        below[at] = total + ends_word(graph[at])


_EARLIER = Index("spellcast-ids", _count_earlier)
