"""One position in the tree: which of its moves need a search, and in what order."""

import numpy as np

from wordbot.engine.arrays import Array, Int64s, Record
from wordbot.engine.jit import inline, subroutine
from wordbot.engine.random import mix
from wordbot.engine.scrabble.endgame.lanes import LISTING, Lanes, gather
from wordbot.engine.scrabble.endgame.ordering import (
    LEAVES,
    MOST_MERIT,
    WEIGHTS,
    clear_leaves,
    merit_of,
    note_play,
    open_surplus,
    rate_leaves,
)
from wordbot.engine.scrabble.endgame.table import HINT_BITS
from wordbot.engine.scrabble.endgame.threats import THREATS, find_threats, survivor
from wordbot.engine.scrabble.generator.board import LANES
from wordbot.engine.scrabble.generator.casts import unsigned, wide
from wordbot.engine.scrabble.generator.listing import NO_ROOM
from wordbot.engine.scrabble.generator.play import PLAY
from wordbot.engine.scrabble.rules import MAX_SCORELESS_TURNS

INFINITY = (1 << 31) - 1
MAX_BARRED = 32

NODE = np.dtype(
    [
        ("key", np.int64),
        ("turn", np.int64),  # the side to move
        ("own", np.int64),  # the part of its rack that it has left
        ("other", np.int64),
        ("scoreless", np.int64),  # turns in a row
        ("passed", np.bool_),  # then a pass ends the game
        ("last", np.bool_),  # any move ends the game
        # The question: is the mover's gain to the end at least `target`?
        ("target", np.int64),
        ("depth", np.int64),
        ("hint", np.int64),  # the move that was best here before
        ("killer", np.int64),  # the move that last reached its target at this ply
        # The answer so far: a lower bound once it reaches the target, and else an upper bound.
        ("value", np.int64),
        ("best", PLAY),
        ("proven", np.bool_),
        # Its moves are in the queue: a heap from `first`, and those put off from `put_off`.
        ("expanded", np.bool_),
        ("first", np.int64),
        ("waiting", np.int64),
        ("put_off", np.int64),
        ("end", np.int64),
        ("tried", np.int64),
        ("started", np.int64),  # the count of nodes when its search began
        # The move being searched.
        ("play", PLAY),
        ("places", np.int64),
    ],
    align=True,
)

DESK = np.dtype(
    [
        ("listings", LISTING, LANES),
        ("threats", THREATS),
        ("leaves", LEAVES),
        ("weights", WEIGHTS.dtype, len(WEIGHTS)),
        ("barred", PLAY, MAX_BARRED),  # first moves that the search must leave out
        ("barred_count", np.int64),
    ],
    align=True,
)
"""What expanding a node needs."""


@inline
def hint_for(play: Record) -> int:
    """A short hash that names the same move in any position. A clash only misorders moves."""
    return mix(play.tiles ^ (play.square << 8 | play.length) << 40) & (1 << HINT_BITS) - 1


@inline
def consider(node: Record, play: Record, value: int, proven: bool) -> None:
    """Take in a move's bound. One proof reaches the target, but missing it takes them all."""
    node.proven = proven and (node.proven or value >= node.target)
    if value > node.value:
        node.value, node.best = value, play


@inline
def ends_game(node: Record, setup: Record, play: Record) -> bool:
    if node.last or (play.kept == 0 and not setup.last_turns):
        return True
    if play.score:
        return False
    return node.scoreless + 1 >= MAX_SCORELESS_TURNS or (node.passed and play.length == 0)


