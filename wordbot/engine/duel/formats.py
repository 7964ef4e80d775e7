"""Tiles as text: four rows of four, or all on one line. `E/DOUBLE` marks a special tile."""

import itertools
import re

from wordbot.engine.alphabet import fold
from wordbot.engine.duel.position import Position, Tile
from wordbot.engine.duel.rules import EFFECTS, SIZE, TILES, Kind
from wordbot.engine.errors import InputError, located, quoted
from wordbot.engine.text import cells, content_lines

_TILE = re.compile(f"([A-Z._])(?:/({'|'.join(EFFECTS).upper()}))?")
_MAX_LINE = 1_000


def parse_letters(text: str) -> Position:
    """One to sixteen tiles, spaced or not. Raises InputError."""
    tiles = _tiles(text)
    if not 0 < len(tiles) <= TILES:
        raise InputError(f"a duel has from 1 to {TILES} tiles, not {len(tiles)}")
    return Position((*tiles, *[Tile()] * (TILES - len(tiles))))


def parse(text: str) -> list[Position]:
    """The boards in a text, of which a single line may be short. Raises InputError for none."""
    lines = list(content_lines(text))
    if not lines:
        raise InputError("there are no tiles here")
    if _has_title(lines):
        del lines[0]
    if len(lines) == 1:
        with located(lines[0][0]):
            return [parse_letters(lines[0][1])]
    tiles: list[Tile] = []
    for number, line in lines:
        with located(number):
            row = _tiles(line)
            if len(row) != SIZE and (len(row) != TILES or len(tiles) % TILES):
                raise InputError(f"a row of a duel has {SIZE} tiles, not {len(row)}")
        tiles += row
    if len(tiles) % TILES:
        raise InputError(f"a duel has {SIZE} rows, not {len(tiles) % TILES // SIZE}", lines[-1][0])
    return [Position(board) for board in itertools.batched(tiles, TILES, strict=True)]


def write(position: Position) -> str:
    """The text that `parse` reads back as this position."""
    texts = [
        (tile.letter or ".") + ("" if tile.kind == Kind.PLAIN else f"/{tile.kind.upper()}")
        for tile in position.tiles
    ]
    width = max(map(len, texts))
    rows = itertools.batched([text.ljust(width) for text in texts], SIZE, strict=True)
    return "".join(["  ".join(row).rstrip() + "\n" for row in rows])


def _has_title(lines: list[tuple[int, str]]) -> bool:
    """Whether the first line is prose, and the rest are whole boards without it."""
    if len(lines) == 1:
        return False
    first, second = (line[:_MAX_LINE] for _, line in lines[:2])
    prose = first not in (first.upper(), first.lower()) and "/" not in first
    size, next_size = (len(_TILE.findall(fold(line))) for line in (first, second))
    if next_size == TILES:
        return prose and (size != TILES or len(cells(first)) not in (1, SIZE, TILES))
    return len(lines) % SIZE == 1 and (prose or size not in (SIZE, TILES))


def _tiles(line: str) -> list[Tile]:
    if len(line) > _MAX_LINE:
        raise InputError(f"a duel has at most {TILES} tiles")
    parts = cells(fold(line))
    for part in parts:
        if _TILE.sub("", part):
            marks = ", ".join(f"/{kind.upper()}" for kind in EFFECTS)
            raise InputError(f"{quoted(part)} is not letters, each perhaps with one of {marks}")
    found = _TILE.findall("".join(parts))
    return [Tile(letter.strip("._"), Kind(mark.lower() or "plain")) for letter, mark in found]
