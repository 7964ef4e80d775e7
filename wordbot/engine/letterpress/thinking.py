"""The deep answer: ever fewer of the leading moves, searched ever further ahead."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from wordbot.engine.arrays import Array
from wordbot.engine.control import Control
from wordbot.engine.letterpress.evaluation import LOG_ODDS_UNIT
from wordbot.engine.letterpress.lookahead import WON, Lookahead
from wordbot.engine.letterpress.position import Position
from wordbot.engine.letterpress.proof import Prover
from wordbot.engine.letterpress.ranker import State
from wordbot.engine.letterpress.ranking import MAX_SCORE, NO_GRADE
from wordbot.engine.letterpress.results import Insight, Moves
from wordbot.engine.letterpress.search import solve
from wordbot.engine.letterpress.swindle import beats_greed
from wordbot.engine.results import Thought
from wordbot.engine.words.word_list import WordList


class Stage(NamedTuple):
    depth: int
    """In plies."""
    survivors: int
    """How many moves get an exact score, and go on to the next stage."""
    sweep: int
    """How many of the leading moves have been tried for a win in two by the end of it."""


STAGES = (
    Stage(2, 20, 30),
    Stage(3, 10, 100),
    Stage(4, 6, 300),
    Stage(5, 5, 1_000),
    Stage(6, 4, 3_000),
    Stage(7, 3, 10_000),
    Stage(8, 2, 30_000),
)
_CANDIDATES = 100
_PROOF_EFFORT = 100
"""Move lists for one proof at the first stage; it doubles with each."""
_PROOF_WIDTH = 6
_HOPELESS = round(-3.5 * LOG_ODDS_UNIT)
"""A chance of 3%."""
_SWINDLES = 150
_REPORT_SECONDS = 0.25


def think(
    position: Position, words: WordList, control: Control, *, top: int | None = None
) -> Iterator[Thought[Moves]]:
    """Ever better rankings of the moves that `solve` lists, until `control` stops or they settle.

    Proven wins lead, and proven losses follow the other safe moves. A report may have more than
    `top` moves. A time limit, however short, gives at least one report; a control without one
    that stops before the moves are listed gives none. Raises InputError if letters are missing.
    """
    stopper = control if control.seconds is None else None
    moves = solve(position, words, top=top and max(top, STAGES[-1].sweep), control=stopper)
    if stopper and stopper.stopped:
        return
    study = Study(moves, control)
    reported = control.elapsed
    for progress in study.steps():
        if control.elapsed - reported > _REPORT_SECONDS:
            yield _report(study.moves(), progress, settled=False)
            reported = control.elapsed
    yield _report(study.moves(), 1.0, settled=not control.stopped)


def _report(moves: Moves, progress: float, *, settled: bool) -> Thought[Moves]:
    return Thought(moves, progress, moves.summary, settled)


class Study:
    """What is known so far about the safe moves at the head of a ranked list."""

    def __init__(self, moves: Moves, control: Control) -> None:
        self._ranker = moves.ranker
        self._rows = moves.rows
        self._control = control
        self._lookahead = Lookahead(self._ranker, control)
        self._wins_now = bool(moves.wins[:1].any())
        self._open = 0 if self._wins_now else int(moves.safe.sum())
        """The first so many rows are worth studying."""
        self._insights: dict[int, Insight] = {}
        """By row."""
        self._swindle: int | None = None
        """A row that beats a greedy opponent. It leads while the position looks hopeless."""
        self._sought_swindle = False

    def steps(self) -> Iterator[float]:
        """Does the work a move at a time, and yields the progress after each."""
        swept, wanted = 0, _CANDIDATES
        for number, stage in enumerate(STAGES):
            for row in range(swept, min(stage.sweep, self._open)):
                if self._control.stopped:
                    return
                self._try_quick_win(row)
                yield number / len(STAGES)
            swept = stage.sweep
            contenders = [] if self._is_won() else self._contenders(wanted)
            for done, _ in enumerate(self._deepen(contenders, stage), start=1):
                yield (number + done / len(contenders)) / len(STAGES)
            for row in contenders:
                self._try_proof(row, _PROOF_EFFORT << number)
            if self._control.stopped or self._is_won():
                return
            if self._is_hopeless() and not self._sought_swindle:
                self._sought_swindle = True
                self._swindle = self._find_swindle()
            wanted = stage.survivors

    def moves(self) -> Moves:
        """The list in the order of present knowledge."""
        rows, (ahead, behind) = self._rows, self._order()
        swindle = self._swindle if self._is_hopeless() else None
        if swindle is not None:
            ahead = [swindle, *(row for row in ahead if row != swindle)]
            behind = [row for row in behind if row != swindle]
        moved = ahead + behind
        end = max(moved, default=-1) + 1
        last = max(end, self._open)
        parts = [
            rows[ahead],
            np.delete(rows[:end], moved),
            rows[end:last],
            rows[behind],
            rows[last:],
        ]
        insights = {rows["captured"].item(row): known for row, known in self._insights.items()}
        return Moves(self._ranker, _joined(parts), insights, swindles=swindle is not None)

    def _order(self) -> tuple[list[int], list[int]]:
        """The studied rows, best first: those with hope, and those that seem or are lost."""

        def merit(row: int) -> tuple[int, ...]:
            insight = self._insights[row]
            if insight.forced:
                return (2, -insight.forced) if insight.forced > 0 else (-2, -insight.forced)
            if abs(insight.score) > MAX_SCORE:
                return (1 if insight.score > 0 else -1), insight.score
            return 0, insight.depth, insight.score

        ranked = sorted(sorted(self._insights), key=merit, reverse=True)
        hopeful = sum(merit(row)[0] >= 0 for row in ranked)
        return ranked[:hopeful], ranked[hopeful:]

    def _contenders(self, count: int) -> list[int]:
        """The best hopeful rows, topped up with unstudied ones; more of those if none is left."""
        ahead, behind = self._order()
        count = count if ahead else _CANDIDATES
        reach = min(self._open, len(self._insights) + count)
        fresh = [row for row in range(reach) if row not in self._insights]
        return (ahead + fresh + [row for row in behind if not self._insights[row].forced])[:count]

    def _deepen(self, contenders: list[int], stage: Stage) -> Iterator[None]:
        scores: list[int] = []

        def examine(row: int) -> tuple[int, Insight | None]:
            bar = _bar(scores, stage.survivors)
            after, known = self._after(row), self._insights.get(row)
            score, reply = self._lookahead.search(after, stage.depth - 1, -NO_GRADE, -bar)
            if self._control.stopped:
                return row, None
            if -score <= bar:  # only an upper bound, but it may refute a shallower hope
                return row, known and replace(known, score=min(known.score, bar))
            scores.append(-score)
            return row, Insight(-score, stage.depth, reply)

        for row, insight in self._control.map(examine, contenders):
            if insight:
                self._insights[row] = insight
            elif self._control.stopped:
                return
            yield

    def _try_quick_win(self, row: int) -> None:
        if Prover(self._ranker, self._control, _PROOF_EFFORT, 1).loses(self._after(row), 1):
            self._insights[row] = Insight(WON - 3, 3, forced=2)

    def _try_proof(self, row: int, effort: int) -> None:
        """Proves the win or loss that the look-ahead has in sight, if it can."""
        insight = self._insights.get(row)
        if insight is None or abs(insight.score) <= MAX_SCORE:
            return
        prover, after = Prover(self._ranker, self._control, effort, _PROOF_WIDTH), self._after(row)
        turns = (WON - abs(insight.score)) // 2
        if insight.score > 0 and prover.loses(after, turns):
            self._insights[row] = replace(insight, forced=turns + 1)
        elif insight.score < 0 and prover.wins(after, turns):
            self._insights[row] = replace(insight, forced=-turns)

    def _find_swindle(self) -> int | None:
        """It is never unsafe, nor sure to lose, while another move is not."""
        ahead, _ = self._order()
        count = min(self._open or len(self._rows), _SWINDLES)
        for row in dict.fromkeys([*ahead, *range(count)]):
            if self._control.stopped:
                break
            after = self._after(row)
            if after.neutral and beats_greed(self._ranker, after, self._control):
                if not self._open:
                    return row
                score, reply = self._lookahead.search(after, 2, -NO_GRADE, NO_GRADE)
                if not self._control.stopped and (score <= MAX_SCORE or not ahead):
                    self._insights.setdefault(row, Insight(-score, 3, reply))
                    return row
        return None

    def _is_hopeless(self) -> bool:
        ahead, _ = self._order()
        return self._insights[ahead[0]].score < _HOPELESS if ahead else not self._wins_now

    def _is_won(self) -> bool:
        return any((insight.forced or 0) > 0 for insight in self._insights.values())

    def _after(self, row: int) -> State:
        captured, word, _, _ = self._rows.item(row)
        return self._ranker.root.play(captured, word)


def _bar(scores: list[int], survivors: int) -> int:
    """What a move must beat to be worth an exact score. Wins and losses always get one."""
    bar = sorted(scores)[-survivors] if len(scores) >= survivors else -NO_GRADE
    return -NO_GRADE if bar < -MAX_SCORE else min(bar, MAX_SCORE)


def _joined(parts: list[Array]) -> Array:
    """Joins records as plain bytes, which NumPy copies many times faster."""
    return np.concatenate([part.view(np.uint8) for part in parts]).view(parts[0].dtype)
