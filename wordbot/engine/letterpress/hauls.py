"""Every distinct move, without ever comparing two boards.

The *targets* are the tiles that a move can capture: neutral ones, and the opponent's unlocked
ones. A *haul* is the multiset of letters that a move captures, held as a spelling. A word allows
a few hauls, since each of its letters may lie on a target or on an idle tile. Which words give a
board depends only on its haul, and two hauls share no board; so the boards are, for each distinct
haul, every way to choose its letters among the targets.
"""

import numpy as np

from wordbot.engine.arrays import Array, Bools, Int32s, Int64s
from wordbot.engine.bits import highest_bit, lowest_bit, popcount
from wordbot.engine.jit import allocating_kernel, inline, subroutine
from wordbot.engine.letterpress.lexicon import Lexicon, is_banned, shortest_shelf, spelling_of
from wordbot.engine.letterpress.tiles import BOARD, TILES

HAUL = np.dtype([("letters", np.int32), ("word", np.int32)], align=True)
"""A haul, and the longest word that allows it."""

_MOST_FOR_A_WORD = 1 << (TILES // 2)
"""Each choice that a word has needs a target and an idle tile of its own."""
_HASH_MULTIPLIER = 0x9E3779B1


@allocating_kernel
def find_hauls(lexicon: Lexicon, targets: int, optional: int, line: Int32s) -> Array:
    """The distinct hauls of the words that `line` does not ban, those of long words first.

    A word passes up a target for an idle tile only for the letters of the `optional` tiles.
    """
    bits = highest_bit(len(lexicon.ids) + TILES) + 2
    scratch = np.empty(_MOST_FOR_A_WORD + 2 * TILES, np.int64)
    while True:
        hauls = np.empty(1 << (bits - 1), HAUL)
        seen = np.zeros(1 << bits, np.int32)
        count = _collect(lexicon, targets, optional, line, scratch, seen, hauls)
        if count < len(hauls):
            return hauls[:count]
        bits += 2


@subroutine
def _collect(
    lexicon: Lexicon,
    targets: int,
    optional: int,
    line: Int32s,
    scratch: Int64s,
    seen: Int32s,
    hauls: Array,
) -> int:
    """Fills `hauls`, and returns how many there are, or its length if they do not fit."""
    forcing, previous, choices = scratch[:TILES], scratch[TILES : 2 * TILES], scratch[2 * TILES :]
    most = spelling_of(lexicon.twins, targets)
    avoidable = 0
    for tile in range(TILES):
        # A haul's nth copy of a letter is forced if the word has n copies beyond the idle ones.
        twins = lexicon.twins[tile]
        forcing[tile] = twins & -(1 << tile)
        for _ in range(popcount(twins & ~targets)):
            forcing[tile] &= forcing[tile] - 1
        previous[tile] = twins & ((1 << tile) - 1)
        if twins & ~targets and twins & optional:
            avoidable |= 1 << tile

    count = 0
    for place in range(len(lexicon.ids)):
        spelling = lexicon.shelved_spellings[place]
        undecided = spelling & most & avoidable
        choices[0], choice_count = spelling & most & ~undecided, 1
        while undecided:
            tile = lowest_bit(undecided)
            undecided &= undecided - 1
            for choice in range(choice_count):
                if spelling & forcing[tile]:
                    choices[choice] |= 1 << tile
                elif not previous[tile] & ~choices[choice]:
                    choices[choice_count] = choices[choice] | (1 << tile)
                    choice_count += 1
        for choice in range(choice_count):
            slot, entry = _find(seen, choices[choice])
            if seen[slot] != entry and not is_banned(lexicon, lexicon.shelved[place], line):
                seen[slot] = entry
                hauls[count].letters, hauls[count].word = choices[choice], lexicon.shelved[place]
                count += 1
                if count == len(hauls):
                    return count
    return count


@inline
def _find(seen: Int32s, haul: int) -> tuple[int, int]:
    """The slot of a hash set that holds the haul or is free for it, and the entry for it."""
    entry, last = haul + 1, len(seen) - 1  # 0 marks a free slot
    slot = (haul * _HASH_MULTIPLIER >> TILES) & last
    while seen[slot] != entry and seen[slot] != 0:
        slot = (slot + 1) & last
    return slot, entry


@allocating_kernel
def hauls_of(twins: Int64s, captures: Int32s) -> Int32s:
    letters = np.empty(len(captures), np.int32)
    for index in range(len(captures)):
        letters[index] = spelling_of(twins, captures[index])
    return letters


@allocating_kernel
def are_among(letters: Int32s, hauls: Array) -> Bools:
    """For each haul in `letters`, whether it is one of the HAULs."""
    seen = np.zeros(4 << highest_bit(len(hauls) + 1), np.int32)
    for haul in hauls:
        slot, entry = _find(seen, haul.letters)
        seen[slot] = entry
    found = np.empty(len(letters), np.bool_)
    for index in range(len(letters)):
        slot, entry = _find(seen, letters[index])
        found[index] = seen[slot] == entry
    return found


@inline
def allows(spelling: int, fewest: int, most: int) -> bool:
    """Whether a word lies in a range from `spelling_range`."""
    return (fewest & ~spelling) | (spelling & ~most) == 0


@inline
def spelling_range(twins: Int64s, captured: int, targets: int) -> tuple[int, int]:
    """The letters that a word must have, and those it may have, to capture just these tiles."""
    return spelling_of(twins, captured), spelling_of(twins, captured | (BOARD & ~targets))


@allocating_kernel
def words_allowing(lexicon: Lexicon, captured: int, targets: int, line: Int32s) -> Int32s:
    """The words that `line` does not ban and that can capture just these tiles, longest first."""
    fewest, most = spelling_range(lexicon.twins, captured, targets)
    start, end = shortest_shelf(lexicon, fewest, popcount(fewest))
    found, count = np.empty(end - start, np.int32), 0
    for place in range(start, end):
        word = lexicon.shelved[place]
        if allows(lexicon.shelved_spellings[place], fewest, most):
            found[count] = word
            count += not is_banned(lexicon, word, line)
    return found[:count]


@inline
def rivals_and_count(twins: Int64s, captured: int, targets: int) -> tuple[int, int]:
    """The targets of each letter that is captured only in part, and how many boards they make."""
    rivals, boards = 0, 1
    unseen = captured
    while unseen:
        group = twins[lowest_bit(unseen)] & targets
        unseen &= ~group
        if group & ~captured:
            rivals |= group
            size = popcount(group)
            for chosen in range(popcount(group & captured)):
                boards = boards * (size - chosen) // (chosen + 1)
    return rivals, boards


@inline
def next_capture(twins: Int64s, captured: int, rivals: int) -> int:
    """The next choice of tiles for the same haul: an odometer with a wheel for each letter."""
    while rivals:
        group = twins[lowest_bit(rivals)] & rivals
        chosen = captured & group
        # The lowest run of chosen tiles carries into the next free one; the rest start over.
        carried = ((chosen | ~group) + (chosen & -chosen)) & group
        captured = (captured ^ chosen) | carried
        restarting, free = chosen & ~carried, group
        if carried:
            restarting &= restarting - 1
        while restarting:
            captured |= free & -free
            free &= free - 1
            restarting &= restarting - 1
        if carried:
            break
        rivals ^= group
    return captured
