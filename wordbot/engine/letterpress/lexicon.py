"""The words that one board allows.

Kernels know a multiset of the board's letters by its *spelling*: the mask that has, for each
letter, that many of its tiles, earliest first. One multiset is then within another exactly when
its mask is, and their overlap is an AND.
"""

from typing import Any, NamedTuple

import numpy as np

from wordbot.engine.alphabet import FIRST_BYTE, LETTER_COUNT, encode
from wordbot.engine.arrays import Bools, Bytes, Int32s, Int64s
from wordbot.engine.bits import lowest_bit, popcount
from wordbot.engine.jit import allocating_kernel, inline, subroutine
from wordbot.engine.letterpress.tiles import BOARD, TILES
from wordbot.engine.words.word_list import Index, WordList

NO_WORD: Any = np.int64(-1)  # a literal would compile each kernel that takes it a second time
ANY_TILE = TILES
"""The shelf that holds every word."""

_NEWLINE = ord("\n")
_REPEATED = 32
"""A word's signature has a bit for each of its letters, and this far up for each that repeats."""


class Lexicon(NamedTuple):
    """The playable words, numbered in alphabetical order."""

    twins: Int64s
    """For each tile, all tiles with its letter."""
    ids: Int32s
    """Each word's id in the word list."""
    spellings: Int32s
    family_ends: Int32s
    """Words w to family_ends[w] - 1 are those that begin with word w."""
    shelved: Int32s
    """A shelf for each tile, of the words whose spelling has that tile, longest first."""
    shelved_spellings: Int32s
    shelf_ends: Int32s
    """[tile, n] is where that shelf's words of n letters or more end; [tile, -1] is its start."""


def lexicon_of(letters: str, played: tuple[str, ...], words: WordList) -> Lexicon:
    """The words that these 25 letters spell, less those that begin or equal a played word."""
    if len(letters) != TILES:
        raise ValueError(f"a board has {TILES} letters")
    codes = np.array(encode(letters))
    history = _bytes("".join(f"{word}\n" for word in sorted(played)).encode())
    (signatures,) = words.index(_SIGNATURES)
    twins, ids, spellings, family_ends = _playable(
        codes, history, _bytes(words.text), words.starts, signatures
    )
    return Lexicon(twins, ids, spellings, family_ends, *_shelve(spellings))


def restricted(lexicon: Lexicon, wanted: Bools) -> Lexicon:
    """The lexicon with only the wanted words."""
    kept_before = np.append(0, np.cumsum(wanted)).astype(np.int32)
    spellings, family_ends = lexicon.spellings[wanted], kept_before[lexicon.family_ends[wanted]]
    return Lexicon(lexicon.twins, lexicon.ids[wanted], spellings, family_ends, *_shelve(spellings))


@inline
def earliest(twins: Int64s, tiles: int, among: int) -> int:
    """The same letters as `tiles`, as far as `among` has them, on its earliest tiles."""
    left = among
    while tiles:
        free = twins[lowest_bit(tiles)] & left
        left ^= free & -free
        tiles &= tiles - 1
    return among ^ left


@inline
def spelling_of(twins: Int64s, tiles: int) -> int:
    return earliest(twins, tiles, BOARD)


@inline
def begins(lexicon: Lexicon, word: int, other: int) -> bool:
    """Whether the word is the other, or a prefix of it."""
    return word <= other < lexicon.family_ends[word]


@inline
def is_banned(lexicon: Lexicon, word: int, line: Int32s) -> bool:
    """Whether the word begins or equals one of the words of a line of play."""
    bans = 0
    for played in line:
        bans += begins(lexicon, word, played)
    return bans > 0


@inline
def shortest_shelf(lexicon: Lexicon, required: int, length: int) -> tuple[int, int]:
    """A short stretch of `shelved` with all the words of `length` or more that cover a spelling."""
    start, end = 0, lexicon.shelf_ends[ANY_TILE, length]
    while required:
        tile = lowest_bit(required)
        required &= required - 1
        first, stop = lexicon.shelf_ends[tile, -1], lexicon.shelf_ends[tile, length]
        if stop - first < end - start:
            start, end = first, stop
    return start, end


def _bytes(text: bytes) -> Bytes:
    return np.frombuffer(text, np.uint8)


@inline
def _with_letter(signature: int, code: int) -> int:
    return signature | (1 << code) | ((signature & (1 << code)) << _REPEATED)


@allocating_kernel
def _signatures(text: Bytes, count: int) -> Int64s:
    signatures = np.zeros(count, np.int64)
    word = 0
    for byte in text:
        if byte == _NEWLINE:
            word += 1
        else:
            signatures[word] = _with_letter(signatures[word], byte - FIRST_BYTE)
    return signatures


