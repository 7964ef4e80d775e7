"""Checking and scoring one move, word by word, with the exact reason when it is illegal."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from wordbot.engine.errors import InputError
from wordbot.engine.scrabble.move import Play
from wordbot.engine.scrabble.position import EMPTY, Position, rack_tiles, sorted_tiles
from wordbot.engine.scrabble.rules import BLANK, LETTER_MULTIPLIERS, WORD_MULTIPLIERS
from wordbot.engine.scrabble.squares import run_through, square_name


class Fault(Enum):
    OFF_BOARD = auto()
    OVER_TILE = auto()
    NO_TILES = auto()
    NOT_IN_LINE = auto()
    GAP = auto()
    NOT_CONNECTED = auto()
    NOT_IN_RACK = auto()
    NOT_IN_LIST = auto()
    BAG_TOO_SMALL = auto()


class IllegalMoveError(InputError):
    """A well-formed move that the rules forbid. Its text says why."""

    def __init__(self, fault: Fault, cause: str, squares: Iterable[int] = ()) -> None:
        super().__init__(cause)
        self.fault = fault
        self.squares = tuple(squares)


@dataclass(frozen=True, slots=True)
class ScoredWord:
    word: str
    squares: range
    premiums: str
    """Those under its new tiles, as in `Rules.layout`."""
    score: int


@dataclass(frozen=True, slots=True)
class Scoring:
    play: Play
    """With the whole main word spelled as the board has it."""
    placed: Mapping[int, str]
    """The new tile on each square."""
    words: tuple[ScoredWord, ...]
    """The main word, then the cross-words."""
    bingo: int
    board: str
    """The board after the play."""

    @property
    def score(self) -> int:
        return sum(word.score for word in self.words) + self.bingo

    @property
    def tiles(self) -> str:
        """The new tiles as they were on the rack."""
        return rack_tiles("".join(self.placed.values()))


def check(position: Position, play: Play, words: Container[str]) -> Scoring:
    """The scoring of a play from the mover's rack. Raises IllegalMoveError unless it is legal."""
    scoring = score(position, play)
    check_rack(position.rack, scoring.tiles)
    check_words(scoring, words)
    return scoring


def score(position: Position, play: Play) -> Scoring:
    """The scoring of a play, whatever the rack and the word list hold.

    The word may have EMPTY for a tile played through, and may leave out tiles at its ends. Raises
    IllegalMoveError if it does not fit the board.
    """
    return score_tiles(position, new_tiles(position, play), across=play.across)


def new_tiles(position: Position, play: Play) -> dict[int, str]:
    """The tile that a play puts on each empty square. Raises IllegalMoveError if it cannot."""
    size = position.rules.size
    if not (0 <= play.row < size and 0 <= play.column < size):
        raise IllegalMoveError(Fault.OFF_BOARD, f"{play.coordinate} is off the board")
    if (play.column if play.across else play.row) + len(play.word) > size:
        raise IllegalMoveError(Fault.OFF_BOARD, "the word runs off the board")
    placed = {}
    for square, tile in zip(play.squares(size), play.word, strict=True):
        there, name = position.board[square], square_name(square, size)
        if there == EMPTY and tile == EMPTY:
            raise IllegalMoveError(Fault.GAP, f"there is a gap at {name}", [square])
        if there == EMPTY:
            placed[square] = tile
        elif tile.upper() not in (EMPTY, there.upper()):
            cause = f"{tile.upper()} would go over the {there.upper()} on {name}"
            raise IllegalMoveError(Fault.OVER_TILE, cause, [square])
    return placed


def score_tiles(position: Position, placed: Mapping[int, str], *, across: bool = True) -> Scoring:
    """The scoring of tiles put on empty squares. Raises IllegalMoveError unless they make a play.

    A single tile is read in the direction `across` if it makes a word that way.
    """
    rules, size = position.rules, position.rules.size
    board = "".join([placed.get(square, tile) for square, tile in enumerate(position.board)])
    across = _direction(board, size, placed, across)
    main = run_through(board, size, min(placed), across=across)
    if max(placed) not in main:
        gap = main[-1] + main.step
        raise IllegalMoveError(Fault.GAP, f"there is a gap at {square_name(gap, size)}", [gap])
    crossing = [run_through(board, size, square, across=not across) for square in sorted(placed)]
    runs = [main, *(run for run in crossing if len(run) > 1)]
    if len(runs) == 1 and len(main) == len(placed):
        _check_opening(position, placed)
    if len(placed) > rules.rack_size:
        cause = f"that takes {len(placed)} tiles, but a rack holds {rules.rack_size}"
        raise IllegalMoveError(Fault.NOT_IN_RACK, cause, placed)
    words = tuple(_scored_word(position, board, run) for run in runs)
    play = Play(*divmod(main[0], size), across, words[0].word)
    bingo = rules.bingo if len(placed) == rules.rack_size else 0
    return Scoring(play, dict(sorted(placed.items())), words, bingo, board)


