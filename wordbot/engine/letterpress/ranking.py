"""The kernel that lists a position's moves, best first."""

from typing import NamedTuple

import numpy as np

from wordbot.engine.arrays import Array, Bytes, Int32s, Int64s
from wordbot.engine.bits import is_raised, popcount
from wordbot.engine.jit import allocating_kernel, inline, subroutine
from wordbot.engine.letterpress.evaluation import score
from wordbot.engine.letterpress.hauls import find_hauls, next_capture, rivals_and_count
from wordbot.engine.letterpress.lexicon import NO_WORD, Lexicon, earliest
from wordbot.engine.letterpress.safety import (
    finishing_word,
    saving_word,
    targets_of,
    winning_word,
)
from wordbot.engine.letterpress.tiles import BOARD, MAJORITY, TILES

VERDICTS = range(5)
LOSES, UNSAFE, SAVED, SAFE, WINS = VERDICTS
"""Verdicts. LOSES ends the game behind; SAVED is safe only with a word that bans the threats."""

ROW = np.dtype(
    [("captured", np.int32), ("word", np.int32), ("grade", np.int16), ("verdict", np.int8)],
    align=True,
)
"""A move: its tiles, a word for it (a safe one if there is any), and what it is ranked by."""

MAX_SCORE = 10_000
"""A safe move's grade is its score, held within this."""
UNSAFE_PENALTY = 2 * MAX_SCORE + 1
FINAL_GRADE = 32_000
"""Plus the lead for a win, and negated for a loss. Classic scores stay within it too."""
NO_GRADE = FINAL_GRADE + TILES + 1
"""Beyond every grade."""
EVERY_MOVE = 1 << TILES

_RADIX = 256
_SPARE_ROWS = 16


class Query(NamedTuple):
    """Which moves `rank_moves` should return."""

    limit: int = EVERY_MOVE
    """At most so many."""
    floor: int = -NO_GRADE
    """Only those graded above this."""
    enough: int = NO_GRADE
    """Stop at the first move with this grade or more."""
    slack: int = TILES
    """For speed, skip moves that capture so many fewer tiles than a safe one already seen."""
    optional: int = BOARD
    """For speed, pass up a capture only for the letters of these tiles."""
    by_verdict: bool = True
    """Put wins first and unsafe moves last. Otherwise the grade is the score alone."""


@allocating_kernel
def rank_moves(
    lexicon: Lexicon, table: Int64s, mine: int, theirs: int, line: Int32s, query: Query, flag: Bytes
) -> Array:
    """ROWs for the owner of `mine`, after the words of `line`. Equal grades keep their order.

    Once `flag` is raised it returns the best of what it has seen.
    """
    hauls = find_hauls(lexicon, targets_of(mine, theirs), query.optional, line)
    room = 2 * query.limit + _SPARE_ROWS
    if room > len(hauls):
        room = min(room, _count_boards(lexicon, hauls, targets_of(mine, theirs)) + 1)
    rows, spare = np.empty(room, ROW), np.empty(room, ROW)
    buckets = np.empty(_RADIX, np.int64)
    count = _rate(lexicon, table, mine, theirs, line, query, flag, hauls, rows, spare, buckets)
    _sort(rows, spare, count, buckets)
    return rows[: min(count, query.limit)]


@subroutine
def _count_boards(lexicon: Lexicon, hauls: Array, targets: int) -> int:
    total = 0
    for haul in hauls:
        captured = earliest(lexicon.twins, haul.letters, targets)
        total += rivals_and_count(lexicon.twins, captured, targets)[1]
    return total


