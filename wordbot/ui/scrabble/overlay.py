"""What is drawn over a position: a preview, a line of play, or a move being entered."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace

from wordbot.engine.scrabble import checker, problems
from wordbot.engine.scrabble.checker import IllegalMoveError
from wordbot.engine.scrabble.move import Action, Exchange
from wordbot.engine.scrabble.position import Position
from wordbot.ui import theme
from wordbot.ui.scrabble import look
from wordbot.ui.scrabble.draft import Judgement


@dataclass(frozen=True, slots=True)
class Overlay:
    laid: look.Laid = field(default_factory=dict)
    used: str = ""
    """The tiles that it takes from the rack."""
    flags: dict[int, str] = field(default_factory=dict)


def of_line(position: Position, actions: Sequence[Action]) -> Overlay:
    """Moves by each side in turn, the mover's first."""
    laid: dict[int, tuple[str, theme.Colour]] = {}
    used = ""
    for number, action in enumerate(actions):
        colour = look.REPLY if number % 2 else theme.PREVIEW
        if isinstance(action, Exchange):
            tiles = action.tiles
        else:
            scoring = checker.score(position, action)
            laid |= {square: (tile, colour) for square, tile in scoring.placed.items()}
            tiles, position = scoring.tiles, replace(position, board=scoring.board)
        used += "" if number % 2 else tiles
    return Overlay(laid, used)


def of_draft(judgement: Judgement, *, own: bool) -> Overlay:
    colour, error = theme.PREVIEW if own else look.REPLY, judgement.error
    laid = {square: (tile, colour) for square, tile in judgement.tiles.items()}
    flags = dict.fromkeys(error.squares, error.cause) if isinstance(error, IllegalMoveError) else {}
    return Overlay(laid, judgement.used if own else "", flags)


def problems_of(position: Position, words: Container[str] | None) -> list[problems.Problem]:
    unlisted = [] if words is None else problems.unlisted_words(position, words)
    return problems.surplus_tiles(position) + unlisted
