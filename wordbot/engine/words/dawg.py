"""The word graph (DAWG): how a kernel walks it.

A graph is an array of 64-bit nodes with its root at index 0. A node's low bits are the set of
symbols that can follow, bit END says that a word ends here, and the high half is the index of
its first child. Children lie side by side in symbol order, so a step is one popcount and one load.

The GADDAG is such a graph over each word's rotations: for every split of a word into a non-empty
head and a tail, the head reversed, then TURN and the tail if there is one. CAT gives C>AT, AC>T
and TAC.
"""

from wordbot.engine.alphabet import ALL_LETTERS, END
from wordbot.engine.arrays import Int64s
from wordbot.engine.bits import popcount
from wordbot.engine.jit import inline

CHILD_SHIFT = 32


@inline
def next_letters(node: int) -> int:
    """The mask of letters that can follow."""
    return node & ALL_LETTERS


@inline
def has_child(node: int, symbol: int) -> bool:
    return (node >> symbol) & 1 != 0


@inline
def ends_word(node: int) -> bool:
    return (node >> END) & 1 != 0


@inline
def child(graph: Int64s, node: int, symbol: int) -> int:
    """The node after `symbol`, which must be able to follow."""
    return graph[((node >> CHILD_SHIFT) + popcount(node & ((1 << symbol) - 1))) & 0xFFFFFFFF]


@inline
def step(graph: Int64s, node: int, symbol: int) -> int:
    """The node after `symbol`, or the dead node 0, from which nothing follows."""
    return child(graph, node, symbol) if has_child(node, symbol) else 0
