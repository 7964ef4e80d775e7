"""Boards as text: a row on each line, then perhaps `gems: 6` and `round: 2`.

A cell is a letter (`.` for none yet) and its marks: `E/TL*` is a triple letter with a gem, `E/ICE`
is frozen, and `E=5` is worth five points.
"""

import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from wordbot.engine.alphabet import fold
from wordbot.engine.errors import InputError, located, quoted
from wordbot.engine.spellcast.position import Position, Tile
from wordbot.engine.spellcast.rules import MAX_GEMS, MAX_TILES, MAX_VALUE, ROUNDS
from wordbot.engine.text import cells, content_lines

LETTER_BONUSES = {2: "DL", 3: "TL"}
WORD_BONUSES = {2: "DW", 3: "TW"}

_MARKS: dict[str, tuple[str, int]] = {
    **dict.fromkeys(["/DL", "/2L"], ("letter_bonus", 2)),
    **dict.fromkeys(["/TL", "/3L"], ("letter_bonus", 3)),
    **dict.fromkeys(["/DW", "/2W", "/2X"], ("word_bonus", 2)),
    **dict.fromkeys(["/TW", "/3W", "/3X"], ("word_bonus", 3)),
    **dict.fromkeys(["/ICE", "/FROZEN"], ("frozen", True)),
    "*": ("gem", True),
}
_MARK = re.compile("|".join([*map(re.escape, _MARKS), "=[0-9]{1,9}"]))
_TILE = re.compile(f"[A-Z._](?:{_MARK.pattern})*")
_TILES = re.compile(f"(?:{_TILE.pattern})+")
_LONE_LETTER = re.compile("[A-Z._](?![A-Z])")
_SETTING = re.compile(r"(GEMS|ROUND)(?: ?[:=] ?| (?=\S+$))(.*)")
_SETTING_RANGES = {"gems": range(MAX_GEMS + 1), "round": range(1, ROUNDS + 1)}
_DIVIDER = re.compile("-{3,}")
_MAX_LINE = 4_000
_LEAST_SURE_HEIGHT = 3


@dataclass(slots=True)
class _Block:
    """Rows with no gap between them."""

    line: int
    rows: list[list[Tile]] = field(default_factory=list)
    settings: dict[str, int] = field(default_factory=dict)


def parse(text: str) -> list[Position]:
    """The boards in a text, parted by blank lines or `---`. Raises InputError if there is none."""
    positions: list[Position] = []
    lines = content_lines(text)
    for divider, section in itertools.groupby(lines, lambda it: bool(_DIVIDER.fullmatch(it[1]))):
        if not divider:
            positions += _positions(_blocks(list(section)))
    if not positions:
        raise InputError("there is no SpellCast board here")
    return positions


def write(position: Position) -> str:
    """The text that `parse` reads back as this position."""
    rows = [[_cell(tile) for tile in row] for row in position.rows]
    width = max(len(cell) for row in rows for cell in row)
    lines = ["  ".join([cell.ljust(width) for cell in row]).rstrip() for row in rows]
    if (position.gems, position.round) != (Position().gems, Position().round):
        lines += [f"gems: {position.gems}", f"round: {position.round}"]
    return "\n".join(lines) + "\n"


def _cell(tile: Tile) -> str:
    bonuses = LETTER_BONUSES.get(tile.letter_bonus), WORD_BONUSES.get(tile.word_bonus)
    cell = "/".join(filter(None, [tile.letter or ".", *bonuses, "ICE" * tile.frozen]))
    return cell + ("" if tile.override is None else f"={tile.override}") + "*" * tile.gem


def _blocks(lines: list[tuple[int, str]]) -> list[_Block]:
    """Settings belong to the rows above them, or at the very top to those below."""
    blocks: list[_Block] = []
    leading: dict[str, int] = {}
    last_row = -1
    for at, (number, line) in enumerate(lines):
        with located(number):
            if len(line) > _MAX_LINE:
                raise InputError(f"a line may hold at most {_MAX_LINE:,} characters")
            parts = cells(fold(line))
            after_gap = number > last_row + 1
            if setting := _SETTING.fullmatch(" ".join(parts)):
                _set(blocks[-1].settings if blocks else leading, setting[1].lower(), setting[2])
            elif not (after_gap and _is_title(line, parts, lines, at + 1)):
                if after_gap:
                    blocks.append(_Block(number, settings={} if blocks else leading))
                _add_row(blocks[-1].rows, _row(parts))
                last_row = number
    return blocks


