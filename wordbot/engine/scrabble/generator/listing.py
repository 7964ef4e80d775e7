"""Lists every legal play, by growing words outwards from anchors along the GADDAG.

An *anchor* is a block's last tile, or a hook. A play grows from its leftmost block if it uses one,
and otherwise from its leftmost hook, so it is found once. All the partial words on the same squares
(a *frontier*) grow together, a square at a time, which a processor predicts and prefetches far
better than a depth-first walk. A word is walked once, with a blank only where the rack lacks the
letter; its other uses of blanks are derived from that play.
"""

from typing import NamedTuple

import numpy as np

from wordbot.engine.alphabet import END, LETTER_COUNT, TURN
from wordbot.engine.arrays import Array, Int64s, Record
from wordbot.engine.bits import highest_bit, lowest_bit, popcount
from wordbot.engine.jit import inline, subroutine
from wordbot.engine.scrabble.generator.board import (
    BLANK_TILE,
    BLANKED,
    LETTER_BITS,
    NO_TILE,
    STRIDE,
    gap_before,
    hooks,
    nth_lane,
    read_back,
)
from wordbot.engine.scrabble.generator.casts import unsigned, wide
from wordbot.engine.scrabble.generator.play import (
    EACH_BYTE,
    listed_across,
    measure,
    score_of,
    tile_at,
    write,
)
from wordbot.engine.scrabble.generator.rack import PARTS
from wordbot.engine.words.dawg import child, ends_word, has_child

PARTIAL = np.dtype([("node", np.int64), ("tiles", np.int64), ("kept", np.int64)], align=True)
"""A partial word: where it is in the GADDAG, the tiles laid, and the part of the rack left."""
NO_ROOM = -1

type Ahead = tuple[int, int]
"""The symbols that a partial word can go on with: letters if its rack has them, and others."""

_COMPLETE = 1 << END
_TURNS = 1 << TURN


class _Job(NamedTuple):
    """A frontier is `partials[first:last]`, and the next is written right after it. One that ends
    at NO_ROOM is empty, and so are all that follow from it."""

    board: Record
    setup: Record
    gaddag: Int64s
    rack: Record
    span: Record
    partials: Array
    plays: Array


@subroutine
def list_plays(
    board: Record,
    setup: Record,
    gaddag: Int64s,
    rack: Record,
    span: Record,
    partials: Array,
    plays: Array,
) -> int:
    """Write every play of an indexed rack, and return how many, or NO_ROOM if an array is full.

    `span` and `partials` are scratch.
    """
    count = wide(0)
    for index in range(2 * setup.size):
        lane = nth_lane(setup, index)
        count = list_lane(board, setup, gaddag, rack, span, partials, plays, count, lane)
        if count == NO_ROOM:
            break
    return count


@subroutine
def list_lane(
    board: Record,
    setup: Record,
    gaddag: Int64s,
    rack: Record,
    span: Record,
    partials: Array,
    plays: Array,
    count: int,
    lane: int,
) -> int:
    """Add one lane's plays of the part `rack.whole` after the first `count`; see `list_plays`."""
    job = _Job(board, setup, gaddag, rack, span, partials, plays)
    margin, occupied = lane * STRIDE, board.occupied[lane]
    near_block = occupied | occupied << 1 | occupied >> 1
    free_hooks = hooks(board, setup, lane) & ~near_block
    anchors = free_hooks | occupied & ~(occupied >> 1)
    while anchors:
        place = lowest_bit(anchors)
        anchors &= anchors - 1
        anchor, leftwards = margin + place, (1 << place) - 1
        # The word lies strictly between the two walls.
        if occupied >> place & 1:
            earlier = occupied & (1 << gap_before(board, anchor) - margin) - 1
            left_wall, right_wall = highest_bit(earlier << 1 | 1), setup.size + 1
        elif board.allowed[anchor] & rack.letters[rack.whole]:
            left_wall = highest_bit((near_block | free_hooks | 1) & leftwards)
            right_wall = lowest_bit((near_block | 2 << setup.size) & ~leftwards)
        else:
            continue
        count = _grow_left(job, count, anchor, margin + left_wall, margin + right_wall)
        if count == NO_ROOM:
            return NO_ROOM
    return count