@subroutine
def _rate(
    lexicon: Lexicon,
    table: Int64s,
    mine: int,
    theirs: int,
    line: Int32s,
    query: Query,
    flag: Bytes,
    hauls: Array,
    rows: Array,
    spare: Array,
    buckets: Int64s,
) -> int:
    """Fills `rows`, dropping all but the best `query.limit` whenever it is full."""
    targets = targets_of(mine, theirs)
    count, floor, fewest = 0, query.floor, 0
    for haul in hauls:
        size = popcount(haul.letters)
        if size < fewest and size + popcount(mine) < MAJORITY:
            continue
        captured = earliest(lexicon.twins, haul.letters, targets)
        rivals, boards = rivals_and_count(lexicon.twins, captured, targets)
        checked, harmless = boards == 1, False  # one test can clear all of a haul's boards
        for _ in range(boards):
            if is_raised(flag):
                return count
            grade = _hopeful_grade(table, mine | captured, theirs & ~captured, query.by_verdict)
            if grade > floor:
                if not checked:
                    checked, harmless = (
                        True,
                        _is_harmless(lexicon, haul.letters, mine, theirs, line),
                    )
                verdict, word = SAFE, haul.word
                if not harmless:
                    verdict, word = _judge(lexicon, mine, theirs, captured, haul.word, line)
                if verdict == UNSAFE and query.by_verdict:
                    grade -= UNSAFE_PENALTY
                elif verdict >= SAVED:
                    fewest = max(fewest, size - query.slack)
                row = rows[count]
                row.captured, row.word, row.grade, row.verdict = captured, word, grade, verdict
                count += grade > floor
                if grade >= query.enough:
                    return count
                if count == len(rows):
                    _sort(rows, spare, count, buckets)
                    count, floor = query.limit, rows[query.limit - 1].grade
            captured = next_capture(lexicon.twins, captured, rivals)
    return count


@inline
def _hopeful_grade(table: Int64s, mine: int, theirs: int, by_verdict: bool) -> int:
    """The grade of the move that made this board, unless it turns out to be unsafe."""
    worth = score(table, mine, theirs)
    if not by_verdict:
        return worth
    if (mine | theirs) != BOARD:
        return max(-MAX_SCORE, min(worth, MAX_SCORE))
    lead = popcount(mine) - popcount(theirs)
    return lead + (FINAL_GRADE if lead > 0 else -FINAL_GRADE)


@inline
def _is_harmless(lexicon: Lexicon, haul: int, mine: int, theirs: int, line: Int32s) -> bool:
    """Whether no board of the haul ends the game or lets it be won, however the locks fall."""
    neutral = BOARD & ~mine & ~theirs
    left = neutral & ~earliest(lexicon.twins, haul, neutral)
    needed = MAJORITY - popcount(theirs)
    return left != 0 and finishing_word(lexicon, left, BOARD, needed, line, NO_WORD) == NO_WORD


@inline
def _judge(
    lexicon: Lexicon, mine: int, theirs: int, captured: int, word: int, line: Int32s
) -> tuple[int, int]:
    """The capture's verdict, and the word to make it with."""
    if (mine | theirs | captured) == BOARD:
        return WINS if popcount(mine | captured) >= MAJORITY else LOSES, word
    threat = winning_word(lexicon, theirs & ~captured, mine | captured, line, NO_WORD)
    if threat == NO_WORD:
        return SAFE, word
    saviour = saving_word(lexicon, mine, theirs, captured, threat, line)
    if saviour == NO_WORD:
        return UNSAFE, word
    return SAVED, saviour


@inline
def _digit(grade: int, shift: int) -> int:
    return ((NO_GRADE - grade) >> shift) & (_RADIX - 1)


@subroutine
def _sort(rows: Array, spare: Array, count: int, buckets: Int64s) -> None:
    """A stable radix sort of the first rows, highest grade first."""
    source, sink = rows, spare
    for shift in range(0, 16, 8):
        for digit in range(_RADIX):
            buckets[digit] = 0
        for index in range(count):
            buckets[_digit(source[index].grade, shift)] += 1
        filled = 0
        for digit in range(_RADIX):
            buckets[digit], filled = filled, filled + buckets[digit]
        for index in range(count):
            digit = _digit(source[index].grade, shift)
            sink[np.uint64(buckets[digit])] = source[index]
            buckets[digit] += 1
        source, sink = sink, source
