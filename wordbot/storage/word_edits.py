"""The words that the user added to a list or struck from it. The list's own file never changes."""

from collections.abc import Callable
from dataclasses import dataclass

from wordbot.engine.errors import InputError
from wordbot.engine.words.queries import parse_word
from wordbot.storage import catalogue
from wordbot.storage.documents import Content
from wordbot.storage.watched import WatchedDocument

MAX_EDITS = 10_000
"""For each list."""

_EDITS = WatchedDocument("word-edits.json")
"""For each list's key: each edited word, oldest first, and whether it was added."""


@dataclass(frozen=True, slots=True)
class Edits:
    """A list's edits, oldest first."""

    added: tuple[str, ...]
    rejected: tuple[str, ...]


def of(list_name: str) -> Edits:
    edits = _EDITS.read().get(_key(list_name), {})
    added = tuple([word for word, present in edits.items() if present])
    return Edits(added, tuple([word for word, present in edits.items() if not present]))


def add(list_name: str, *words: str) -> None:
    """Put words in the list. Like the other edits, it is saved whole or raises InputError."""
    _change(list_name, words, lambda edits, word: edits.update({word: True}))


def reject(list_name: str, *words: str) -> None:
    """Take words out of the list."""
    _change(list_name, words, lambda edits, word: edits.update({word: False}))


def restore(list_name: str, *words: str) -> None:
    """Undo the adding or rejecting of words."""
    _change(list_name, words, lambda edits, word: edits.pop(word, None))


def forget(key: str) -> None:
    """Drop the edits of a deleted list."""
    _EDITS.update(lambda content: content.pop(key, None))


def _key(list_name: str) -> str:
    info = catalogue.find(list_name)
    return info.key if info else list_name


def _change(list_name: str, typed: tuple[str, ...], edit: Callable[[Content, str], object]) -> None:
    key, words = _key(list_name), [parse_word(text) for text in typed]

    def change(content: Content) -> None:
        edits = content.setdefault(key, {})
        for word in words:
            edit(edits, word)
        if len(edits) > MAX_EDITS:
            raise InputError(f"a list may have at most {MAX_EDITS:,} edits: import a list instead")

    _EDITS.update(change)