def _set(settings: dict[str, int], name: str, text: str) -> None:
    allowed = _SETTING_RANGES[name]
    if name in settings:
        raise InputError(f"this board already has its {name}; part boards with a line of ---")
    if text not in map(str, allowed):
        raise InputError(f"{name} must be from {allowed[0]} to {allowed[-1]}, not {quoted(text)}")
    settings[name] = int(text)


def _is_title(line: str, parts: list[str], lines: list[tuple[int, str]], below: int) -> bool:
    """Whether a line above a board is prose. A row with a typo is not, so that it is reported."""
    if below == len(lines):
        return False
    following = cells(lines[below][1][:_MAX_LINE])
    if len(parts) > 1:
        letters = sum(bool(_LONE_LETTER.match(part)) for part in parts)
        return letters == 0 or (2 * letters <= len(parts) != len(following))
    if "/" in line or "*" in line:
        return False
    if _is_mixed_case(line) and not (len(following) == 1 and _is_mixed_case(following[0])):
        return True
    # One word may be a row without spaces, unless the rows below make a square on their own.
    width = len(_TILE.findall(fold("".join(following))))
    rows = itertools.takewhile(lambda it: ":" not in it[1], lines[below : below + width + 1])
    return width > 1 and width == len(list(rows)) and len(parts[0]) != width


def _is_mixed_case(text: str) -> bool:
    return text not in (text.upper(), text.lower())


def _row(parts: list[str]) -> list[Tile]:
    unspaced = len(parts) == 1 and _TILES.fullmatch(parts[0])
    return [_tile(cell) for cell in (_TILE.findall(parts[0]) if unspaced else parts)]


@functools.lru_cache(maxsize=4096)
def _tile(cell: str) -> Tile:
    if not _TILE.fullmatch(cell):
        raise InputError(f"{quoted(cell)} is not a tile such as E, E/DL, E/2X*, E/ICE or E=5")
    fields: dict[str, Any] = {}
    for mark in _MARK.findall(cell):
        name, value = _MARKS.get(mark) or ("override", int(mark.removeprefix("=")))
        if fields.setdefault(name, value) != value:
            raise InputError(f"{quoted(cell)} has marks that contradict each other")
        if value > MAX_VALUE:
            raise InputError(f"a tile may be worth at most {MAX_VALUE}, not {value}")
    return Tile(cell[0].strip("._"), **fields)


def _add_row(rows: list[list[Tile]], row: list[Tile]) -> None:
    if rows and len(row) != len(rows[0]):
        raise InputError(f"this row has {len(row)} tiles, but the one above has {len(rows[0])}")
    rows.append(row)
    if len(rows) * len(row) > MAX_TILES:
        raise InputError(f"a board may have at most {MAX_TILES} tiles")


def _positions(blocks: list[_Block]) -> Iterator[Position]:
    runs = itertools.groupby(blocks, lambda block: len(block.rows[0]))
    boards = [board for width, run in runs for board in _boards(list(run), width)]
    for board in boards:
        rows: list[list[Tile]] = []
        settings: dict[str, int] = {}
        for block in board:
            settings |= block.settings
            with located(block.line):
                for row in block.rows:
                    _add_row(rows, row)
        if len(rows) == 1 and len(boards) > 1:
            cause = f"this row of {len(rows[0])} tiles fits no board beside it"
            raise InputError(cause, board[0].line)
        yield Position(tuple(itertools.chain(*rows)), len(rows[0]), **settings)


def _boards(blocks: list[_Block], width: int) -> list[list[_Block]]:
    """Blocks of one width, grouped into boards: a gap may part two, or be a stray empty row."""
    heights = [len(block.rows) for block in blocks]
    tops = [0, *itertools.accumulate(heights)]
    squares = range(0, tops[-1] + 1, width)
    if width > 1 and tops[-1] in squares and set(squares) <= set(tops):
        by_square = itertools.groupby(zip(tops, blocks, strict=False), lambda it: it[0] // width)
        return [[block for _, block in square] for _, square in by_square]
    if max(heights) == 1:
        return [blocks]
    if min(heights) >= _LEAST_SURE_HEIGHT or len(set(heights)) == 1:
        return [[block] for block in blocks]
    cause = "does the gap above start a new board? Remove it, or put a line of --- there"
    raise InputError(cause, blocks[1].line)
