"""The bundled definitions: WordNet, Webster's 1913, and model-written entries for their gaps.

`index.table` lists each defined word's readings, likeliest first. Each source's table holds the
senses of its headwords. `tools/definitions.py` builds them, and nothing is opened until asked.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from wordbot.engine.bundled import DATA
from wordbot.engine.words.packed_table import PackedTable

FOLDER = DATA / "definitions"
SOURCES = {"wordnet": "WordNet 3.0", "webster": "Webster's 1913", "written": "Model-written"}
SENSE_SEPARATOR = " / "

_INDEX = PackedTable(FOLDER / "index.table")
_SENSES = {source: PackedTable(FOLDER / f"{source}.table") for source in SOURCES}
_POINTER = re.compile(r"<([A-Za-z]+)=[a-z]+>")
_MENTION = re.compile(r"[<{]([A-Za-z]+)=[a-z]+[>}]")

MAX_SENSES = 3


@dataclass(frozen=True, slots=True)
class Entry:
    root: str
    """The word that the senses define: the one looked up, or one that it is a form of."""
    senses: tuple[str, ...]
    source: str


class Reading(NamedTuple):
    """One way to read a word: as a form of this root, in one of these parts of speech."""

    root: str
    source: str
    parts: str
    """Parts of speech joined by commas; empty for all."""


def roots(word: str) -> list[str]:
    """The roots of `entries(word)`, without reading their senses."""
    return [reading.root for reading in _readings(word)]


def entries(word: str) -> list[Entry]:
    """What an upper-case word means, the likeliest root first."""
    found = []
    for reading in _readings(word):
        senses = (_SENSES[reading.source].get(reading.root) or "").split("\t")
        if reading.parts:
            labels = tuple(f"({part})" for part in reading.parts.split(","))
            senses = [sense for sense in senses if sense.startswith(labels)]
        found.append(Entry(reading.root, tuple(senses[:MAX_SENSES]), SOURCES[reading.source]))
    return found


def roots_in(word: str, definition: str) -> list[str]:
    """The root of each sense in a definition from a user's list."""
    pointers = map(_POINTER.match, definition.split(SENSE_SEPARATOR))
    return [pointer[1].upper() if pointer else word for pointer in pointers]


def list_entries(word: str, definition_of: Callable[[str], str | None], source: str) -> list[Entry]:
    """A word's entries in a user's list, where a sense such as `<aah=v> [v]` points to its root."""
    senses: dict[str, list[str]] = {}
    if definition := definition_of(word):
        own_senses = definition.split(SENSE_SEPARATOR)
        for sense, root in zip(own_senses, roots_in(word, definition), strict=True):
            if root == word:
                senses.setdefault(root, []).append(sense)
            else:
                senses[root] = (definition_of(root) or f"the root of {word}").split(SENSE_SEPARATOR)
    return [
        Entry(root, tuple(_MENTION.sub(r"\1", " ".join(text.split())) for text in texts), source)
        for root, texts in senses.items()
    ]


def _readings(word: str) -> list[Reading]:
    """The index spells a reading `ROOT:source:parts`, and leaves out a root that is the word."""
    fields = (text.split(":") for text in (_INDEX.get(word) or "").split())
    return [Reading(root or word, source, parts) for root, source, parts in fields]
