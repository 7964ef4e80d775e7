"""A word list's two graphs."""

from collections.abc import Callable

from wordbot.engine.arrays import Bytes, Int32s, Int64s
from wordbot.engine.words import dawg_builder
from wordbot.engine.words.word_list import Arrays, Index, WordList


def dawg(words: WordList) -> Int64s:
    """The graph of the words, read forwards."""
    return words.index(_DAWG)[0]


def gaddag(words: WordList) -> Int64s:
    """The graph of the words' rotations, which grows a word outwards from any of its letters."""
    return words.index(_GADDAG)[0]


def _graph_index(name: str, strings: Callable[[WordList], tuple[Bytes, Int32s]]) -> Index:
    def patch(arrays: Arrays, words: WordList) -> Arrays:
        (graph,) = arrays
        for changed, present in (words.added, True), (words.removed, False):
            if changed:
                edit = strings(WordList.from_words(changed))
                graph = dawg_builder.patch(graph, *edit, present=present)
        return (graph,)

    return Index(name, lambda words: (dawg_builder.build(*strings(words)),), patch)


_DAWG = _graph_index("dawg", lambda words: (words.symbols, words.starts))
_GADDAG = _graph_index(
    "gaddag", lambda words: dawg_builder.rotations(words.symbols, words.starts, words.lengths)
)