@subroutine
def expand(
    node: Record,
    desk: Record,
    state: Record,
    setup: Record,
    gaddag: Int64s,
    lanes: Lanes,
    queue: Int64s,
    barred: bool,
) -> bool:
    """Settle the moves that need no search and queue the others. False if there is no room."""
    node.waiting = node.put_off = node.end = node.first
    count = gather(state, setup, gaddag, lanes, node.turn, node.own, desk.listings)
    if count == NO_ROOM:
        return False
    passing = desk.listings[count]
    passing.first, passing.end = node.own, node.own + 1
    end = _collect(node, desk, state, setup, lanes.plays, count + 1, queue, barred)
    if end == NO_ROOM:
        return False
    if node.value >= node.target or end == node.first:
        return True
    count = gather(state, setup, gaddag, lanes, 1 - node.turn, node.other, desk.listings)
    if count == NO_ROOM:
        return False
    find_threats(desk.threats, state.board, lanes.plays, desk.listings, count)
    stuck = _is_stuck(state.sides[1 - node.turn].rack, node.other, desk.listings, count)
    end = _rank(node, desk, state, desk.weights[wide(stuck)], lanes.plays, queue, end)
    node.waiting = node.put_off = node.end = end
    for at in range((end - node.first) // 2 - 1, -1, -1):
        _sift(queue, node.first, end - node.first, at, queue[node.first + at])
    return True


@inline
def _collect(
    node: Record,
    desk: Record,
    state: Record,
    setup: Record,
    plays: Array,
    count: int,
    queue: Int64s,
    barred: bool,
) -> int:
    """Value the moves that end the game and queue the rest. Returns their end, or NO_ROOM."""
    side, theirs = state.sides[node.turn], state.sides[1 - node.turn].penalty[node.other]
    clear_leaves(desk.leaves, side, node.own)
    end = node.first
    for at in range(count):
        listing = desk.listings[at]
        if end + listing.end - listing.first > len(queue):
            return NO_ROOM
        for index in range(listing.first, listing.end):
            play = plays[unsigned(index)]
            if barred and _is_barred(desk, play):
                continue
            if ends_game(node, setup, play):
                racks = theirs - side.penalty[play.kept] if play.kept else 2 * theirs
                consider(node, play, play.score + racks, True)
            else:
                note_play(desk.leaves, side, node.own, play)
                queue[unsigned(end)] = index
                end += 1
    return end


@inline
def _rank(
    node: Record,
    desk: Record,
    state: Record,
    weights: Record,
    plays: Array,
    queue: Int64s,
    end: int,
) -> int:
    """Drop the queued moves that a threat refutes, give the rest a merit, and return their end."""
    side, theirs = state.sides[node.turn], state.sides[1 - node.turn].penalty[node.other]
    threats, leaves, kept = desk.threats, desk.leaves, node.first
    for at in range(node.first, end):
        index = queue[unsigned(at)]
        play = plays[unsigned(index)]
        threat = survivor(threats, play)
        finishes, points = threat < threats.finishers, threats.points[threat]
        bound = play.score - points - 2 * side.penalty[play.kept]
        if finishes and bound < node.target:
            consider(node, play, bound, True)
            continue
        if kept == node.first:  # not sooner, since threats may refute every move
            rate_leaves(leaves, weights, side, node.own, theirs)
        if finishes:
            surplus = bound - node.target + weights.closing_bias
        else:
            surplus = open_surplus(leaves, weights, play, points, node.target)
        hint = hint_for(play)
        merit = merit_of(leaves, weights, play, surplus, hint == node.killer)
        queue[unsigned(kept)] = (MOST_MERIT if hint == node.hint else merit) << 32 | index
        kept += 1
    return kept


@inline
def _is_stuck(rack: Record, part: int, listings: Array, count: int) -> bool:
    """Whether this part of a rack has a kind of tile that none of its plays uses."""
    unplayed = part & ~(rack.repeats & part << 1)  # of equal tiles, plays use the first
    for at in range(count):
        unplayed &= listings[at].unplayed
    return unplayed != 0


@inline
def _is_barred(desk: Record, play: Record) -> bool:
    for index in range(desk.barred_count):
        other = desk.barred[index]
        if (other.square, other.length, other.tiles) == (play.square, play.length, play.tiles):
            return True
    return False


@inline
def pop(node: Record, queue: Int64s) -> int:
    """Take the index of the most promising move that is waiting."""
    index = queue[node.first] & 0xFFFFFFFF
    node.waiting -= 1
    _sift(queue, node.first, node.waiting - node.first, 0, queue[node.waiting])
    return index


@inline
def _sift(queue: Int64s, first: int, size: int, at: int, item: int) -> None:
    while 2 * at + 1 < size:
        below = 2 * at + 1
        if below + 1 < size:
            below += queue[unsigned(first + below + 1)] > queue[unsigned(first + below)]
        if queue[unsigned(first + below)] <= item:
            break
        queue[unsigned(first + at)], at = queue[unsigned(first + below)], below
    queue[unsigned(first + at)] = item
