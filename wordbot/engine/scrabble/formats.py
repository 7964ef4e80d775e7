"""Positions from text in any of its forms, and back."""

import itertools

from wordbot.engine.errors import InputError
from wordbot.engine.scrabble import cgp, gcg, grid
from wordbot.engine.scrabble.board_text import MAX_TITLE_LINES
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import Rules
from wordbot.engine.text import content_lines


def parse(text: str, rules: Rules | None = None) -> list[Position]:
    """The positions in CGP lines or grids, or the last one of a GCG record; at least one.

    `rules` overrides the set that the text names or implies. Raises InputError for anything else.
    """
    if gcg.is_gcg(text):
        return [gcg.parse(text, rules).position()]
    lines = content_lines(text)
    first = None
    for first in itertools.islice(lines, MAX_TITLE_LINES + 1):
        if cgp.is_cgp(first[1]):
            return [_position(*line, rules) for line in itertools.chain([first], lines)]
    if first is None:
        raise InputError("there is no Scrabble board: the text is empty")
    return grid.parse(text, rules)


def write(position: Position) -> str:
    """One line of CGP, which keeps the rule set and any edited premiums."""
    return cgp.write(position)


def _position(number: int, line: str, rules: Rules | None) -> Position:
    try:
        return cgp.parse(line, rules)
    except InputError as error:
        raise InputError(error.cause, number) from None