_SIGNATURES = Index("letterpress", lambda words: (_signatures(_bytes(words.text), len(words)),))


@inline
def _shared(text: Bytes, start: int, other: Bytes, other_start: int) -> int:
    """How many letters two words have in common at their start."""
    length = 0
    while text[start + length] == other[other_start + length] != _NEWLINE:
        length += 1
    return length


@inline
def _is_prefix(text: Bytes, start: int, other: Bytes, other_start: int) -> bool:
    return text[start + _shared(text, start, other, other_start)] == _NEWLINE


@inline
def _spell(text: Bytes, start: int, tiles_of: Int64s) -> int:
    """The spelling of the word at `start`, or 0 if the board is short of a letter."""
    left = BOARD
    while text[start] != _NEWLINE:
        free = tiles_of[text[start] - FIRST_BYTE] & left
        if not free:
            return 0
        left ^= free & -free
        start += 1
    return BOARD ^ left


@subroutine
def _first_not_before(history: Bytes, cursor: int, text: Bytes, start: int) -> int:
    """From `cursor` on, where the first played word starts that does not sort before this word."""
    while cursor < len(history):
        shared = _shared(text, start, history, cursor)
        if history[cursor + shared] >= text[start + shared]:
            break
        while history[cursor] != _NEWLINE:
            cursor += 1
        cursor += 1
    return cursor


@allocating_kernel
def _playable(
    codes: Int64s, history: Bytes, text: Bytes, starts: Int32s, signatures: Int64s
) -> tuple[Int64s, Int32s, Int32s, Int32s]:
    tiles_of = np.zeros(LETTER_COUNT, np.int64)
    twins = np.zeros(TILES, np.int64)
    supply = 0
    for tile in range(TILES):
        tiles_of[codes[tile]] |= 1 << tile
        supply = _with_letter(supply, codes[tile])
    for tile in range(TILES):
        twins[tile] = tiles_of[codes[tile]]

    ids = np.empty(len(signatures), np.int32)
    candidates = np.uint64(0)
    for word_id in range(len(signatures)):  # no branch: a word that fails is overwritten
        ids[candidates] = word_id
        candidates += np.uint64(signatures[word_id] & ~supply == 0)

    spellings = np.empty(np.int64(candidates), np.int32)
    count = cursor = 0
    for candidate in range(len(spellings)):
        start = starts[ids[candidate]]
        # If a word begins any played word, it begins the first that does not sort before it.
        cursor = _first_not_before(history, cursor, text, start)
        if cursor < len(history) and _is_prefix(text, start, history, cursor):
            continue
        ids[count], spellings[count] = ids[candidate], _spell(text, start, tiles_of)
        count += spellings[count] != 0

    family_ends = np.empty(count, np.int32)
    for word in range(count - 1, -1, -1):
        start, end = starts[ids[word]], word + 1
        while (
            end < count
            and not spellings[word] & ~spellings[end]
            and _is_prefix(text, start, text, starts[ids[end]])
        ):
            end = family_ends[end]
        family_ends[word] = end
    return twins, ids[:count], spellings[:count], family_ends


@allocating_kernel
def _shelve(spellings: Int32s) -> tuple[Int32s, Int32s, Int32s]:
    """A counting sort by length, and then a pass over the sorted words for each tile."""
    ends = np.zeros((ANY_TILE + 1, TILES + 2), np.int32)
    sizes = np.zeros(TILES + 1, np.int32)
    total = len(spellings)
    for spelling in spellings:
        sizes[popcount(spelling)] += 1
        total += popcount(spelling)
    shelved, shelved_spellings = np.empty(total + 1, np.int32), np.empty(total + 1, np.int32)
    filled = 0
    for length in range(TILES, -1, -1):
        ends[ANY_TILE, length] = filled  # grows to the true end as the words are placed
        filled += sizes[length]
    for word in range(len(spellings)):
        length = popcount(spellings[word])
        place = ends[ANY_TILE, length]
        shelved[place], shelved_spellings[place] = word, spellings[word]
        ends[ANY_TILE, length] += 1
    for tile in range(TILES):
        ends[tile, -1] = filled
        for length in range(TILES, -1, -1):
            first, last = np.uint32(ends[ANY_TILE, length + 1]), np.uint32(ends[ANY_TILE, length])
            for place in range(first, last):  # no branch: a word without the tile is overwritten
                spelling, end = shelved_spellings[place], np.uint64(filled)
                shelved[end], shelved_spellings[end] = shelved[place], spelling
                filled += (spelling >> tile) & 1
            ends[tile, length] = filled
    return shelved, shelved_spellings, ends