def check_rack(rack: str, tiles: str) -> None:
    """Raises IllegalMoveError unless the rack holds these tiles."""
    if missing := without(tiles, rack):
        names = [
            ("another " if tile in rack else "a " * (tile == BLANK)) + tile.replace(BLANK, "blank")
            for tile in dict.fromkeys(missing)
        ]
        raise IllegalMoveError(Fault.NOT_IN_RACK, f"{_listed(names)} not in the rack")


def check_words(scoring: Scoring, words: Container[str]) -> None:
    """Raises IllegalMoveError, naming them, if the play makes words that are not in the list."""
    if unlisted := [word for word in scoring.words if word.word.upper() not in words]:
        names = list(dict.fromkeys(word.word.upper() for word in unlisted))
        squares = {square for word in unlisted for square in word.squares}
        cause = f"{_listed(names)} not in the word list"
        raise IllegalMoveError(Fault.NOT_IN_LIST, cause, sorted(squares))


def check_bag(position: Position) -> None:
    """Raises IllegalMoveError unless the bag allows an exchange. The rack need not be known."""
    needed = position.rules.rack_size
    left = max(0, len(position.unseen()) + len(position.rack) - 2 * needed)
    if left < needed:
        cause = f"an exchange needs {needed} tiles in the bag, and it has {left}"
        raise IllegalMoveError(Fault.BAG_TOO_SMALL, cause)


def without(rack: str, tiles: str) -> str:
    """What is left of a rack, sorted, once those of the tiles that it holds are taken."""
    return sorted_tiles("".join((Counter(rack) - Counter(tiles)).elements()))


def _direction(board: str, size: int, placed: Mapping[int, str], preferred: bool) -> bool:
    """Whether the tiles lie across."""
    if not placed:
        raise IllegalMoveError(Fault.NO_TILES, "the play adds no tile to the board")
    if len(placed) == 1:
        makes_word = len(run_through(board, size, min(placed), across=preferred)) > 1
        return preferred if makes_word else not preferred
    if len({square // size for square in placed}) == 1:
        return True
    if len({square % size for square in placed}) == 1:
        return False
    raise IllegalMoveError(Fault.NOT_IN_LINE, "the tiles are not in one row or column", placed)


def _check_opening(position: Position, placed: Mapping[int, str]) -> None:
    """Tiles that touch no other are legal only as the first word."""
    rules = position.rules
    if position.board.strip(EMPTY):
        cause = "the play is not connected to a tile on the board"
        raise IllegalMoveError(Fault.NOT_CONNECTED, cause, placed)
    if rules.centre not in placed:
        cause = f"the first play must cover the centre, {square_name(rules.centre, rules.size)}"
        raise IllegalMoveError(Fault.NOT_CONNECTED, cause, placed)
    if len(placed) == 1:
        raise IllegalMoveError(Fault.NO_TILES, "the first play needs two tiles or more", placed)


def _scored_word(before: Position, board: str, run: range) -> ScoredWord:
    rules, total, multiplier, premiums = before.rules, 0, 1, ""
    for square in run:
        premium = rules.layout[square] if before.board[square] == EMPTY else ""
        total += rules.value(board[square]) * LETTER_MULTIPLIERS.get(premium, 1)
        multiplier *= WORD_MULTIPLIERS.get(premium, 1)
        premiums += premium if premium.isalpha() else ""
    return ScoredWord(board[run.start : run.stop : run.step], run, premiums, total * multiplier)


def _listed(names: list[str]) -> str:
    """`A is`, `A and B are`, or `A, B and C are`."""
    *first, last = names
    return f"{', '.join(first)} and {last} are" if first else f"{last} is"
