"""Moves as people write them: `8D WORD` across, `D8 WORD` down, `exchange QU`, `pass`."""

import itertools
import re
from collections.abc import Iterator, Mapping

from wordbot.engine.alphabet import unaccented
from wordbot.engine.errors import InputError, quoted
from wordbot.engine.scrabble import checker
from wordbot.engine.scrabble.board_text import parse_rack
from wordbot.engine.scrabble.move import PASS, Exchange, Play
from wordbot.engine.scrabble.position import Position, rack_tiles
from wordbot.engine.scrabble.rules import BLANK, Rules
from wordbot.engine.scrabble.sheet import HiddenExchange, Turn
from wordbot.engine.scrabble.squares import COLUMNS

_PLAY = re.compile(r"(?:([0-9]{1,2})([A-Z])|([A-Z])([0-9]{1,2}))\s*([A-Z.()]+)", re.IGNORECASE)
_EXCHANGE = re.compile(r"(?:-|(?:exchange|exch|swap)\b)\s*(.+)", re.IGNORECASE | re.DOTALL)


def parse(text: str, rules: Rules) -> Turn:
    """A move, not yet checked. Raises InputError if the text is not one.

    Blanks are in lower case. Tiles played through are spelled out, in parentheses or not, or are
    dots. An exchange may give only a count, as in `exchange 3`.
    """
    text = unaccented(text).strip()
    if text.lower() in ("pass", "-", "-0"):
        return PASS
    if exchange := _EXCHANGE.fullmatch(text):
        if not re.fullmatch("[0-9]{1,2}", exchange[1]):
            return Exchange(parse_rack(exchange[1], rules))
        if not 0 < int(exchange[1]) <= rules.rack_size:
            raise InputError(f"an exchange is of 1 to {rules.rack_size} tiles")
        return HiddenExchange(int(exchange[1]))
    if not (text.isascii() and (play := _PLAY.fullmatch(text))):
        forms = "8D WORD across, D8 WORD down, exchange QU, or pass"
        raise InputError(f"{quoted(text)} is not a move: write {forms}")
    row, column = int(play[1] or play[4]) - 1, COLUMNS.index((play[2] or play[3]).upper())
    return Play(row, column, play[1] is not None, re.sub("[()]", "", play[5]))


def typed_tiles(position: Position, play: Play) -> dict[int, str]:
    """The new tiles of a play as a person typed it, whose case need not mark the blanks.

    A word all in one case takes a blank only for a letter that the rack lacks.
    """
    placed = checker.new_tiles(position, play)
    if not (play.word.islower() or play.word.isupper()):
        return placed
    plain = {square: tile.upper() for square, tile in placed.items()}
    return next(spellings(plain, position.rack), plain)


def spellings(placed: Mapping[int, str], rack: str) -> Iterator[dict[int, str]]:
    """Each way for the rack to supply these letters, those with the fewest blanks first."""
    if len(placed) > len(rack):
        return
    for count in range(rack.count(BLANK) + 1):
        for blanks in itertools.combinations(reversed(list(placed)), count):
            tiles = {s: tile.lower() if s in blanks else tile.upper() for s, tile in placed.items()}
            if not checker.without(rack_tiles("".join(tiles.values())), rack):
                yield tiles
