"""Lists every legal play, by growing words outwards from anchors along the GADDAG.

An *anchor* is a block's last tile, or a hook. A play grows from its leftmost block if it uses one,
and otherwise from its leftmost hook, so it is found once. All the partial words on the same squares
(a *frontier*) grow together, a square at a time, which a processor predicts and prefetches far
better than a depth-first walk. A word is walked once, with a blank only where the rack lacks the
letter; its other uses of blanks are derived from that play.
"""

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
    gap_after,
    gap_before,
    hooks,
    nth_lane,
    read_back,
)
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
    count = np.int64(0)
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
        walls = margin + left_wall, margin + right_wall
        count = _grow(board, setup, gaddag, rack, span, partials, plays, count, anchor, walls)
        if count == NO_ROOM:
            return NO_ROOM
    return count


@inline
def _grow(
    board: Record,
    setup: Record,
    gaddag: Int64s,
    rack: Record,
    span: Record,
    partials: Array,
    plays: Array,
    count: int,
    anchor: int,
    walls: tuple[int, int],
) -> int:
    """Add an anchor's plays. The frontier that goes left is `partials[low:high]`.

    It covers the squares from `start` to the anchor. At each start, a copy of it turns right.
    """
    left_wall, right_wall = walls
    seed = partials[0]
    seed.node, seed.tiles, seed.kept = read_back(board, gaddag, gaddag[0], anchor), 0, rack.whole
    start = anchor + 1 if board.tile[anchor] == NO_TILE else gap_before(board, anchor) + 1
    may_turn = anchor + 1 < right_wall and board.allowed[anchor + 1] & rack.letters[rack.whole]
    low, high, laid_left = 0, 1, 0
    while low < high:
        first, last, end, laid = low, high, anchor + 1, laid_left
        while first < last and start <= anchor:
            if laid > 1 or (laid == 1 and not listed_across(board, start)):
                count = _record(
                    board, setup, rack, span, partials, first, last, plays, count, start, end
                )
            if count == NO_ROOM or 2 * last - first > len(partials):
                return NO_ROOM
            if end == right_wall or not may_turn:
                break
            if end == anchor + 1:
                ahead = _ahead(board, end, right_wall)
                first, last = last, _follow(gaddag, rack, partials, first, last, TURN, ahead)
            gap, ahead = gap_after(board, end), _ahead(board, end + 1, right_wall)
            letters = board.allowed[end] & board.before[end]
            top = _lay(gaddag, rack, partials, first, last, letters, ahead, 0, 8 * laid)
            first, last = last, top
            for square in range(end + 1, gap):
                if last == NO_ROOM or 2 * last - first > len(partials):
                    return NO_ROOM
                letter, ahead = (
                    board.tile[square] & LETTER_BITS,
                    _ahead(board, square + 1, right_wall),
                )
                first, last = last, _follow(gaddag, rack, partials, first, last, letter, ahead)
            if last == NO_ROOM:
                return NO_ROOM
            end, laid = gap, laid + 1
        start -= 1
        if start == left_wall:
            break
        letters = board.allowed[start - 1] if start - 1 > left_wall else 0
        ahead = letters, _COMPLETE | (_TURNS if may_turn else 0)
        top = _lay(gaddag, rack, partials, low, high, board.allowed[start], ahead, 8, 0)
        if top == NO_ROOM:
            return NO_ROOM
        low, high, laid_left = high, top, laid_left + 1
    return count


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
    gaddag: Int64s,
    rack: Record,
    partials: Array,
    first: int,
    last: int,
    letters: int,
    ahead: Ahead,
    old_shift: int,
    new_shift: int,
) -> int:
    """Write the frontier after one more tile from `last` on, and return its end or NO_ROOM."""
    top, blanks = last, rack.holding[BLANK_TILE]
    for index in range(first, last):
        if top + LETTER_COUNT > len(partials):
            return NO_ROOM
        partial = partials[np.uint64(index)]
        node, tiles, kept = partial.node, partial.tiles << old_shift, partial.kept & PARTS - 1
        options = node & letters & rack.letters[kept]
        while options:
            letter = lowest_bit(options)
            options &= options - 1
            real = kept & rack.holding[letter]
            source = real or kept & blanks
            following = child(gaddag, node, letter)
            grown = partials[np.uint64(top)]
            grown.node, grown.kept = following, kept ^ (source & -source)
            grown.tiles = tiles | (letter if real else letter + BLANKED) << new_shift
            top += _is_alive(rack, following, grown.kept, ahead)
    return top


@inline
def _follow(
    gaddag: Int64s, rack: Record, partials: Array, first: int, last: int, symbol: int, ahead: Ahead
) -> int:
    """Write the frontier after a symbol that costs no tile from `last` on, and return its end."""
    top = last
    for index in range(first, last):
        partial, grown = partials[np.uint64(index)], partials[np.uint64(top)]
        follows = -np.int64(has_child(partial.node, symbol))  # a mask, to spare a branch
        following = child(gaddag, partial.node & follows, symbol) & follows
        grown.node, grown.tiles, grown.kept = following, partial.tiles, partial.kept
        top += _is_alive(rack, following, partial.kept, ahead)
    return top


@inline
def _record(
    board: Record,
    setup: Record,
    rack: Record,
    span: Record,
    partials: Array,
    first: int,
    last: int,
    plays: Array,
    count: int,
    start: int,
    end: int,
) -> int:
    """Add a play for each complete word in the frontier."""
    measured = False
    for index in range(first, last):
        partial = partials[np.uint64(index)]
        if ends_word(partial.node):
            if count + PARTS > len(plays):
                return NO_ROOM
            if not measured:
                measure(span, board, setup, start, end)
                measured = True
            score = score_of(span, setup, partial.tiles)
            write(plays[np.uint64(count)], partial.tiles, score, start, end - start, partial.kept)
            count += 1
            if rack.holding[BLANK_TILE]:
                count = _vary_blanks(setup, rack, span, plays, count)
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
                    play = plays[np.uint64(index)]
                    kept, missing = np.int64(play.kept), extra
                    while missing and kept & blanks:  # spend a blank and take back a real tile
                        kept ^= 1 << lowest_bit(kept & blanks)
                        kept |= 1 << highest_bit(rack.holding[letter] & ~kept)
                        missing -= 1
                    varied, score = play.tiles ^ forced ^ chosen, play.score + change
                    write(plays[np.uint64(count)], varied, score, play.square, play.length, kept)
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
