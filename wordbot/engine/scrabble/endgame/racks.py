"""Deduces the opponent's rack once the bag is empty."""

from collections import Counter

from wordbot.engine.errors import InputError
from wordbot.engine.scrabble.position import EMPTY, Position, sorted_tiles
from wordbot.engine.scrabble.problems import surplus_tiles
from wordbot.engine.scrabble.rules import Ending


def opponent_rack(position: Position) -> str:
    """The tiles that are neither on the board nor on the mover's rack, sorted.

    If the tiles do not add up, a whole rack that the position gives is taken on trust. Raises
    InputError, saying why, unless the position is an endgame with both racks known.
    """
    rules, given, unseen = position.rules, position.opponent_rack, position.unseen()
    on_board = len(position.board) - position.board.count(EMPTY)
    left = sum(rules.counts) - on_board - len(position.rack)
    if not position.rack:
        raise InputError("there are no tiles on the rack")
    if left > rules.rack_size:
        raise InputError(
            f"the bag is not empty: {left} tiles are on neither the board nor the rack"
        )
    if given and len(given) >= left and not position.can_exchange():
        return sorted_tiles(given)
    if len(unseen) > left:
        surplus = surplus_tiles(position)[0].text
        raise InputError(f"the opponent's rack cannot be deduced: {surplus}")
    if Counter(given) - Counter(unseen):
        raise InputError(f"the opponent is said to hold {given}, but the unseen tiles are {unseen}")
    if not unseen and rules.ending is Ending.GOING_OUT:
        raise InputError("the opponent has no tiles left, so the game is over")
    return unseen


def obstacle(position: Position) -> str | None:
    """Why the position cannot be solved as an endgame, if it cannot."""
    try:
        opponent_rack(position)
    except InputError as error:
        return error.cause
    return None
