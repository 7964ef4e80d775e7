"""A position's moves as arrays, for the table and the command line."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from wordbot.engine.arrays import Array, Bools, Floats, Int32s, Int64s
from wordbot.engine.control import Control
from wordbot.engine.letterpress.evaluation import LOG_ODDS_UNIT, score_each
from wordbot.engine.letterpress.hauls import are_among, find_hauls, hauls_of
from wordbot.engine.letterpress.lexicon import restricted
from wordbot.engine.letterpress.move import Move
from wordbot.engine.letterpress.position import owners_text
from wordbot.engine.letterpress.ranker import Ranker, State
from wordbot.engine.letterpress.ranking import (
    LOSES,
    MAX_SCORE,
    SAVED,
    UNSAFE,
    VERDICTS,
    WINS,
    Query,
)
from wordbot.engine.letterpress.safety import targets_of
from wordbot.engine.letterpress.tiles import BOARD
from wordbot.engine.results import Results

_FORCED = {WINS: 1, UNSAFE: -1, LOSES: 0}
_BATCH = 1024

type _Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Insight:
    """What the look-ahead has learned about one move."""

    score: int
    """On the scale of the tuned evaluation. Beyond MAX_SCORE a win or loss is in sight."""
    depth: int
    """In plies, the move included."""
    reply: Array | None = None
    """The best reply's ROW, in an array of one."""
    forced: int | None = None


def chance_of(scores: float | Floats) -> Any:
    """Scores as chances of winning. None is certain, since a score proves nothing."""
    return 1 / (1 + np.exp(np.minimum(np.maximum(scores, -MAX_SCORE), MAX_SCORE) / -LOG_ODDS_UNIT))


def _outlook(forced: int | None, depth: int) -> int:
    return depth if forced is None else (MAX_SCORE if forced > 0 else -MAX_SCORE) - forced


