"""What a page's search gives the table, and how it is sorted and filtered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from wordbot.engine.alphabet import fold, is_word
from wordbot.engine.arrays import Array
from wordbot.engine.results import Results
from wordbot.ui.theme import Colour

QUICK_ROWS = 50
"""How many moves a partial answer needs to fill the screen."""


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    text: Callable[[Any], str]
    """A move's cell."""
    key: Callable[[Any], Array]
    """From the results, an array that sorts as the column should. It runs on the worker."""
    widest: str = ""
    """A cell as wide as any. A column without one shares the spare width."""
    numeric: bool = False
    """Right-aligned, and sorted from the highest first."""
    word: bool = False
    """Bold, and underlined if the move's word has a definition."""
    ink: Callable[[Any], Colour | None] | None = None
    tip: str = ""


@dataclass(frozen=True, slots=True)
class Answer:
    results: Results[Any]
    columns: Sequence[Column]
    summary: str = ""
    """A plain sentence above the table."""
    partial: bool = False
    """These are only the best moves, and the whole list will follow."""
    progress: float | None = None
    """From 0 to 1, while a deep search goes on."""
    extra: Any = None
    """Anything else that the worker found out for the page."""
    empty: str = "No words found."
    counted: str = "found"
    """The word after the number of rows."""


@dataclass(frozen=True, slots=True)
class Arrangement:
    """The user's sorting and filter, which outlast each answer."""

    column: str = ""
    """The title of the column to sort by; without one, the search's own order stands."""
    descending: bool = False
    text: str = ""

    def rows(self, answer: Answer) -> Sequence[int] | Array:
        """The indexes of the results to show, in order."""
        results = answer.results
        column = next((each for each in answer.columns if each.title == self.column), None)
        if not len(results) or not (column or self.letters):
            return range(len(results))
        if not self.letters:
            rows = np.arange(len(results))
        elif is_word(self.letters):
            rows = np.flatnonzero(results.containing(self.letters))
        else:
            return range(0)
        if column is None:
            return rows
        return rows[_order(column.key(results)[rows], descending=self.descending)]

    @property
    def letters(self) -> str:
        return "".join(fold(self.text).split())


def _order(keys: Array, *, descending: bool) -> Array:
    """Ties keep their order, and missing numbers come last, in both directions."""
    if not descending:
        return np.argsort(keys, kind="stable")
    if keys.dtype.kind == "f":
        return np.argsort(-keys, kind="stable")
    return len(keys) - 1 - np.argsort(keys[::-1], kind="stable")[::-1]
