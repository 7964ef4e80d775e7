"""Letterpress boards as text: rows of letters, then optionally owners, played words and turn."""

import re
from dataclasses import dataclass, field

from wordbot.engine.alphabet import LETTERS, fold, is_word
from wordbot.engine.errors import InputError, located, quoted
from wordbot.engine.letterpress.position import (
    BLUE,
    MAX_PLAYED,
    MISSING,
    NEUTRAL,
    PASS,
    RED,
    Position,
)
from wordbot.engine.letterpress.tiles import SIDE, TILES
from wordbot.engine.text import cells, content_lines

_MAX_LINE = MAX_PLAYED * 2 * TILES
_FIELD = re.compile(r"[\s,;|\"]*(PLAYED|TURN(?=\s*:))\b\s*:?(.*)")
_NEUTRAL_MARKS = str.maketrans({"_": NEUTRAL, "-": NEUTRAL, "…": NEUTRAL * 3})
_OWNER_MARKS = frozenset(BLUE + RED + NEUTRAL)
_LETTER_MARKS = frozenset(LETTERS + MISSING)
_RED_TO_MOVE = {"BLUE": False, BLUE: False, "RED": True, RED: True}

type _Row = tuple[int, str]
"""A line's number, and its marks."""


@dataclass(slots=True)
class _Block:
    """Rows of one or more boards, and the fields that follow the last of them."""

    rows: list[_Row] = field(default_factory=list)
    played: list[str] = field(default_factory=list)
    red_to_move: bool = False
    closed: bool = False


def parse(text: str, *, partial: bool = True) -> list[Position]:
    """Every board in the text. Only with `partial` may `?` stand for a missing letter.

    Raises InputError with the line and cause.
    """
    blocks = [_Block()]
    for number, line in _without_title(list(content_lines(text))):
        with located(line=number):
            if len(line) > _MAX_LINE:
                raise InputError("the line is too long")
            if named := _FIELD.fullmatch(fold(line)):
                _read_field(blocks[-1], named[1], cells(named[2]))
                continue
            if blocks[-1].closed:
                blocks.append(_Block())
            blocks[-1].rows += [(number, row) for row in _rows(line)]
    if not blocks[0].rows:
        raise InputError(f"there is no board: expected {SIDE} rows of {SIDE} letters")
    return [position for block in blocks for position in _positions(block, partial)]


def write(position: Position) -> str:
    """The text that `parse` reads back as this position."""
    parts = ["\n".join(_split(position.letters)), "\n".join(_split(position.owners))]
    fields = [f"played: {' '.join(position.played)}"] if position.played else []
    fields += ["turn: red"] if position.red_to_move else []
    return "\n\n".join(filter(None, [*parts, "\n".join(fields)])) + "\n"


def parse_played(text: str) -> tuple[str, ...]:
    """Played words as a user types them. Raises InputError for anything but words and passes."""
    return tuple(_checked_played(cells(fold(text))))


def _split(marks: str) -> list[str]:
    return [marks[start : start + SIDE] for start in range(0, len(marks), SIDE)]


def _without_title(lines: list[_Row]) -> list[_Row]:
    """A first line is a title if it is unlike a row and whole rows of letters follow it."""

    def is_letter_row(line: str) -> bool:
        marks = "".join(cells(fold(line[:_MAX_LINE])))
        return len(marks) == SIDE and set(marks) <= _LETTER_MARKS

    head = [line for _, line in lines[: SIDE + 1]]
    if len(head) <= SIDE or not all(map(is_letter_row, head[1:])):
        return lines
    reads_as_word = not head[0].isupper() and head[0].istitle() and not head[1].istitle()
    is_whole_board = len(head[0]) == TILES and head[0].isalpha()
    return lines if is_whole_board or (is_letter_row(head[0]) and not reads_as_word) else lines[1:]


def _rows(line: str) -> list[str]:
    """A line is one row, or a whole board with nothing between its tiles."""
    parts = cells(fold(line.translate(_NEUTRAL_MARKS)))
    marks = "".join(parts)
    if len(marks) != SIDE and (len(marks), len(parts)) != (TILES, 1):
        raise InputError(f"a row has {SIDE} tiles, but {quoted(line)} has {len(marks)}")
    return _split(marks)


def _read_field(block: _Block, name: str, values: list[str]) -> None:
    if not block.rows:
        raise InputError(f"'{name.lower()}:' must come after a board")
    block.closed = True
    if name == "PLAYED":
        block.played = _checked_played(block.played + values)
    elif (side := " ".join(values)) in _RED_TO_MOVE:
        block.red_to_move = _RED_TO_MOVE[side]
    else:
        raise InputError(f"the turn is blue or red, not {quoted(side)}")


def _checked_played(words: list[str]) -> list[str]:
    if len(words) > MAX_PLAYED:
        raise InputError(f"a game may have at most {MAX_PLAYED:,} played words")
    for word in words:
        if word != PASS and not (is_word(word) and len(word) <= TILES):
            raise InputError(f"the played word {quoted(word)} is not up to {TILES} letters")
    return words


def _positions(block: _Block, partial: bool) -> list[Position]:
    grids = [block.rows[start : start + SIDE] for start in range(0, len(block.rows), SIDE)]
    boards: list[tuple[str, str | None]] = []
    for grid in grids:
        marks = "".join(row for _, row in grid)
        awaits_owners = boards and boards[-1][1] is None
        if awaits_owners and (NEUTRAL in marks or _mostly_owners(marks)):
            boards[-1] = boards[-1][0], _checked(grid, _OWNER_MARKS, "owners", "B, R or a dot")
        else:
            allowed = _LETTER_MARKS if partial else _LETTER_MARKS - {MISSING}
            boards.append((_checked(grid, allowed, "letters", "a letter"), None))
    *earlier, last = [(letters, owners or NEUTRAL * TILES) for letters, owners in boards]
    final = Position(*last, tuple(block.played), block.red_to_move)
    return [*(Position(*board) for board in earlier), final]


def _mostly_owners(marks: str) -> bool:
    """So that a typo among the owners is an error, and not a second board."""
    return 5 * (marks.count(BLUE) + marks.count(RED)) >= 4 * len(marks)


def _checked(grid: list[_Row], allowed: frozenset[str], what: str, expected: str) -> str:
    for number, row in grid:
        if not allowed.issuperset(row):
            stray = next(mark for mark in row if mark not in allowed)
            raise InputError(f"{quoted(stray)} among the {what} is not {expected}", number)
    if len(grid) < SIDE:
        raise InputError(f"the {what} need {SIDE} rows, and end after {len(grid)}", grid[-1][0])
    return "".join(row for _, row in grid)
