"""Every move of a position, ranked. Safe to call from any number of threads."""

import threading
from typing import Literal

import numpy as np

from wordbot.engine.errors import InputError
from wordbot.engine.scrabble.generator import encoding, ranking
from wordbot.engine.scrabble.generator.listing import NO_ROOM, PARTIAL
from wordbot.engine.scrabble.generator.play import PLAY
from wordbot.engine.scrabble.leaves import leaves_of
from wordbot.engine.scrabble.move_list import Moves
from wordbot.engine.scrabble.position import Position
from wordbot.engine.words.graphs import gaddag
from wordbot.engine.words.word_list import WordList

type Rank = Literal["score", "equity"]

MAX_MOVES = 1 << 25
_USUAL_MOVES = 1 << 17


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.desk = encoding.new_record(ranking.DESK)
        self.worth = self.desk["rack"]["worth"]
        self.partials = np.empty(_USUAL_MOVES, PARTIAL)
        self.moves = np.empty(_USUAL_MOVES, PLAY)


_scratch = _Scratch()


def solve(
    position: Position, words: WordList, rank: Rank = "score", exchanges: bool = False
) -> Moves:
    """Every legal play, best first, in an order that depends on nothing but the arguments.

    With `exchanges`, which ranking by equity implies, the list also has every legal exchange, or
    the pass if there is none. Words already on the board need not be in the list. Raises
    InputError for a malformed position, or one with more than MAX_MOVES moves.
    """
    by_equity = _by_equity(rank)
    rules, scratch = position.rules, _scratch
    desk, partials, moves = scratch.desk, scratch.partials, scratch.moves
    given = encoding.setup_of(rules), leaves_of(rules), gaddag(words), encoding.tiles_of(position)
    exchanges = by_equity or bool(exchanges)
    while (count := ranking.list_moves(desk, *given, exchanges, partials, moves)) == NO_ROOM:
        if len(moves) >= MAX_MOVES:
            raise InputError(f"this position has more than {MAX_MOVES:,} plays")
        # Pages that are never written cost nothing.
        partials, moves = np.empty(16 * len(moves), PARTIAL), np.empty(16 * len(moves), PLAY)
    ranked = np.empty(count, PLAY)
    ranking.sort_moves(desk, moves, ranked, by_equity)
    return Moves(position, ranked, scratch.worth.copy())


def _by_equity(rank: Rank) -> bool:
    if rank not in ("score", "equity"):
        raise InputError(f"moves rank by score or equity, not by {rank!r}")
    return rank == "equity"
