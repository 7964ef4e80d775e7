"""Word lists by name or path, with the user's edits applied."""

import functools

from wordbot.engine.bundled import DATA
from wordbot.engine.errors import InputError, quoted
from wordbot.engine.words.word_list import WordList
from wordbot.storage.array_cache import cached_arrays

BUILT_IN = ("standard", "enable", "letterpress", "common")


def load(name: str, *, family: bool = False) -> WordList:
    """The list with this name, or in this file. The same object comes back until it is edited."""
    if name not in BUILT_IN:
        raise InputError(f"there is no word list called {quoted(name)}")
    return _built_in(name)


@functools.cache
def _built_in(name: str) -> WordList:
    return WordList(name, (DATA / "words" / f"{name}.txt").read_bytes(), cached_arrays)
