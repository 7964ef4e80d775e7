"""What the worker does for the page. The kernels are imported there, and not at start-up."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from typing import TYPE_CHECKING

import numpy as np

from wordbot.engine.arrays import Bools, Floats
from wordbot.engine.control import Control
from wordbot.engine.results import Results
from wordbot.engine.scrabble import wording
from wordbot.engine.scrabble.game import Game
from wordbot.engine.scrabble.levels import player_named
from wordbot.engine.scrabble.move import Action, Exchange, Move, Play
from wordbot.engine.scrabble.position import Position
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists
from wordbot.ui import theme
from wordbot.ui.results.answer import Answer, Column

if TYPE_CHECKING:
    from wordbot.engine.scrabble.endgame import EndgameResults
    from wordbot.engine.scrabble.move_list import Moves
    from wordbot.engine.scrabble.review import Verdict


class Rows(Results[Move]):
    """Moves by score. Looking ahead rates them and moves the star, but no row changes its place."""

    def __init__(
        self,
        moves: Moves,
        best: int,
        rated: Mapping[int, Move] | None = None,
        line: Callable[[Move], tuple[Action, ...]] | None = None,
    ) -> None:
        self.moves, self.best, self.rated = moves, best, rated or {}
        self.line = line
        """In an endgame, the best play for both sides from a move on."""

    def __len__(self) -> int:
        return len(self.moves)

    def move(self, index: int) -> Move:
        return self.rated.get(index) or self.moves.move(index)

    def containing(self, letters: str) -> Bools:
        return self.moves.containing(letters)

    def index_of(self, move: Move) -> int | None:
        return self.moves.index_of(move)

    def ratings(self, name: str) -> Floats:
        """One of the look-ahead fields of `Move`, with NaN where a move has none."""
        column = np.full(len(self), np.nan)
        column[list(self.rated)] = [getattr(move, name) for move in self.rated.values()]
        return column


def instant(position: Position, words: WordList, _control: Control) -> Iterator[Answer]:
    from wordbot.engine.scrabble.explanation import explain
    from wordbot.engine.scrabble.search import solve

    moves = solve(position, words, "score", exchanges=True)
    rows = Rows(moves, int(moves.equities.argmax()))
    yield Answer(rows, _columns(rows), f"★ Best: {moves[rows.best].play}. {explain(moves)}")


def deep(position: Position, words: WordList, control: Control) -> Iterator[Answer]:
    from wordbot.engine.scrabble import endgame, thinking
    from wordbot.engine.scrabble.search import solve

    if thinking.obstacle(position):  # as while a rack is half typed
        return
    moves = solve(position, words, "score", exchanges=True)
    place = cache(moves.find)
    for thought in thinking.think(position, words, control):
        found = thought.results
        rated = {at: m for m in found[: len(found.ratings)] if (at := place(m.action)) is not None}
        if rated:
            line = partial(_line, found) if isinstance(found, endgame.EndgameResults) else None
            rows = Rows(moves, next(iter(rated)), rated, line)
            progress = None if thought.settled else thought.progress
            yield Answer(rows, _columns(rows), _summary(rows, thought.summary), progress=progress)


def bot_move(game: Game, words: WordList, control: Control) -> Action:
    from wordbot.engine.scrabble.players import choose

    assert game.deal
    common, seed = word_lists.load("common", family=True), game.deal.seed + len(game.entries)
    position = game.position_of(1 - game.seat)
    return choose(player_named(game.deal.level), position, words, common, seed, control)


def verdicts(game: Game, words: WordList, control: Control) -> list[Verdict]:
    from wordbot.engine.scrabble.review import review

    return list(itertools.takewhile(lambda _: not control.stopped, review(game, words)))


def _summary(rows: Rows, finding: str) -> str:
    """What looking ahead found, and how that sits with the best move by equity."""
    from wordbot.engine.scrabble.explanation import explain

    finding, by_equity = finding.rstrip("."), int(rows.moves.equities.argmax())
    if rows.line:
        return f"★ Best: {finding}."
    if rows.best == by_equity:
        return f"★ Best: {finding}. {explain(rows.moves)}"
    return f"★ Best: {finding}. By equity alone it would be {rows[by_equity].play}."


def _line(found: EndgameResults, move: Move) -> tuple[Action, ...]:
    index = found.index_of(move)
    return (move.action,) if index is None else found.line(index)


def _word(move: Move) -> str:
    return str(move.action) if isinstance(move.action, Exchange) else move.action.word


def _columns(rows: Rows) -> list[Column]:
    best = rows.move(rows.best).action

    def at(move: Move) -> str:
        coordinate = move.action.coordinate if isinstance(move.action, Play) else ""
        return f"{coordinate} ★".strip() if move.action == best else coordinate

    def starred(move: Move) -> theme.Colour | None:
        return theme.ACCENT if move.action == best else None

    place = "8D is across from row 8, column D; D8 is down. The star marks the best move."
    equity = "The score plus what the tiles kept are worth"
    columns = [
        Column("At", at, lambda r: r.moves.coordinate_keys, "M15 ★", ink=starred, tip=place),
        Column(
            "Word",
            _word,
            lambda r: r.moves.word_keys,
            word=True,
            ink=starred,
            tip="A blank is in lower case",
        ),
        Column("Score", lambda m: str(m.score), lambda r: r.moves.scores, "1000", numeric=True),
        Column(
            "Leave", lambda m: m.leave, lambda r: r.moves.leave_keys, "DGHNOW", tip="The tiles kept"
        ),
        Column(
            "Equity",
            lambda m: f"{m.equity:.1f}",
            lambda r: r.moves.equities,
            "-100.0",
            numeric=True,
            tip=equity,
        ),
    ]
    if any(move.win_chance is not None for move in rows.rated.values()) and not rows.line:
        tip = "The chance of winning after this move, with its 95% interval"
        key = partial(Rows.ratings, name="win_chance")
        columns.append(
            Column("Win %", wording.win_chance, key, "50.0 ± 10.0", numeric=True, tip=tip)
        )
    if rows.rated:
        tip = "Points gained on the opponent over the turns looked ahead, or to the end"
        key = partial(Rows.ratings, name="spread")
        columns.append(Column("Spread", wording.spread, key, "+100.0 ± 1.0", numeric=True, tip=tip))
    return columns