@inline
def _grow_left(job: _Job, count: int, anchor: int, left_wall: int, right_wall: int) -> int:
    """Add an anchor's plays. The frontier runs from `start` to the anchor, and turns at each."""
    board, rack, seed = job.board, job.rack, job.partials[0]
    seed.node = read_back(board, job.gaddag, job.gaddag[0], anchor)
    seed.tiles, seed.kept = 0, rack.whole
    start = anchor + 1 if board.tile[anchor] == NO_TILE else gap_before(board, anchor) + 1
    may_turn = anchor + 1 < right_wall and board.allowed[anchor + 1] & rack.letters[rack.whole]
    wall, endings = (right_wall, _COMPLETE | _TURNS) if may_turn else (anchor + 1, _COMPLETE)
    first, last, laid = 0, 1, 0
    while first < last:
        if start <= anchor:
            count = _grow_right(job, count, first, last, start, anchor, laid, wall)
        start -= 1
        if start == left_wall or count == NO_ROOM:
            return count
        ahead = board.allowed[start - 1] if start - 1 > left_wall else 0, endings
        first, last = last, _lay(job, first, last, board.allowed[start], ahead, 8, 0)
        laid += 1
    return NO_ROOM if last == NO_ROOM else count


@inline
def _grow_right(
    job: _Job, count: int, first: int, last: int, start: int, anchor: int, laid: int, wall: int
) -> int:
    """Add the plays that begin with a frontier of `laid` tiles from `start` to the anchor."""
    board, end = job.board, anchor + 1
    while first < last:
        if laid > 1 or (laid == 1 and not listed_across(board, start)):
            count = _record(job, count, first, last, start, end)
        if end == wall or count == NO_ROOM:
            return count
        if end == anchor + 1:
            first, last = last, _follow(job, first, last, TURN, _ahead(board, end, wall))
        letters, ahead = board.allowed[end] & board.before[end], _ahead(board, end + 1, wall)
        first, last = last, _lay(job, first, last, letters, ahead, 0, 8 * laid)
        end, laid = end + 1, laid + 1
        while board.tile[end] != NO_TILE:
            letter, ahead = board.tile[end] & LETTER_BITS, _ahead(board, end + 1, wall)
            first, last = last, _follow(job, first, last, letter, ahead)
            end += 1
    return NO_ROOM if last == NO_ROOM else count


@inline
def _ahead(board: Record, square: int, wall: int) -> Ahead:
    """What keeps a partial word alive that has grown rightwards up to this square."""
    if board.tile[square] != NO_TILE:
        return 0, board.allowed[square]
    return board.allowed[square] & board.before[square] if square < wall else 0, _COMPLETE


@inline
def _is_alive(rack: Record, node: int, kept: int, ahead: Ahead) -> bool:
    from_rack, free = ahead
    return node & (from_rack & rack.letters[kept & PARTS - 1] | free) != 0


@inline
def _lay(
    job: _Job, first: int, last: int, letters: int, ahead: Ahead, old_shift: int, new_shift: int
) -> int:
    """Write the next frontier, with one of `letters` laid, and return its end.

    The shifts, in bits, put the new tile before or after the old ones.
    """
    rack, partials, top = job.rack, job.partials, last
    blanks = rack.holding[BLANK_TILE]
    for index in range(first, last):
        if top + LETTER_COUNT > len(partials):
            return NO_ROOM
        partial = partials[unsigned(index)]
        node, tiles, kept = partial.node, partial.tiles << old_shift, partial.kept & PARTS - 1
        options = node & letters & rack.letters[kept]
        while options:
            letter = lowest_bit(options)
            options &= options - 1
            real = kept & rack.holding[letter]
            source = real or kept & blanks
            following, rest = child(job.gaddag, node, letter), kept ^ (source & -source)
            grown = partials[unsigned(top)]
            grown.node, grown.kept = following, rest
            grown.tiles = tiles | (letter if real else letter + BLANKED) << new_shift
            top += _is_alive(rack, following, rest, ahead)
    return top


