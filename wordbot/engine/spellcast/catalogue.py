"""A word list arranged for the search with swaps: on shelves, the most promising first.

The words of a *shelf* share their length, their letters' total and their dearest letter, so one
bound on the score serves them all. A word's *signature* has a bit for each letter that it needs,
and more for repeats, so one popcount says how many of them a board lacks.
"""

import numpy as np

from wordbot.engine.alphabet import LETTER_COUNT, LETTERS
from wordbot.engine.arrays import Array, Bytes, Int32s, Int64s
from wordbot.engine.jit import inline, kernel
from wordbot.engine.spellcast.board import LETTER_VALUES
from wordbot.engine.words.word_list import Arrays, Index, WordList

_COPIES = np.array([2 + "EEIISSAOTNRL".count(letter) for letter in LETTERS])
"""How many copies of each letter a signature counts; 64 in all."""
_FIRST_BITS = np.cumsum(_COPIES) - _COPIES

_SHELF = np.dtype(
    [
        ("length", np.int64),
        ("total", np.int64),
        ("dearest", np.int64),
        ("first", np.int64),  # its words are word_ids[first:end]
        ("end", np.int64),
        ("start", np.int64),  # where their letters start, back to back
    ]
)
_KIND = np.dtype([("total", np.int16), ("dearest", np.uint8)], align=True)


def catalogue(words: WordList) -> Arrays:
    """The shelves, then the words' ids, signatures and letter codes in shelf order."""
    return words.index(_CATALOGUE)


@inline
def signature_bits(letter: int, copies: int) -> int:
    """The part of a signature that stands for so many copies of a letter."""
    return ((1 << min(copies, _COPIES[letter])) - 1) << _FIRST_BITS[letter]


def _build(words: WordList) -> Arrays:
    kinds, signatures = np.empty(len(words), _KIND), np.empty(len(words), np.int64)
    lengths = words.lengths
    _measure(
        words.symbols, words.starts, lengths, np.zeros(LETTER_COUNT, np.int64), kinds, signatures
    )
    # Short words of dear letters score well and fit easily, so they soon raise the bar for others.
    promise = 2 * (kinds["total"] + kinds["dearest"]) - lengths
    word_ids = np.lexsort((lengths, kinds["dearest"], -promise)).astype(np.int32)
    columns = {"length": lengths[word_ids]} | {n: kinds[n][word_ids] for n in ("total", "dearest")}
    changes = [np.diff(column, prepend=0) != 0 for column in columns.values()]
    firsts = np.flatnonzero(np.any(changes, axis=0))
    shelves = np.empty(len(firsts), _SHELF)
    for name, column in columns.items():
        shelves[name] = column[firsts]
    shelves["first"], shelves["end"] = firsts, np.append(firsts, len(words))[1:]
    sizes = (shelves["end"] - firsts) * shelves["length"]
    shelves["start"] = np.cumsum(sizes) - sizes
    letters = np.empty(sizes.sum(), np.uint8)
    _gather(words.symbols, words.starts[word_ids], columns["length"], letters)
    return shelves, word_ids, signatures[word_ids], letters


@kernel
def _measure(
    symbols: Bytes, starts: Int32s, lengths: Bytes, copies: Int64s, kinds: Array, signatures: Int64s
) -> None:
    for word in range(len(starts)):
        total = dearest = signature = 0
        for at in range(starts[word], starts[word] + lengths[word]):
            letter = symbols[at]
            total += LETTER_VALUES[letter]
            dearest = max(dearest, LETTER_VALUES[letter])
            copies[letter] += 1
            signature |= signature_bits(letter, copies[letter])
        for at in range(starts[word], starts[word] + lengths[word]):
            copies[symbols[at]] = 0
        kinds[word].total, kinds[word].dearest, signatures[word] = total, dearest, signature


@kernel
def _gather(symbols: Bytes, starts: Int32s, lengths: Bytes, letters: Bytes) -> None:
    size = 0
    for word in range(len(starts)):
        for at in range(starts[word], starts[word] + lengths[word]):
            letters[size] = symbols[at]
            size += 1


_CATALOGUE = Index("spellcast-catalogue", _build)
