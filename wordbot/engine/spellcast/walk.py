"""Every word with no swaps: a breadth-first walk of the word graph.

The walk visits each prefix once, by length and then alphabetically, and carries along every *trail*
of tiles that spells it. So no word is found twice, and none needs sorting by its letters. Unlike in
a depth-first walk, a prefix does not wait for the one before, so the processor overlaps them.
"""

import numpy as np

from wordbot.engine.alphabet import ALL_LETTERS
from wordbot.engine.arrays import Array, Int32s, Int64s, Record
from wordbot.engine.bits import lowest_bit, popcount
from wordbot.engine.jit import allocating_kernel, inline, kernel
from wordbot.engine.spellcast.board import TIES, merit, word_score
from wordbot.engine.spellcast.rules import MAX_TILES
from wordbot.engine.words.dawg import CHILD_SHIFT, ends_word, next_letters
from wordbot.engine.words.graphs import dawg
from wordbot.engine.words.word_list import Arrays, Index, WordList

_TRAILS_PER_TILE = 500
"""Room for all but freak boards. A full board's trails must be numbered in 15 bits."""

_TRAIL = np.dtype(
    [
        ("used", np.int64),
        ("onward", np.int64),  # the tiles that may come next
        ("tile", np.int16),
        ("parent", np.int16),  # the trail that this one extends
    ],
    align=True,
)
_PREFIX = np.dtype(
    [
        ("node", np.int64),
        ("length", np.int32),
        ("last", np.int32),  # letter
        ("pending", np.int32),  # the letters still to try after it
        ("first", np.int32),  # its trails are trails[first:end]
        ("end", np.int32),
        ("next_id", np.int32),  # of the first word that is longer and starts with it
    ]
)
_ENDING = np.dtype([(name, np.int32) for name in ("word_id", "length", "first", "end")])
"""A word on the board, spelled by trails[first:end]."""


def walk(
    boards: Array, words: WordList, rewards: Int64s, min_length: int, found: Array
) -> int | None:
    """Fill `found` by length, then alphabetically, and return the count; None if room ran out."""
    (earlier,) = words.index(_EARLIER)
    count = _walk(boards, dawg(words), earlier, rewards, min_length, found)
    return None if count < 0 else count


@allocating_kernel
def _walk(
    boards: Array, graph: Int64s, earlier: Int32s, rewards: Int64s, min_length: int, found: Array
) -> int:
    room = 1 + _TRAILS_PER_TILE * popcount(boards[0].usable)
    queue, trails = np.empty(room + 1, _PREFIX), np.empty(room, _TRAIL)
    endings = np.empty(room, _ENDING)
    board, empty, root = boards[0], trails[0], queue[0]
    empty.used, empty.onward = 0, board.usable
    root.node, root.pending = graph[0], next_letters(graph[0])
    root.first, root.end, root.next_id, root.length, root.last = 0, 1, 0, 0, 0
    count, head, tail, end = 0, 0, int(root.pending != 0), 1
    while head < tail:  # the queue holds only prefixes with letters to try, which spares a branch
        prefix = queue[_index(head)]
        letter = lowest_bit(prefix.pending)
        prefix.pending &= prefix.pending - 1
        edge = _index((prefix.node >> CHILD_SHIFT) + popcount(prefix.node & ((1 << letter) - 1)))
        own = board.tiles_with[_index(letter)]
        node, first, letters, onward = graph[edge], end, 0, 0
        for parent in range(_index(prefix.first), _index(prefix.end)):
            tiles = trails[_index(parent)].onward & own
            while True:  # with no tile, one turn that keeps nothing is cheaper than a branch
                if end == len(trails):
                    return -1
                tile, trail, kept = lowest_bit(tiles) % MAX_TILES, trails[_index(end)], tiles != 0
                _extend(board, trails, parent, tile, trail)
                letters |= board.letters_beside[_index(tile)] * kept
                onward |= trail.onward * kept
                end += kept
                tiles &= tiles - 1
                if not tiles:
                    break
        # The letter before this one is always beside it, but mostly on a tile that is used.
        letters &= ~((onward & board.tiles_with[_index(prefix.last)] == 0) << prefix.last)
        word_id, length = prefix.next_id + earlier[edge], prefix.length + 1
        ending = endings[_index(count)]  # kept only if the count moves on: no branch
        ending.word_id, ending.length, ending.first, ending.end = word_id, length, first, end
        count += ends_word(node) & (end > first) & (length >= min_length)
        head += prefix.pending == 0
        longer = queue[_index(tail)]
        longer.node, longer.pending, longer.length = node, next_letters(node) & letters, length
        longer.first, longer.end, longer.next_id = first, end, word_id + ends_word(node)
        longer.last = letter
        tail += longer.pending != 0
    if count > len(found):
        return -1
    for at in range(count):
        _keep_best(board, trails, endings[at], rewards, found[at])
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
    trail.tile, trail.parent = tile, parent


@inline
def _keep_best(board: Record, trails: Array, ending: Record, rewards: Int64s, word: Record) -> None:
    word.word_id, length = ending.word_id, ending.length
    best_merit = -1
    for last in range(ending.first, ending.end):
        trail, points, multiplier = trails[_index(last)], 0, 1
        gems = popcount(trail.used & board.gems)
        for _ in range(length):
            tile = _index(trail.tile)
            points += board.value[tile] * board.letter_bonus[tile]
            multiplier *= board.word_bonus[tile]
            trail = trails[_index(trail.parent)]
        score = word_score(points, multiplier, length)
        rating = merit(rewards, score, 0, gems)
        if rating > best_merit:
            best_merit, trail = rating, trails[_index(last)]
            word.value, word.score = rating // TIES, score
            word.length, word.swaps, word.gems = length, 0, gems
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