@inline
def _follow(job: _Job, first: int, last: int, symbol: int, ahead: Ahead) -> int:
    """Write the next frontier, after a symbol that costs no tile, and return its end."""
    partials, top = job.partials, last
    if 2 * last - first > len(partials):
        return NO_ROOM
    for index in range(first, last):
        partial, grown = partials[unsigned(index)], partials[unsigned(top)]
        follows = -wide(has_child(partial.node, symbol))  # a mask, to spare a branch
        node, kept = child(job.gaddag, partial.node & follows, symbol) & follows, partial.kept
        grown.node, grown.tiles, grown.kept = node, partial.tiles, kept
        top += _is_alive(job.rack, node, kept, ahead)
    return top


@inline
def _record(job: _Job, count: int, first: int, last: int, start: int, end: int) -> int:
    """Add a play for each complete word in the frontier."""
    plays, measured = job.plays, False
    for index in range(first, last):
        partial = job.partials[unsigned(index)]
        if ends_word(partial.node):
            if count + PARTS > len(plays):
                return NO_ROOM
            if not measured:
                measure(job.span, job.board, job.setup, start, end)
                measured = True
            score = score_of(job.span, job.setup, partial.tiles)
            write(plays[unsigned(count)], partial.tiles, score, start, end - start, partial.kept)
            count += 1
            if job.rack.holding[BLANK_TILE]:
                count = _vary_blanks(job.setup, job.rack, job.span, plays, count)
    return count


@inline
def _vary_blanks(setup: Record, rack: Record, span: Record, plays: Array, count: int) -> int:
    """Add every other way to use blanks in the last play, which uses as few as it can.

    Sets of tiles here are masks of their BLANKED bits. Each letter of the word in turn multiplies
    the plays so far by the ways to choose which of its copies are blanks.
    """
    first, blanks = count - 1, rack.holding[BLANK_TILE]
    tiles = plays[first].tiles
    laid = BLANKED * EACH_BYTE >> 64 - 8 * span.laid
    # With no blank to spare, one can only change places with a real copy of its letter.
    pending = laid if plays[first].kept & blanks else laid & tiles
    while pending:
        letter = tile_at(tiles, lowest_bit(pending) >> 3) & LETTER_BITS
        unlike = (tiles ^ letter * EACH_BYTE) & LETTER_BITS * EACH_BYTE
        copies = laid & ~(unlike + LETTER_BITS * EACH_BYTE)
        pending &= ~copies
        forced, known, chosen = copies & tiles, count, copies
        while chosen and forced != copies:
            extra = popcount(chosen) - popcount(forced)
            if extra >= 0 and chosen != forced:
                change = setup.values[letter] * (_weight(span, forced) - _weight(span, chosen))
                for index in range(first, known):
                    play = plays[unsigned(index)]
                    kept, missing = wide(play.kept), extra
                    while missing and kept & blanks:  # spend a blank and take back a real tile
                        kept ^= 1 << lowest_bit(kept & blanks)
                        kept |= 1 << highest_bit(rack.holding[letter] & ~kept)
                        missing -= 1
                    varied, score = play.tiles ^ forced ^ chosen, play.score + change
                    write(plays[unsigned(count)], varied, score, play.square, play.length, kept)
                    count += missing == 0
            chosen = (chosen - 1) & copies
    return count


@inline
def _weight(span: Record, chosen: int) -> int:
    weight = 0
    while chosen:
        weight += span.weights[lowest_bit(chosen) >> 3]
        chosen &= chosen - 1
    return weight
