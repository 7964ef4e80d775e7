"""Proofs of forced wins.

The winner may try only its most promising moves, so a proof can be missed. The loser tries every
board with every word, and passing, so a proof is never wrong.
"""

import itertools
from collections.abc import Iterator

from wordbot.engine.arrays import Array
from wordbot.engine.control import Control
from wordbot.engine.letterpress.ranker import Ranker, State
from wordbot.engine.letterpress.ranking import EVERY_MOVE, MAX_SCORE, Query

_SAFE = Query(floor=-MAX_SCORE - 1)
_ANY_SAFE = _SAFE._replace(limit=1, enough=-MAX_SCORE)
_ANY_OBVIOUS_SAFE = _ANY_SAFE._replace(optional=0)
_MOST_DEFENCES = 5_000


class _UnfinishedError(Exception):
    """The effort ran out, or the control stopped."""


class Prover:
    """Answers False for anything that it cannot prove within `effort` move lists in all."""

    def __init__(self, ranker: Ranker, control: Control, effort: int, width: int) -> None:
        """The winner tries `width` boards at each turn, and as many words for each."""
        self._ranker = ranker
        self._control = control
        self._effort = effort
        self._width = min(width, EVERY_MOVE)

    def wins(self, state: State, turns: int) -> bool:
        """Whether the mover can force a win within so many of their own turns."""
        try:
            return self._wins(state, turns)
        except _UnfinishedError:
            return False

    def loses(self, state: State, turns: int) -> bool:
        """Whether, whatever the mover does, the opponent wins within so many of their turns."""
        try:
            return self._loses(state, turns)
        except _UnfinishedError:
            return False

    def _wins(self, state: State, turns: int) -> bool:
        if self._ranker.can_win(state) or (state.after_pass and state.lead > 0):
            return True
        if turns == 1:
            return False
        attacks = self._sequels(
            state, self._rank(state, _SAFE._replace(limit=self._width)), self._width
        )
        passes = [] if state.after_pass else [state.pass_turn()]
        return any(self._loses(after, turns - 1) for after in itertools.chain(attacks, passes))

    def _loses(self, state: State, turns: int) -> bool:
        if self._ranker.can_win(state):
            return False
        if not (state.lead < 0 if state.after_pass else self._wins(state.pass_turn(), turns)):
            return False
        if turns == 1:
            return not any(len(self._rank(state, q)) for q in (_ANY_OBVIOUS_SAFE, _ANY_SAFE))
        rows = self._rank(state, _SAFE._replace(limit=_MOST_DEFENCES))
        if len(rows) == _MOST_DEFENCES:
            raise _UnfinishedError
        return all(self._wins(after, turns) for after in self._sequels(state, rows, None))

    def _sequels(self, state: State, rows: Array, words: int | None) -> Iterator[State]:
        """The state after each row's word, and then after each row's other words."""
        moves = rows[["captured", "word"]].tolist()
        yield from itertools.starmap(state.play, moves)
        for captured, first in moves:
            for word in self._ranker.words_for(state, captured)[:words]:
                self._check()
                if word != first:
                    yield state.play(captured, word)

    def _rank(self, state: State, query: Query) -> Array:
        rows = self._ranker.rank(state, query, self._control)
        self._effort -= 1
        self._check()  # after the kernel, whose list is incomplete if it was stopped
        return rows

    def _check(self) -> None:
        if self._effort < 0 or self._control.stopped:
            raise _UnfinishedError
