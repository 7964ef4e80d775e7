"""Positions from text in any of its forms, and back."""

from wordbot.engine.errors import InputError
from wordbot.engine.scrabble import cgp
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import Rules
from wordbot.engine.text import content_lines


def parse(text: str, rules: Rules | None = None) -> list[Position]:
    """The positions in CGP lines."""
    positions = []
    for number, line in content_lines(text):
        try:
            positions.append(cgp.parse(line, rules))
        except InputError as error:
            raise InputError(error.cause, number) from None
    return positions


def write(position: Position) -> str:
    """One line of CGP, which keeps the rule set and any edited premiums."""
    return cgp.write(position)
