"""Null-window alpha-beta on an explicit stack: does the mover gain at least a target?

Every line is played to the end of the game, so depth limits how wide the search is. A node's most
promising move costs no depth, the next costs one, the next two cost two, the next four three, and
so on; moves that cost more than is left are skipped. A bound that rests on no skipped move is
proven, at whatever depth it was found.

Threads ask the same question, and share the table. Each puts off a move that another is searching.
"""

from typing import NamedTuple

import numpy as np

from wordbot.engine.arrays import Array, Bytes, Int64s, Record
from wordbot.engine.bits import highest_bit, is_raised, popcount
from wordbot.engine.jit import inline, kernel
from wordbot.engine.random import mix
from wordbot.engine.scrabble.endgame.lanes import Lanes
from wordbot.engine.scrabble.endgame.nodes import (
    DESK,
    INFINITY,
    NODE,
    consider,
    ends_game,
    expand,
    hint_for,
    pop,
)
from wordbot.engine.scrabble.endgame.state import STATE, lay, set_up, take_back
from wordbot.engine.scrabble.endgame.table import (
    NO_ENTRY,
    PROVEN,
    depth_of,
    hint_of,
    look_up,
    store,
    value_of,
)
from wordbot.engine.scrabble.generator.rack import RACK_CAPACITY

ANSWERED, PAUSED, FULL = range(3)

_MAX_PLIES = 4 * RACK_CAPACITY + 2  # every tile alone, each after a pass, and then two passes
_SHARED_TILES = 5  # with fewer left, a subtree is too small to be worth announcing

SEARCH = np.dtype(
    [
        ("state", STATE),
        ("desk", DESK),
        ("stack", NODE, _MAX_PLIES),
        ("base", np.int64),  # the ply of the position in question
        ("ply", np.int64),
        ("nodes", np.int64),  # visited so far
    ],
    align=True,
)
"""One thread's search."""


class Shared(NamedTuple):
    """What all threads have in common."""

    table: Int64s
    busy: Int64s
    """A hash table of the keys of positions that some thread is searching."""
    stop: Bytes
    pause: Bytes


@kernel
def begin(search: Record, setup: Record, gaddag: Int64s, tiles: Bytes, opponent: Bytes) -> None:
    """Lay out the position. The caller sets the first node's `scoreless` and `last`."""
    set_up(search.state, setup, gaddag, tiles, opponent)
    root, sides = search.stack[0], search.state.sides
    root.own, root.other = sides[0].rack.whole, sides[1].rack.whole


@kernel
def ask(
    search: Record,
    setup: Record,
    table: Int64s,
    line: Array,
    barred: Array,
    target: int,
    depth: int,
) -> bool:
    """Pose the question for the position after a line of PLAYs. False if the game is over there."""
    while search.ply:
        _ascend(search)
    search.desk.barred_count = len(barred)
    for index in range(len(barred)):
        search.desk.barred[index] = barred[index]
    for play in line:
        if ends_game(search.stack[search.ply], setup, play):
            return False
        _descend(search, setup, play)
    search.base = search.ply
    search.stack[0].key = mix(-1 - len(barred))  # no later position can have it
    node = search.stack[search.ply]
    _open(search, node, target, depth, look_up(table, node.key)[0])
    node.first = 0
    return True


@kernel
def run(
    search: Record,
    setup: Record,
    gaddag: Int64s,
    lanes: Lanes,
    queue: Int64s,
    shared: Shared,
    nodes: int,
) -> int:
    """Work on the question for at most this many nodes, and return why it stopped.

    Once ANSWERED, the node at `base` holds the answer. A PAUSED search can run on. After FULL, the
    caller must empty the lanes and ask again.
    """
    limit = search.nodes + nodes
    while True:
        node = search.stack[search.ply]
        if not node.expanded:
            if search.nodes >= limit or is_raised(shared.stop) or is_raised(shared.pause):
                return PAUSED
            search.nodes += 1
            node.expanded = True
            barred = search.ply == 0
            if not expand(node, search.desk, search.state, setup, gaddag, lanes, queue, barred):
                return FULL
        if node.value < node.target and (node.waiting > node.first or node.put_off < node.end):
            _try_next(search, node, setup, lanes.plays, queue, shared)
            continue
        _close(search, node, shared)
        if search.ply == search.base:
            return ANSWERED
        parent = _ascend(search)
        consider(parent, parent.play, parent.play.score - node.value, node.proven)


