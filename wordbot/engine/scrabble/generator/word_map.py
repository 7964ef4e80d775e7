"""The word map: which words can be spelled with exactly these letters.

A multiset of letters is known by its *key*, the sum of a random number for each letter. Three
tables are indexed by keys:

- `completions` is a Bloom filter that gives, in one load, the letters that would turn the multiset
  into a word, and whether it is one already. It never misses one, and seldom invents one.
- `word_filter` is a Bloom filter of the words alone, small enough to stay in the processor's cache.
- `anagrams` is a hash table, with linear probing, of where each word starts in `symbols`.

Building them takes a few hundredths of a second, so an edited list simply builds its own.
"""

from typing import NamedTuple

import numpy as np

from wordbot.engine.alphabet import END, LETTER_COUNT
from wordbot.engine.arrays import Bytes, Int32s, Int64s
from wordbot.engine.jit import inline, kernel
from wordbot.engine.random import mix
from wordbot.engine.scrabble.generator.casts import unsigned, wide
from wordbot.engine.words.graphs import gaddag
from wordbot.engine.words.word_list import Arrays, Index, WordList

NO_LETTER = LETTER_COUNT
"""The completion of a multiset that is a word as it stands."""
START_BITS = 28
"""An entry of `anagrams` is the key's low bits above this many bits of start, or 0."""

_HALF = 32
_MAX_COMPLETIONS = 1 << 22  # a fuller filter only invents more


class Lexicon(NamedTuple):
    """All that the best-play search needs of a word list."""

    gaddag: Int64s
    completions: Int64s
    word_filter: Int64s
    anagrams: Int64s
    symbols: Bytes


def lexicon(words: WordList) -> Lexicon:
    completions, word_filter, anagrams = words.index(_WORD_MAP)
    return Lexicon(gaddag(words), completions, word_filter, anagrams, words.symbols)


@inline
def letter_key(letter: int) -> int:
    return mix(letter) >> 6  # so that no sum overflows


@inline
def slot_of(table: Int64s, key: int) -> int:
    return unsigned(key >> _HALF & len(table) - 1)


@inline
def completing(completions: Int64s, key: int) -> int:
    """The mask of letters, and NO_LETTER, that may make this multiset a word.

    A cell holds each of them twice: in its low half, and rotated by the key in its high half.
    """
    cell = completions[slot_of(completions, key)]
    doubled = cell >> _HALF << _HALF | cell >> _HALF & (1 << _HALF) - 1
    return cell & doubled >> (key & _HALF - 1) & (2 << NO_LETTER) - 1


@inline
def may_be_word(word_filter: Int64s, key: int) -> bool:
    return _word_bits(key) & ~word_filter[slot_of(word_filter, key)] == 0


@inline
def _word_bits(key: int) -> int:
    return 1 << (key & 63) | 1 << (key >> 6 & 63) | 1 << (key >> 12 & 63)


@inline
def _add_completion(completions: Int64s, key: int, letter: int) -> None:
    completions[slot_of(completions, key)] |= 1 << letter | 1 << _HALF + (letter + key & _HALF - 1)


@kernel
def _fill(
    symbols: Bytes, starts: Int32s, completions: Int64s, word_filter: Int64s, anagrams: Int64s
) -> None:
    for start in starts:
        key, end = 0, wide(start)
        while symbols[end] != END:
            key += letter_key(wide(symbols[end]))
            end += 1
        _add_completion(completions, key, wide(NO_LETTER))
        word_filter[slot_of(word_filter, key)] |= _word_bits(key)
        for at in range(start, end):
            letter = wide(symbols[at])
            _add_completion(completions, key - letter_key(letter), letter)
        slot = wide(slot_of(anagrams, key))
        while anagrams[slot]:
            slot = slot + 1 & len(anagrams) - 1
        anagrams[slot] = key << START_BITS | start


def _build(words: WordList) -> Arrays:
    completions = np.zeros(min(1 << (4 * len(words)).bit_length(), _MAX_COMPLETIONS), np.int64)
    word_filter = np.zeros(1 << (len(words) // 6).bit_length(), np.int64)
    anagrams = np.zeros(1 << (2 * len(words) + 1).bit_length(), np.int64)
    _fill(words.symbols, words.starts, completions, word_filter, anagrams)
    return completions, word_filter, anagrams


_WORD_MAP = Index("scrabble-word-map", _build)
