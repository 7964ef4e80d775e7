"""What is wrong with a position. None of it stops a search."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass

from wordbot.engine.scrabble.position import EMPTY, Position, rack_tiles
from wordbot.engine.scrabble.rules import BLANK, TILES
from wordbot.engine.scrabble.squares import words_on


@dataclass(frozen=True, slots=True)
class Problem:
    text: str
    squares: tuple[int, ...]
    """Where it shows on the board."""
    word: str = ""
    """The word that the list lacks."""
    tile: str = ""
    """The kind of tile that there are too many of."""


def unlisted_words(position: Position, words: Container[str]) -> list[Problem]:
    """The words on the board that are not in the list."""
    return [
        Problem(f"{word} is not in the word list", tuple(squares), word=word)
        for word, squares in words_on(position.board, position.rules.size)
        if word not in words
    ]


def surplus_tiles(position: Position) -> list[Problem]:
    """The tiles that the board and the racks hold more of than the set has."""
    board = rack_tiles(position.board)
    seen = Counter(board.replace(EMPTY, "") + position.rack + position.opponent_rack)
    problems = []
    for tile, count in zip(TILES, position.rules.counts, strict=True):
        if seen[tile] > count:
            name = "blank" if tile == BLANK else tile
            text = f"{seen[tile]} {name} tiles are in play, but the set has {count}"
            squares = tuple(square for square, there in enumerate(board) if there == tile)
            problems.append(Problem(text, squares, tile=tile))
    return problems
