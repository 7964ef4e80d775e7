"""A move that is being entered, on the board or in notation, and what the checker makes of it."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace

from wordbot.engine.errors import InputError
from wordbot.engine.scrabble import checker, notation, wording
from wordbot.engine.scrabble.checker import Fault, IllegalMoveError
from wordbot.engine.scrabble.move import PASS, Exchange, Play
from wordbot.engine.scrabble.position import Position, rack_tiles
from wordbot.engine.scrabble.sheet import HiddenExchange, Turn


@dataclass(frozen=True, slots=True)
class Judgement:
    tiles: Mapping[int, str] = field(default_factory=dict)
    """What to draw on the board, legal or not."""
    turn: Turn | None = None
    """The move, if it is well formed and fits the board."""
    text: str = ""
    """Its score word by word, or what it does."""
    words: tuple[str, ...] = ()
    error: InputError | None = None

    @property
    def is_legal(self) -> bool:
        return self.turn is not None and self.error is None

    @property
    def only_unlisted(self) -> bool:
        """Nothing is wrong but a word that the list lacks."""
        return isinstance(self.error, IllegalMoveError) and self.error.fault is Fault.NOT_IN_LIST

    @property
    def used(self) -> str:
        """The tiles that it takes from the rack."""
        if isinstance(self.turn, Exchange):
            return self.turn.tiles
        return rack_tiles("".join(self.tiles.values()))


def judge_text(text: str, position: Position, words: Container[str] | None) -> Judgement:
    """An empty rack is unknown, and is not checked; nor are words without a list."""
    try:
        turn = notation.parse(text, position.rules)
        if isinstance(turn, Play):
            tiles = notation.typed_tiles(position, turn)
            return judge_tiles(tiles, position, words, across=turn.across)
    except InputError as error:
        return Judgement(error=error)
    judgement = Judgement(turn=turn, text=str(turn).capitalize() if turn == PASS else "Exchange")
    try:
        if turn != PASS:
            checker.check_bag(position)
        if position.rack and isinstance(turn, HiddenExchange):
            raise InputError("name the tiles to exchange")
        if position.rack and isinstance(turn, Exchange):
            checker.check_rack(position.rack, turn.tiles)
    except InputError as error:
        return replace(judgement, error=error)
    return judgement


def judge_tiles(
    tiles: Mapping[int, str], position: Position, words: Container[str] | None, *, across: bool
) -> Judgement:
    """The same for tiles on the board. A blank stands in for a letter that the rack lacks."""
    if not any(tile.islower() for tile in tiles.values()):
        tiles = next(notation.spellings(tiles, position.rack), tiles)
    judgement = Judgement(tiles)
    try:
        scoring = checker.score_tiles(position, tiles, across=across)
        made = tuple(word.word.upper() for word in scoring.words)
        judgement = Judgement(tiles, scoring.play, wording.breakdown(scoring), made)
        if position.rack:
            checker.check_rack(position.rack, scoring.tiles)
        if words is not None:
            checker.check_words(scoring, words)
    except InputError as error:
        return replace(judgement, error=error)
    return judgement
