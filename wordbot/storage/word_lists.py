"""Word lists by name or path, with the user's edits and the family filter applied."""

import os
import threading
from collections.abc import Callable, Hashable
from pathlib import Path

from wordbot.engine.errors import InputError, quoted
from wordbot.engine.words.offensive import offensive_words
from wordbot.engine.words.word_list import WordList
from wordbot.storage import catalogue, documents, files, word_edits
from wordbot.storage.array_cache import cached_arrays
from wordbot.storage.catalogue import ListInfo, available
from wordbot.storage.watched import stamp

__all__ = ["ListInfo", "available", "load"]

_loaded: dict[Hashable, tuple[Hashable, WordList]] = {}
_locks: dict[Hashable, threading.Lock] = {}


def load(name: str | os.PathLike[str], *, family: bool = False) -> WordList:
    """The list with this name, or in this file. The same object comes back until it is edited.

    Any thread may call this. Raises InputError if there is no such list or it cannot be read.
    """
    info = catalogue.named(name) if isinstance(name, str) and not catalogue.is_file(name) else None
    base = _named(info) if info else _in_file(os.fspath(name))
    edits = word_edits.of(base.name)

    def edited() -> WordList:
        return base.edited(edits.added, [*edits.rejected, *(offensive_words() if family else ())])

    return _remembered((info.key if info else base.name, family), (base, edits), edited)


def _named(info: ListInfo) -> WordList:
    def read() -> WordList:
        words = WordList(info.name, files.read_bytes(info.words_file, 10**9), cached_arrays)
        if info.is_own and words.digest != info.digest:
            documents.set_aside(info.words_file, f"(the word list {quoted(info.name)}) is damaged")
            raise InputError(f"the word list {quoted(info.name)} is damaged: import it again")
        return words

    if info.is_own and not info.words_file.exists():
        raise InputError(f"the word list {quoted(info.name)} has lost its file: import it again")
    return _remembered(info.key, info, read)


def _in_file(path: str) -> WordList:
    from wordbot.storage.own_lists import read_file

    whole = Path(path).absolute()
    return _remembered(
        whole, stamp(whole), lambda: WordList(str(whole), read_file(path).text, cached_arrays)
    )


def _remembered(key: Hashable, version: Hashable, make: Callable[[], WordList]) -> WordList:
    """Only a key's latest version is kept, so that memory stays flat over many edits."""
    with _locks.setdefault(key, threading.Lock()):
        if key not in _loaded or _loaded[key][0] != version:
            _loaded[key] = version, make()
        return _loaded[key][1]
