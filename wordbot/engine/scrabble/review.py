"""A game turn by turn: the move played beside the best one, and the equity between them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from wordbot.engine.scrabble import checker, search
from wordbot.engine.scrabble.game import Game
from wordbot.engine.scrabble.move import PASS, Exchange, Move, Play
from wordbot.engine.scrabble.move_list import Moves
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.sheet import HiddenExchange, Withdrawal
from wordbot.engine.words.word_list import WordList


@dataclass(frozen=True, slots=True)
class Verdict:
    step: int
    """The turn's place among the game's entries."""
    best: Move
    """By equity, from the tiles that are known to have been on the rack."""
    equity_lost: float
    """Never negative, though a word that is not in the list may beat the best that is."""
    partial_rack: bool
    unlisted: tuple[str, ...] = ()
    """The words that the play made and the list lacks."""
    withdrawn: bool = False
    """The play was challenged off, and so counts as a pass."""

    @property
    def caveats(self) -> list[str]:
        return [
            *(["rack only partly known"] if self.partial_rack else []),
            *(f"{word} is not in the word list" for word in self.unlisted),
            *(["withdrawn"] if self.withdrawn else []),
        ]


def review(game: Game, words: WordList) -> Iterator[Verdict]:
    """A verdict on each play, exchange and pass, in order."""
    for step, entry in enumerate(game.entries):
        if entry.is_turn:
            yield _verdict(game, step, words)


def _verdict(game: Game, step: int, words: WordList) -> Verdict:
    position, turn = game.position(step), game.entries[step].event
    score, used, unlisted = 0, "", []
    if isinstance(turn, Play):
        scoring = checker.score(position, turn)
        score, used = scoring.score, scoring.tiles
        unlisted = [word.word.upper() for word in scoring.words if word.word.upper() not in words]
    elif isinstance(turn, Exchange):
        used = turn.tiles
    if checker.without(used, position.rack):
        position = replace(position, rack=used)
    moves = search.solve(position, words, "equity")
    if not moves:  # nothing is known of the rack
        return Verdict(step, Move(PASS, 0, "", 0.0), 0.0, partial_rack=True)
    following = game.entries[step + 1 : step + 2]
    withdrawn = any(entry.event == Withdrawal() for entry in following)
    if withdrawn:
        equity = search.equity(position, PASS, 0)
    elif isinstance(turn, HiddenExchange):
        equity = _best_exchange(moves, turn.count)
    else:
        assert isinstance(turn, Play | Exchange)
        equity = search.equity(position, turn, score)
    best = moves[0]
    if isinstance(turn, Play) and not (unlisted or withdrawn) and equity >= best.equity:
        best = Move(turn, score, checker.without(position.rack, used), equity)  # it ties the best
    lost = max(0.0, best.equity - equity)
    return Verdict(step, best, lost, _is_partial(position), tuple(unlisted), withdrawn)


def _best_exchange(moves: Moves, count: int) -> float:
    """An exchange whose tiles we cannot see gets the benefit of the doubt."""
    equities = moves.equities[(moves.lengths == 0) & (moves.tiles_used == count)]
    return float(equities.max()) if len(equities) else moves[0].equity


def _is_partial(position: Position) -> bool:
    """Whether more tiles are unseen than the other rack holds, though this one is not full."""
    return len(position.rack) < position.rules.rack_size and position.bag_size() > 0
