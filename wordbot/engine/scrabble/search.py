"""Every move of a position, ranked, or only the best. Any thread may call these."""

import threading
from typing import Literal

import numpy as np

from wordbot.engine.errors import InputError
from wordbot.engine.scrabble.generator import encoding, ranking
from wordbot.engine.scrabble.generator.best import SEARCH, find_move
from wordbot.engine.scrabble.generator.bounds import MAX_BLANKS
from wordbot.engine.scrabble.generator.desk import DESK, weigh
from wordbot.engine.scrabble.generator.listing import NO_ROOM, PARTIAL
from wordbot.engine.scrabble.generator.play import PLAY
from wordbot.engine.scrabble.generator.rack import POINT
from wordbot.engine.scrabble.generator.word_map import lexicon
from wordbot.engine.scrabble.leaves import leaves_of
from wordbot.engine.scrabble.move import Action, Move
from wordbot.engine.scrabble.move_list import Moves
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import BLANK, MAX_RACK
from wordbot.engine.words.graphs import gaddag
from wordbot.engine.words.word_list import WordList

type Rank = Literal["score", "equity"]

MAX_MOVES = 1 << 25
_USUAL_MOVES = 1 << 17


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.desk = encoding.new_record(DESK)
        self.search = encoding.new_record(SEARCH)
        self.worth = self.desk["rack"]["worth"]
        self.starts = np.empty(ranking.DIGITS, np.int64)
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
    records = scratch.desk.base, encoding.setup_of(rules).base, leaves_of(rules).base
    given = *records, gaddag(words), encoding.tiles_of(position), by_equity or bool(exchanges)
    partials, moves = scratch.partials, scratch.moves
    while (count := ranking.list_moves(*given, partials, moves)) == NO_ROOM:
        if len(moves) >= MAX_MOVES:
            raise InputError(f"this position has more than {MAX_MOVES:,} plays")
        # Pages that are never written cost nothing.
        partials, moves = np.empty(16 * len(moves), PARTIAL), np.empty(16 * len(moves), PLAY)
    ranked = np.empty(count, PLAY)
    ranking.sort_moves(scratch.worth, scratch.starts, moves, ranked, by_equity)
    return Moves(position, ranked, scratch.worth.copy())


def best_move(
    position: Position,
    words: WordList,
    rank: Rank = "equity",
    exchanges: bool = False,
    longest_play: int = MAX_RACK,
) -> Move | None:
    """The first move that `solve` would list, if any, found without listing the rest.

    Plays of more than `longest_play` tiles are left out.
    """
    by_equity = _by_equity(rank)
    if position.rack.count(BLANK) > MAX_BLANKS:
        moves = solve(position, words, rank, exchanges)
        allowed = np.flatnonzero((moves.tiles_used <= longest_play) | (moves.lengths == 0))
        return moves.move(allowed[0]) if len(allowed) else None
    rules, scratch = position.rules, _scratch
    given = encoding.setup_of(rules), leaves_of(rules), lexicon(words), encoding.tiles_of(position)
    options = by_equity, by_equity or bool(exchanges), longest_play
    best = np.empty(1, PLAY)
    found = find_move(scratch.desk, scratch.search, *given, *options, best)
    return Moves(position, best, scratch.worth).move(0) if found else None


def equity(position: Position, action: Action, score: int) -> float:
    """The equity of an action with this score, legal or not, as `solve` would rate it.

    Raises InputError unless its tiles are on the rack.
    """
    kept = encoding.part_kept(position, action)
    rules, scratch = position.rules, _scratch
    weigh(scratch.desk, encoding.setup_of(rules), leaves_of(rules), encoding.tiles_of(position))
    return (score * POINT + scratch.worth.item(kept)) / POINT


def _by_equity(rank: Rank) -> bool:
    """Raises InputError for anything but a Rank."""
    if rank not in ("score", "equity"):
        raise InputError(f"moves rank by score or equity, not by {rank!r}")
    return rank == "equity"