@inline
def _try_next(
    search: Record, node: Record, setup: Record, plays: Array, queue: Int64s, shared: Shared
) -> None:
    """Step into the node's next move, unless the table answers for it or it is put off."""
    may_wait = False
    if node.waiting > node.first:
        depth = node.depth if node.depth == PROVEN else node.depth - highest_bit(node.tried) - 1
        if depth < 0:
            node.waiting, node.proven = node.first, False
            return
        index, may_wait = pop(node, queue), node.tried > 0
        node.tried += 1
    else:
        node.end -= 1
        depth, index = queue[node.end] >> 32, queue[node.end] & 0xFFFFFFFF
    play = plays[index]
    child, target = _descend(search, setup, play), play.score - node.target + 1
    lower, upper = look_up(shared.table, child.key)
    entry = _deciding(lower, upper, target, depth)
    slot = child.key & len(shared.busy) - 1
    if entry != NO_ENTRY:
        _ascend(search)
        consider(node, play, play.score - value_of(entry), depth_of(entry) == PROVEN)
    elif may_wait and shared.busy[slot] == child.key:
        _ascend(search)
        node.put_off -= 1
        queue[node.put_off] = depth << 32 | index
    else:
        _open(search, child, target, depth, lower)
        child.first = node.end
        if popcount(child.own) + popcount(child.other) >= _SHARED_TILES:
            shared.busy[slot] = child.key


@inline
def _deciding(lower: int, upper: int, target: int, depth: int) -> int:
    """The deeper of the entries that answer the question, or NO_ENTRY."""
    if value_of(lower) < target or depth_of(lower) < depth:
        lower = NO_ENTRY
    if upper == NO_ENTRY or value_of(upper) >= target or depth_of(upper) < depth:
        return lower
    return lower if depth_of(lower) > depth_of(upper) else upper


@inline
def _open(search: Record, node: Record, target: int, depth: int, lower: int) -> None:
    """Start a node, with the move from its lower entry first."""
    node.target, node.depth, node.hint = target, depth, hint_of(lower)
    node.value, node.proven, node.expanded = -INFINITY, True, False
    node.tried, node.started = 0, search.nodes


@inline
def _close(search: Record, node: Record, shared: Shared) -> None:
    reached, hint = node.value >= node.target, hint_for(node.best)
    depth = PROVEN if node.proven else node.depth
    store(shared.table, node.key, reached, node.value, depth, hint, search.nodes - node.started)
    if reached and node.tried:
        node.killer = hint
    slot = node.key & len(shared.busy) - 1
    if shared.busy[slot] == node.key:
        shared.busy[slot] = 0


@inline
def _descend(search: Record, setup: Record, play: Record) -> Record:
    node, child = search.stack[search.ply], search.stack[search.ply + 1]
    search.ply += 1
    node.play, node.places = play, lay(search.state, play)
    child.turn, child.own, child.other = 1 - node.turn, node.other, play.kept
    child.scoreless = 0 if play.score else node.scoreless + 1
    # If passing is best for both sides it stays so, and two passes can stand for six. A pass
    # that is only a runner-up need not be repeated.
    runner_up = search.ply == 1 and search.desk.barred_count > 0
    child.passed, child.last = play.length == 0 and not runner_up, setup.last_turns
    racks = child.own << RACK_CAPACITY | child.other
    turns = child.scoreless << 2 | child.passed << 1 | child.turn
    child.key = mix(search.state.key + (turns << 2 * RACK_CAPACITY | racks))
    return child


@inline
def _ascend(search: Record) -> Record:
    search.ply -= 1
    node = search.stack[search.ply]
    take_back(search.state, node.play, node.places)
    return node
