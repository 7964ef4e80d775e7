"""What words mean: the user's corrections, then the list's own definitions, then the bundled."""

import functools
from collections.abc import Callable, Sequence
from pathlib import Path

from wordbot.engine.alphabet import fold
from wordbot.engine.errors import InputError, quoted
from wordbot.engine.words import dictionary
from wordbot.engine.words.dictionary import Entry
from wordbot.engine.words.packed_table import PackedTable
from wordbot.engine.words.queries import parse_word
from wordbot.storage import catalogue, documents
from wordbot.storage.watched import WatchedDocument

__all__ = ["Entry", "correct", "corrections", "define", "definer", "hide", "is_defined", "restore"]

CORRECTED = "Your own definition"
MAX_CORRECTION_LENGTH = 2_000

_CORRECTIONS = WatchedDocument("definitions.json")
"""For each corrected word, its senses; none if its definition is hidden."""


def define(word: str, list_name: str | None = None) -> list[Entry]:
    """A word's entries, the likeliest first; none if it is unknown or the user hid them.

    A correction to a root shows for its inflections too.
    """
    return _define(_own_definitions(list_name), f"Your list {list_name}", word)


def definer(name_or_path: str) -> Callable[[str], list[Entry]]:
    """`define` for a named list or for one in a file. Raises InputError if there is neither."""
    if not catalogue.is_file(name_or_path):
        return functools.partial(define, list_name=catalogue.named(name_or_path).name)
    from wordbot.storage.own_lists import read_file

    defined = dict(read_file(name_or_path).definitions)
    return functools.partial(_define, defined.get, f"Your list {Path(name_or_path).name}")


def is_defined(word: str, list_name: str | None = None) -> bool:
    """Whether `define` gives anything for an upper-case word. Quick enough for each painted row."""
    corrected = _CORRECTIONS.read()
    if word in corrected:
        return bool(corrected[word])
    text = _own_definitions(list_name)(word)
    roots = dictionary.roots_in(word, text) if text else dictionary.roots(word)
    return any(corrected.get(root, True) for root in roots)


def correct(word: str, senses: Sequence[str]) -> None:
    """Show these senses in place of the word's. With none, its definition is hidden."""
    word, kept = parse_word(word), [" ".join(sense.split()) for sense in senses if sense.strip()]
    if sum(map(len, kept)) > MAX_CORRECTION_LENGTH:
        raise InputError(f"a definition may be at most {MAX_CORRECTION_LENGTH:,} characters long")
    _CORRECTIONS.update(lambda content: content.update({word: kept}))


def hide(word: str) -> None:
    correct(word, [])


def restore(*words: str) -> None:
    """Undo the correcting or hiding of definitions."""
    _CORRECTIONS.update(lambda content: [content.pop(fold(word), None) for word in words])


def corrections() -> dict[str, tuple[str, ...]]:
    """The corrected words, oldest first, with their senses; a hidden one has none."""
    return {word: tuple(senses) for word, senses in _CORRECTIONS.read().items()}


def _define(definition_of: Callable[[str], str | None], source: str, word: str) -> list[Entry]:
    word, corrected = fold(word.strip()), _CORRECTIONS.read()
    if word in corrected:
        entries = [Entry(word, (), CORRECTED)]
    else:
        entries = dictionary.list_entries(word, definition_of, source) or dictionary.entries(word)
    shown = [
        Entry(e.root, tuple(corrected[e.root]), CORRECTED) if e.root in corrected else e
        for e in entries
    ]
    return [entry for entry in dict.fromkeys(shown) if entry.senses]


def _own_definitions(list_name: str | None) -> Callable[[str], str | None]:
    info = catalogue.find(list_name) if list_name else None

    def definition_of(word: str) -> str | None:
        if info is None or (path := info.definitions_file) is None:
            return None
        try:
            return _table(path).get(word)
        except InputError:
            if path.exists():
                documents.set_aside(path, f"(the definitions of {quoted(info.name)}) is damaged")
            return None

    return definition_of


@functools.lru_cache(maxsize=8)
def _table(path: Path) -> PackedTable:
    return PackedTable(path)