class Moves(Results[Move]):
    """One move for each resulting board. The columns are computed when they are first read."""

    def __init__(
        self,
        ranker: Ranker,
        rows: Array,
        insights: Mapping[int, Insight] | None = None,
        state: State | None = None,
        *,
        swindles: bool = False,
    ) -> None:
        """`insights` are by captured tiles. `state` is the position's unless given."""
        self.ranker = ranker
        self.rows = rows
        self.insights = insights or {}
        self.swindles = swindles
        """The position looks lost, so the first move is one that beats a greedy opponent."""
        self._state = state or ranker.root
        self._words_by_haul: dict[int, _Words] = {}

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Move]:
        for start in range(0, len(self), _BATCH):
            yield from self._moves(self.rows[start : start + _BATCH])

    def move(self, index: int) -> Move:
        return next(self._moves(self.rows[index : index + 1]))

    def _moves(self, rows: Array) -> Iterator[Move]:
        ranker, state, captures = self.ranker, self._state, rows["captured"].copy()
        is_red = ranker.position.red_to_move != (len(state.line) % 2 == 1)
        hauls = hauls_of(ranker.lexicon.twins, captures)
        columns = rows, hauls, self._classic(captures), chance_of(self._tuned(captures))
        for row, haul, value, chance in zip(*(each.tolist() for each in columns), strict=True):
            captured, first, _, verdict = row
            words, risky = self._words(captured, first, haul, verdict)
            mine, theirs = state.mine | captured, state.theirs & ~captured
            insight = self.insights.get(captured)
            forced = insight.forced if insight else _FORCED.get(verdict)
            if forced is not None:
                chance = float(forced > 0)
            elif insight:
                chance = float(chance_of(insight.score))
            yield Move(
                words=words,
                captured=captured,
                owners=owners_text(theirs, mine) if is_red else owners_text(mine, theirs),
                lead=mine.bit_count() - theirs.bit_count(),
                value=value,
                chance=chance,
                wins=verdict == WINS,
                safe=verdict >= SAVED,
                risky=risky,
                forced=forced,
                depth=insight.depth if insight else 1,
            )

    def _words(self, captured: int, first: int, haul: int, verdict: int) -> tuple[_Words, _Words]:
        """A row's words and its risky ones. Rows with one haul and no risk have the same."""
        ranker, state = self.ranker, self._state
        if verdict != SAVED:
            if haul not in self._words_by_haul:
                self._words_by_haul[haul] = self._spell(ranker.words_for(state, captured))
            return self._words_by_haul[haul], ()
        others = [word for word in ranker.words_for(state, captured) if word != first]
        risky = [word for word in others if ranker.can_win(state.play(captured, word))]
        safe = [first, *(word for word in others if word not in risky)]
        return self._spell(safe + risky), self._spell(risky)

    def reply_to(self, move: Move, control: Control | None = None) -> Move | None:
        """The opponent's best answer to a move's first word, or None if there is none to play.

        It comes from the look-ahead if that has studied the move, and otherwise from one ply.
        """
        if (index := self.index_of(move)) is None:
            raise ValueError("the move is not one of these")
        captured, word, _, _ = self.rows.item(index)
        after = self._state.play(captured, word)
        if not after.neutral:
            return None
        insight = self.insights.get(captured)
        rows = insight.reply if insight else None
        if rows is None:
            rows = self.ranker.rank(after, Query(limit=1), control)
        return Moves(self.ranker, rows, state=after).move(0) if len(rows) else None

    def index_of(self, move: Move) -> int | None:
        found = np.flatnonzero(self.rows["captured"] == move.captured)
        return found.item(0) if len(found) else None

    def containing(self, letters: str) -> Bools:
        """For each move, whether any of its words has this run of letters in it."""
        lexicon, state = self.ranker.lexicon, self._state
        wanted = self.ranker.words.containing(letters)[lexicon.ids]
        targets = targets_of(state.mine, state.theirs)
        hauls = find_hauls(restricted(lexicon, wanted), targets, BOARD, np.empty(0, np.int32))
        return are_among(hauls_of(lexicon.twins, self._captures), hauls)

    @property
    def summary(self) -> str:
        """One sentence on the first move, for a list that is ranked `best`."""
        if not self:
            return "The game is over." if self.ranker.position.is_over else "No word can be played."
        best = self[0]
        if best.wins:
            return f"{best.word} wins now, by {best.lead}."
        if self.swindles:
            return f"Good play should beat you here, but {best.word} can trap a greedy opponent."
        if not best.safe:
            return "Every word loses, or lets the opponent win at once."
        if best.forced is not None:
            return f"{best.word} {best.outcome}, forced."
        ahead = f", looking {best.depth} plies ahead" * (best.depth > 1)
        return f"{best.word} seems best: about {best.chance_text} to win{ahead}."

    @cached_property
    def word_keys(self) -> Int32s:
        """Numbers that sort as the first words do."""
        return np.ascontiguousarray(self.rows["word"])

    @cached_property
    def leads(self) -> Int32s:
        taken = np.bitwise_count(self._captures) + np.bitwise_count(
            self._captures & self._state.theirs
        )
        return taken.astype(np.int32) + self._state.lead

    @cached_property
    def values(self) -> Floats:
        """The classic evaluation."""
        return self._classic(self._captures)

    @cached_property
    def chances(self) -> Floats:
        chances = np.where(self.safe, chance_of(self._tuned(self._captures)), 0)
        chances[self.wins] = 1
        for index in self._studied():
            chances[index] = self.move(index).chance
        return chances

    @cached_property
    def outlooks(self) -> Floats:
        """Numbers that sort quick losses, slow losses, open moves by depth, slow and quick wins."""
        outlooks = np.array([_outlook(_FORCED.get(v), 1) for v in VERDICTS])[self.rows["verdict"]]
        for index in self._studied():
            move = self.move(index)
            outlooks[index] = _outlook(move.forced, move.depth)
        return outlooks

    @cached_property
    def safe(self) -> Bools:
        return self.rows["verdict"] >= SAVED

    @cached_property
    def wins(self) -> Bools:
        return self.rows["verdict"] == WINS

    @cached_property
    def _captures(self) -> Int32s:
        return np.ascontiguousarray(self.rows["captured"])

    def _studied(self) -> list[int]:
        return np.flatnonzero(np.isin(self._captures, list(self.insights))).tolist()

    def _classic(self, captures: Int32s) -> Floats:
        table, unit = self.ranker.classic
        return self._scores(table, captures) / unit

    def _tuned(self, captures: Int32s) -> Floats:
        return self._scores(self.ranker.tuned, captures)

    def _scores(self, table: Int64s, captures: Int32s) -> Floats:
        scores = np.empty(len(captures))
        score_each(table, self._state.mine, self._state.theirs, captures, scores)
        return scores

    def _spell(self, words: list[int]) -> _Words:
        return tuple(map(self.ranker.spelled, words))
