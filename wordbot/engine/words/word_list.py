"""The word list that every game searches."""

import bisect
import hashlib
import itertools
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from wordbot.engine import kernel_cache
from wordbot.engine.alphabet import END, FIRST_BYTE, is_word
from wordbot.engine.arrays import Array, Bools, Bytes, Int32s
from wordbot.engine.errors import InputError, quoted

MIN_WORD_LENGTH = 2
MAX_WORD_LENGTH = 45
MAX_WORDS = 5_000_000

type Arrays = tuple[Array, ...]

_TO_SYMBOLS = bytes(END if byte == ord("\n") else (byte - FIRST_BYTE) % 256 for byte in range(256))


class ArrayCache(Protocol):
    """Somewhere to keep indexes between runs."""

    def __call__(self, key: str, build: Callable[[], Arrays]) -> Arrays: ...


@dataclass(frozen=True, slots=True)
class Index:
    """Arrays that a search derives from a word list, once; see `WordList.index`."""

    name: str
    build: Callable[[WordList], Arrays]
    patch: Callable[[Arrays, WordList], Arrays] | None = None
    """Turns the arrays of `words.base` into those of the edited `words`, leaving the first as they
    are. Without it, an edited list builds its own."""


class WordList:
    """An immutable, sorted set of upper-case words. A word's id is its place in that order."""

    def __init__(self, name: str, text: bytes, cache: ArrayCache | None = None) -> None:
        """`text` must be sorted, distinct, valid words, each with a newline: see `from_words`."""
        self.name = name
        self.text = text
        self.base: WordList | None = None
        """The list that this one is an edit of."""
        self.added: tuple[str, ...] = ()
        self.removed: tuple[str, ...] = ()
        self._cache = cache
        self._indexes: dict[str, Arrays] = {}
        self._edit_places: dict[str, tuple[int, bool]] = {}
        self._locks: dict[str, threading.Lock] = {}

    @classmethod
    def from_words(
        cls, words: Iterable[str], name: str = "custom", cache: ArrayCache | None = None
    ) -> WordList:
        """A list of upper-case words in any order. Raises InputError for anything else."""
        return cls(name, "".join([f"{word}\n" for word in _checked(words)]).encode(), cache)

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, word_id: int) -> str:
        start = self.starts.item(word_id)
        return self.text[start : self.text.index(b"\n", start)].decode()

    def __iter__(self) -> Iterator[str]:
        return iter(self.text.decode().split())

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.id_of(word) is not None

    def __repr__(self) -> str:
        return f"<WordList {self.name}: {len(self):,} words>"

    def id_of(self, word: str) -> int | None:
        at = bisect.bisect_left(self, word)
        return at if at < len(self) and self[at] == word else None

    def containing(self, letters: str) -> Bools:
        """For each word id, whether the word has this run of letters in it."""
        data, wanted = np.frombuffer(self.text, np.uint8), letters.encode()
        places = np.flatnonzero(data == wanted[0]) if wanted else self.starts
        for offset, byte in enumerate(wanted[1:], start=1):  # a newline ends every match
            places = places[data[places + offset] == byte]
        found = np.zeros(len(self), np.bool_)
        found[np.searchsorted(self.starts, places.astype(np.int32), side="right") - 1] = True
        return found

    @cached_property
    def symbols(self) -> Bytes:
        """Every word's letter codes, each word followed by END."""
        return np.frombuffer(bytearray(self.text.translate(_TO_SYMBOLS)), np.uint8)

    @cached_property
    def starts(self) -> Int32s:
        """Where each word starts in `symbols` and `text`."""
        ends = np.flatnonzero(np.frombuffer(self.text, np.uint8) == ord("\n"))
        return np.append(0, ends + 1)[:-1].astype(np.int32)

    @cached_property
    def lengths(self) -> Bytes:
        return (np.diff(self.starts, append=len(self.text)) - 1).astype(np.uint8)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.text).hexdigest()[:16]

    def index(self, index: Index) -> Any:
        """The index's arrays for these words: built once, and cached on disk if unedited."""
        if (arrays := self._indexes.get(index.name)) is None:
            with self._locks.setdefault(index.name, threading.Lock()):
                if (arrays := self._indexes.get(index.name)) is None:
                    arrays = self._indexes[index.name] = self._derive(index)
        return arrays

    def edited(self, added: Iterable[str] = (), removed: Iterable[str] = ()) -> WordList:
        """This list with and without some words. Removal wins. Indexes are patched, not rebuilt."""
        base = self if self.base is None else self.base
        added = set(_checked(added))
        unwanted = {*removed, *(set(self.removed) - added)}
        wanted = {*self.added, *added} - unwanted
        fresh = sorted(word for word in wanted if not base._edit_place(word)[1])
        gone = sorted(word for word in unwanted if base._edit_place(word)[1])
        if not fresh and not gone:
            return base
        pieces, copied = [], 0
        for word in sorted([*fresh, *gone]):
            start, _ = base._edit_place(word)
            pieces.append(base.text[copied:start])
            if word in unwanted:
                copied = start + len(word) + 1
            else:
                pieces.append(f"{word}\n".encode())
                copied = start
        result = WordList(self.name, b"".join([*pieces, base.text[copied:]]))
        result.base, result.added, result.removed = base, tuple(fresh), tuple(gone)
        return result

    def _edit_place(self, word: str) -> tuple[int, bool]:
        """Where in `text` the word is or would go, and whether it is there.

        Each new edit comes with all the earlier ones, so the answers are kept.
        """
        if (place := self._edit_places.get(word)) is None:
            at = bisect.bisect_left(self, word)
            start = self.starts.item(at) if at < len(self) else len(self.text)
            place = self._edit_places[word] = (
                start,
                self.text.startswith(f"{word}\n".encode(), start),
            )
        return place

    def _derive(self, index: Index) -> Arrays:
        if self.base is not None and index.patch:
            return index.patch(self.base.index(index), self)
        if self._cache is None:
            return index.build(self)
        version = kernel_cache.fingerprint_of(index.build)
        return self._cache(f"{index.name}-{self.digest}-{version}", lambda: index.build(self))


def _checked(words: Iterable[str]) -> list[str]:
    ordered = [word for word, _ in itertools.groupby(sorted(words))]
    if len(ordered) > MAX_WORDS:
        raise InputError(f"a word list may hold at most {MAX_WORDS:,} words")
    for word in ordered:
        if not (is_word(word) and MIN_WORD_LENGTH <= len(word) <= MAX_WORD_LENGTH):
            limits = f"{MIN_WORD_LENGTH} to {MAX_WORD_LENGTH}"
            raise InputError(f"{quoted(word)} is not a word of {limits} letters from A to Z")
    return ordered
