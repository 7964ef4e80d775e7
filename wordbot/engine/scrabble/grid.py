"""A board drawn as rows of letters and dots, with lines such as `rack: AEINRS?` beside it."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from wordbot.engine.alphabet import unaccented
from wordbot.engine.errors import InputError, located, quoted
from wordbot.engine.scrabble.board_text import MAX_TITLE_LINES, parse_rack, rules_for
from wordbot.engine.scrabble.position import EMPTY, Position
from wordbot.engine.scrabble.rules import BUILT_IN, MAX_SIZE, MIN_SIZE, Rules, built_in
from wordbot.engine.scrabble.squares import COLUMNS
from wordbot.engine.text import cells, content_lines

type Line = tuple[int, str]

_KEY = re.compile(r'"?(rack|rules)[\s":=,;]+(.*)', re.IGNORECASE)
_SPELLING = str.maketrans("_-·", EMPTY * 3, ' \t\xa0,;|"')
_NOT_A_SQUARE = re.compile("[^A-Za-z.]")
_BORDER = re.compile("[-+=`]+")
_SPREADSHEET_ROW = re.compile(
    rf"^[A-Za-z]?(?:[,;\t][A-Za-z]?){{{MIN_SIZE - 1},{MAX_SIZE}}}(?=\r?$)", re.MULTILINE
)
_LONGEST_ROW = 1_000
_MISTYPED_BY = 3
"""A line of dots this near the board's width is a mistyped row, and not a title."""


@dataclass(slots=True)
class _Drawing:
    rows: list[Line] = field(default_factory=list)
    keys: dict[str, Line] = field(default_factory=dict)
    decorations: int = 0


def parse(text: str, rules: Rules | None = None) -> list[Position]:
    """The boards in the text, all of one size. Titles, borders and coordinates are passed over."""
    head = _head(text)
    if not _width(head) and _SPREADSHEET_ROW.search(text, 0, _LONGEST_ROW * MAX_SIZE):
        head = _head(text := _SPREADSHEET_ROW.sub(_with_dots, text))
    size, first = _width(head), head[0][0] if head else None
    if not size:
        forms = "a CGP position, a GCG record, or rows of letters with . for an empty square"
        raise InputError(f"there is no Scrabble board: expected {forms}", first)
    sizes = [rules.size] if rules else sorted({built_in(name).size for name in BUILT_IN})
    if size not in sizes:
        found = size if size <= MAX_SIZE else f"over {MAX_SIZE}"
        needed = " or ".join(map(str, sizes))
        raise InputError(f"the rows have {found} squares, but these rules need {needed}", first)
    return [_position(drawing, size, rules) for drawing in _drawings(content_lines(text), size)]


def _with_dots(row: re.Match[str]) -> str:
    """A spreadsheet leaves the cell of an empty square empty."""
    return "".join([cell or EMPTY for cell in re.split(r"[,;\t]", row[0])])


def _squares(line: str) -> str:
    """A row's squares, less any row number at either end."""
    return unaccented(line).translate(_SPELLING).strip("0123456789:)")


def _looks_like_row(squares: str) -> bool:
    return EMPTY * 2 in squares and not _NOT_A_SQUARE.search(squares)


def _head(text: str) -> list[Line]:
    """Enough of the text to hold a title and one board."""
    lines = itertools.islice(content_lines(text), MAX_TITLE_LINES + MAX_SIZE)
    return [(number, line[:_LONGEST_ROW]) for number, line in lines]


def _width(lines: list[Line]) -> int:
    """The commonest length of the rows, or 0 if there are none."""
    rows = [_squares(line) for _, line in lines if not _KEY.match(line)]
    widths = Counter(len(row) for row in rows if _looks_like_row(row))
    return max(widths, key=widths.__getitem__, default=0)


def _drawings(lines: Iterable[Line], size: int) -> Iterator[_Drawing]:
    """Keys may come before or after their board: a repeated key or one more row starts anew."""
    drawing = _Drawing()
    titles: list[Line] = []
    for number, line in lines:
        row = _squares(line[:_LONGEST_ROW])
        if key := _KEY.match(line):
            if key[1].lower() in drawing.keys:
                yield drawing
                drawing = _Drawing()
            drawing.keys[key[1].lower()] = number, key[2]
        elif _is_decoration(line, row, size):
            drawing.decorations += 1
            if drawing.decorations > MAX_TITLE_LINES + 2 * size:
                raise InputError("there are too many borders for one board", number)
        elif len(drawing.rows) in (0, size) and _is_title(row, size):
            titles.append((number, line))
            if len(titles) > MAX_TITLE_LINES:
                break
        else:
            if len(drawing.rows) == size and EMPTY not in drawing.rows[0][1]:
                del drawing.rows[0]  # a title that happened to be as wide as the board
            if len(drawing.rows) == size:
                yield drawing
                drawing = _Drawing()
            drawing.rows.append((number, _checked_row(row, size, number)))
            titles.clear()
    if titles:
        number, line = titles[0]
        raise InputError(f"expected a row or 'rack: TILES', not {quoted(line)}", number)
    yield drawing


def _is_decoration(line: str, row: str, size: int) -> bool:
    is_border = _BORDER.fullmatch(line) and line != "-" * size
    return bool(is_border or not row or row.upper() == COLUMNS[:size])


def _is_title(row: str, size: int) -> bool:
    if len(row) == size:
        return not row.isalpha() and row.count(EMPTY) < _MISTYPED_BY and not _looks_like_row(row)
    return abs(len(row) - size) > _MISTYPED_BY or row.count(EMPTY) < size // 2


def _checked_row(row: str, size: int, line: int) -> str:
    if stray := _NOT_A_SQUARE.search(row):
        raise InputError(f"a square is a letter or one of . _ -, not {quoted(stray[0])}", line)
    if len(row) != size:
        raise InputError(f"this row has {len(row)} squares, but the others have {size}", line)
    return row


def _position(drawing: _Drawing, size: int, chosen: Rules | None) -> Position:
    first, _ = (drawing.rows or list(drawing.keys.values()))[0]
    if len(drawing.rows) != size:
        rows = "1 row" if len(drawing.rows) == 1 else f"{len(drawing.rows)} rows"
        raise InputError(f"the board that starts here has {rows}, but needs {size}", first)
    line, name = drawing.keys.get("rules", (first, None))
    with located(line):
        rules = rules_for(size, (("rules", " ".join(cells(name))),) if name else (), chosen)
    line, rack = drawing.keys.get("rack", (first, ""))
    board = "".join([row for _, row in drawing.rows])
    with located(line):
        return Position(rules, board.upper() if board.islower() else board, parse_rack(rack, rules))
