"""Finds words by pattern or by their letters. Each search is one pass over the list."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from wordbot.engine.alphabet import ALL_LETTERS, CODES, END, LETTER_COUNT, LETTERS
from wordbot.engine.arrays import Bools, Bytes, Int32s, Int64s
from wordbot.engine.jit import kernel
from wordbot.engine.results import Results
from wordbot.engine.words.queries import Mode, Pattern, Query, Tiles
from wordbot.engine.words.word_list import MAX_WORD_LENGTH, WordList


@dataclass(frozen=True, slots=True)
class Found:
    word: str
    blanks: str = ""
    """The letters that the given tiles do not supply, in alphabetical order."""


class FoundWords(Results[Found]):
    """Words of one list. `ids` are their ids in it, so they sort as the words do."""

    def __init__(self, words: WordList, ids: Int32s, tiles: Tiles | None = None) -> None:
        self.words = words
        self.ids = ids
        self.lengths = words.lengths[ids]
        self._tiles = tiles

    def __len__(self) -> int:
        return len(self.ids)

    def move(self, index: int) -> Found:
        word = self.words[self.ids.item(index)]
        if self._tiles is None:
            return Found(word)
        lacking = Counter(word) - Counter(self._tiles.letters)
        return Found(word, "".join(sorted(lacking.elements())))

    def containing(self, letters: str) -> Bools:
        return self.words.containing(letters)[self.ids]

    def blank_keys(self) -> Int64s:
        """Keys that sort the words by how many blanks they need, and then by which."""
        keys = np.zeros(len(self), np.int64)
        if self._tiles is not None:
            words = self.words
            _key_blanks(words.symbols, words.starts, _supply(self._tiles), self.ids, keys)
        return keys

    def spellings(self, top: int | None = None) -> list[str]:
        """The first words as plain text, far sooner than a move for each."""
        ids = self.ids[:top].tolist()
        many = len(ids) > len(self.words) // 10
        return list(map((list(self.words) if many else self.words).__getitem__, ids))


def find(query: Query, words: WordList) -> FoundWords:
    searches: dict[Mode, Callable[[str, WordList], FoundWords]] = {
        Mode.PATTERN: matching,
        Mode.ANAGRAMS: anagrams,
        Mode.WITHIN: within,
    }
    return searches[query.mode](query.text, words)


def matching(pattern: str, words: WordList) -> FoundWords:
    """The words that fit a pattern, from A to Z. Raises InputError for a malformed one."""
    parsed = Pattern.parse(pattern)
    ids = np.empty(len(words), np.int32)
    if len(parsed.choices) > MAX_WORD_LENGTH:
        return FoundWords(words, ids[:0])
    advances = np.zeros(LETTER_COUNT, np.int64)
    for place, choice in enumerate(parsed.choices):
        advances[[CODES[letter] for letter in choice]] |= 1 << place
    runs = sum(1 << place for place in parsed.runs)
    count = _match(words.symbols, words.starts, advances, runs, 1 << len(parsed.choices), ids)
    return FoundWords(words, ids[:count].copy())


def within(letters: str, words: WordList, min_length: int = 0) -> FoundWords:
    """The words made from some of the letters, longest first and then from A to Z.

    `?` is a blank. Raises InputError for anything but letters and blanks.
    """
    tiles = Tiles.parse(letters)
    return _spelled(tiles, words, min_length, least_used=0)


def anagrams(letters: str, words: WordList) -> FoundWords:
    """The words that use all of the letters and blanks. A `*` allows any number more."""
    tiles = Tiles.parse(letters)
    return _spelled(tiles, words, len(tiles.letters) + tiles.blanks, len(tiles.letters))


def _spelled(tiles: Tiles, words: WordList, min_length: int, least_used: int) -> FoundWords:
    supply = _supply(tiles)
    blanks = MAX_WORD_LENGTH if tiles.unlimited else tiles.blanks
    lengths = words.lengths
    fitting = (lengths >= min_length) & (lengths <= len(tiles.letters) + blanks)
    ids = np.flatnonzero(fitting).astype(np.int32)
    ids = ids[: _spell(words.symbols, words.starts, supply, blanks, least_used, ids)]
    return FoundWords(words, ids[np.argsort(MAX_WORD_LENGTH - lengths[ids], kind="stable")], tiles)


def _supply(tiles: Tiles) -> Int64s:
    return np.array([tiles.letters.count(letter) for letter in LETTERS], np.int64)


@kernel
def _match(
    symbols: Bytes, starts: Int32s, advances: Int64s, runs: int, finished: int, ids: Int32s
) -> int:
    """Write the ids of the words that fit, and return how many.

    Bit n of `places` says that the letters so far can fill the pattern's first n choices. All
    ways of matching advance together, so no pattern makes the search backtrack.
    """
    count = 0
    for word in range(len(starts)):
        at, places = starts[word], 1
        while places and symbols[at] != END:
            places = (places & advances[symbols[at]]) << 1 | places & runs
            at += 1
        if places & finished:
            ids[count] = word
            count += 1
    return count


@kernel
def _spell(
    symbols: Bytes, starts: Int32s, supply: Int64s, blanks: int, least_used: int, ids: Int32s
) -> int:
    """Move the ids of the words that the tiles spell to the front, and return how many."""
    count = 0
    for i in range(len(ids)):
        start = at = starts[ids[i]]
        lacking = 0
        while lacking <= blanks and symbols[at] != END:
            supply[symbols[at]] -= 1
            lacking += supply[symbols[at]] < 0
            at += 1
        if lacking <= blanks and at - start - lacking >= least_used:
            ids[count] = ids[i]
            count += 1
        for taken in range(start, at):
            supply[symbols[taken]] += 1
    return count


@kernel
def _key_blanks(symbols: Bytes, starts: Int32s, supply: Int64s, ids: Int32s, keys: Int64s) -> None:
    """A key is the number of blanks, above a mask of the letters that they do not stand for."""
    for i in range(len(ids)):
        start = at = starts[ids[i]]
        lacking, others = 0, ALL_LETTERS
        while symbols[at] != END:
            supply[symbols[at]] -= 1
            if supply[symbols[at]] < 0:
                lacking += 1
                others &= ~(1 << (LETTER_COUNT - 1 - symbols[at]))  # A is the highest bit
            at += 1
        keys[i] = lacking << LETTER_COUNT | others
        for taken in range(start, at):
            supply[symbols[taken]] += 1
