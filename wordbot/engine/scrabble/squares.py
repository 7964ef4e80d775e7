"""A board's geometry. A square is its index in `Position.board`."""

import re
import string
from collections.abc import Iterator

from wordbot.engine.scrabble.position import EMPTY

COLUMNS = string.ascii_uppercase

_WORD = re.compile("[A-Za-z]{2,}")


def square_name(square: int, size: int) -> str:
    """Such as `H8`."""
    row, column = divmod(square, size)
    return f"{COLUMNS[column]}{row + 1}"


def rows_of(board: str, size: int) -> list[str]:
    return [board[start : start + size] for start in range(0, len(board), size)]


def run_through(board: str, size: int, square: int, *, across: bool) -> range:
    """The unbroken run of tiles through an occupied square."""
    line = _line(size, square // size if across else square % size, across)
    tiles, at = board[line.start : line.stop : line.step] + EMPTY, line.index(square)
    return line[tiles.rfind(EMPTY, 0, at) + 1 : tiles.find(EMPTY, at)]


def words_on(board: str, size: int) -> Iterator[tuple[str, range]]:
    """Each run of two tiles or more, in upper case, with its squares."""
    for across in (True, False):
        for number in range(size):
            line = _line(size, number, across)
            for word in _WORD.finditer(board[line.start : line.stop : line.step]):
                yield word[0].upper(), line[word.start() : word.end()]


def recentred(board: str, size: int, new_size: int) -> str:
    """The tiles on a board of another size, centre on centre. Those beyond its edge are lost."""
    shift = size // 2 - new_size // 2
    places = range(shift, shift + new_size)
    return "".join(
        board[row * size + column] if 0 <= row < size and 0 <= column < size else EMPTY
        for row in places
        for column in places
    )


def _line(size: int, number: int, across: bool) -> range:
    return range(number * size, (number + 1) * size) if across else range(number, size**2, size)
