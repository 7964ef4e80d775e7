"""Builds and patches word graphs. `dawg.py` describes them.

Strings come as one array of symbols, each string closed by END, and the index at which each starts.
"""

import numpy as np

from wordbot.engine.alphabet import END, TURN
from wordbot.engine.arrays import Array, Bytes, Int32s, Int64s, Record
from wordbot.engine.bits import lowest_bit, popcount
from wordbot.engine.jit import inline, kernel, subroutine
from wordbot.engine.words.dawg import CHILD_SHIFT, has_child, step

_SYMBOLS = END + 1
_CHILDREN = (1 << END) - 1
_MAX_DEPTH = 128
_HASH_FACTOR = 0x2545F4914F6CDD1D

_FRAME = np.dtype(
    [
        ("symbols", np.int64),  # the set that follows this node
        ("pending", np.int64),  # those whose children are still to be built
        ("cursor", np.int64),  # where the next child's strings start
        ("count", np.int64),
        ("ends", np.int64, _SYMBOLS),  # where each symbol's strings end
        ("children", np.int64, _SYMBOLS),
    ]
)


def build(symbols: Bytes, starts: Int32s) -> Int64s:
    """The minimal graph of the strings, which may come in any order and may repeat."""
    order, spare = starts.copy(), np.empty_like(starts)
    capacity = 1 << max(12, (len(starts) * 3 // 4).bit_length())
    while True:
        graph, seen = np.empty(capacity, np.int64), np.zeros(capacity, np.int64)
        size = _build(symbols, order, spare, np.zeros(_MAX_DEPTH, _FRAME), graph, seen)
        if size:
            return graph[:size].copy()
        capacity *= 4


def rotations(symbols: Bytes, starts: Int32s, lengths: Bytes) -> tuple[Bytes, Int32s]:
    """The strings of the words' GADDAG."""
    wide = lengths.astype(np.int64)
    rotated = np.empty(int(wide @ (wide + 2)), np.uint8)
    rotated_starts = np.empty(int(wide.sum()), np.int32)
    _rotate(symbols, starts, lengths, rotated, rotated_starts)
    return rotated, rotated_starts


def patch(graph: Int64s, symbols: Bytes, starts: Int32s, *, present: bool) -> Int64s:
    """The graph with the strings added or removed. It copies only the nodes on their paths."""
    # Unwritten pages cost nothing, so reserve the worst case.
    patched = np.empty(len(graph) + len(symbols) * _SYMBOLS, np.int64)
    patched[: len(graph)] = graph
    size = _patch(patched, len(graph), symbols, starts, present, np.empty(_MAX_DEPTH, np.int64))
    return patched[:size].copy()


@kernel
def _build(
    symbols: Bytes, order: Int32s, spare: Int32s, stack: Array, graph: Int64s, seen: Int64s
) -> int:
    """Radix-sort the strings depth first, and make each node once its children are made.

    Returns the graph's size, or 0 if it outgrew `graph`.
    """
    size, depth = 1, 0
    _partition(symbols, order, spare, 0, len(order), 0, stack[0])
    while True:
        frame = stack[depth]
        if frame.pending:
            symbol = lowest_bit(frame.pending)
            frame.pending &= frame.pending - 1
            low, frame.cursor = frame.cursor, frame.ends[symbol]
            depth += 1
            _partition(symbols, order, spare, low, frame.cursor, depth, stack[depth])
            continue
        if size + 2 * _SYMBOLS > len(graph):
            return 0
        first = _intern(frame.children, frame.count, graph, size, seen)
        if first == size:
            size += frame.count
        node = (first << CHILD_SHIFT) | frame.symbols
        if depth == 0:
            graph[0] = node
            return size
        depth -= 1
        parent = stack[depth]
        parent.children[parent.count] = node
        parent.count += 1


@subroutine
def _partition(
    symbols: Bytes, order: Int32s, spare: Int32s, low: int, high: int, depth: int, frame: Record
) -> None:
    """Group order[low:high] by their symbol at `depth`, and start `frame` on the groups."""
    found, ends = 0, frame.ends
    for i in range(low, high):
        symbol = symbols[order[i] + depth]
        ends[symbol] = ends[symbol] + 1 if has_child(found, symbol) else 1
        found |= 1 << symbol
    frame.symbols, frame.pending, frame.cursor, frame.count = found, found & _CHILDREN, low, 0
    if popcount(found) == 1:
        ends[lowest_bit(found)] = high
        return
    cursor = low
    while found:
        symbol = lowest_bit(found)
        found &= found - 1
        ends[symbol], cursor = cursor, cursor + ends[symbol]
    for i in range(low, high):
        symbol = symbols[order[i] + depth]
        spare[ends[symbol]] = order[i]
        ends[symbol] += 1
    for i in range(low, high):
        order[i] = spare[i]


@inline
def _intern(children: Int64s, count: int, graph: Int64s, size: int, seen: Int64s) -> int:
    """Where this run of children is in the graph; a new run is written at `size`.

    `seen` is a hash table of runs: index << 32 | 24 bits of the hash << 8 | count.
    """
    if count == 0:
        return 0
    digest = 0
    for i in range(count):
        digest = (digest ^ children[i]) * _HASH_FACTOR
        digest ^= digest >> 29
    tag = (digest >> 32) & 0xFFFFFF00 | count
    slot = digest & (len(seen) - 1)
    while seen[slot]:
        if seen[slot] & 0xFFFFFFFF == tag:
            first, same = seen[slot] >> 32, 0
            while same < count and graph[first + same] == children[same]:
                same += 1
            if same == count:
                return first
        slot = (slot + 1) & (len(seen) - 1)
    seen[slot] = size << 32 | tag
    for i in range(count):
        graph[size + i] = children[i]
    return size


@kernel
def _rotate(symbols: Bytes, starts: Int32s, lengths: Bytes, out: Bytes, out_starts: Int32s) -> None:
    size = count = 0
    for word in range(len(starts)):
        start, length = starts[word], int(lengths[word])
        for split in range(1, length + 1):
            out_starts[count] = size
            count += 1
            for i in range(split):
                out[size + i] = symbols[start + split - 1 - i]
            out[size + split] = TURN
            for i in range(split, length):
                out[size + i + 1] = symbols[start + i]
            size += length + 2
            out[size - (2 if split == length else 1)] = END


@kernel
def _patch(
    graph: Int64s, size: int, symbols: Bytes, starts: Int32s, present: bool, path: Int64s
) -> int:
    for start in starts:
        length, path[0] = 0, graph[0]
        while symbols[start + length] != END:
            path[length + 1] = step(graph, path[length], symbols[start + length])
            length += 1
        node = path[length] | 1 << END if present else path[length] & ~(1 << END)
        # Rebuild the path from its tip. A node with nothing left below it leaves its parent.
        for depth in range(length - 1, -1, -1):
            parent, symbol = path[depth], int(symbols[start + depth])
            following = parent & 0xFFFFFFFF & ~(1 << symbol)
            if node & 0xFFFFFFFF:
                following |= 1 << symbol
            first, pending = size, following & _CHILDREN
            while pending:
                sibling = lowest_bit(pending)
                pending &= pending - 1
                graph[size] = node if sibling == symbol else step(graph, parent, sibling)
                size += 1
            node = first << CHILD_SHIFT | following
        graph[0] = node
    return size
