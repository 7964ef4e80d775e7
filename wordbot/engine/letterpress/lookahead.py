"""A selective alpha-beta search: at each turn, only the moves that look best are followed.

Its scores guide play and prove nothing; `proof.py` does that.
"""

from wordbot.engine.arrays import Array
from wordbot.engine.control import Control
from wordbot.engine.letterpress.ranker import Ranker, State
from wordbot.engine.letterpress.ranking import FINAL_GRADE, MAX_SCORE, NO_GRADE, Query

WON = FINAL_GRADE
"""The score of a win, less the plies from the root to its last move."""

_SLACK = 2
"""Moves that capture more than this many tiles fewer than another are seldom best."""
_FEW_NEUTRAL = 7
"""With no more neutral tiles than this, it is often right to leave one."""
_REMEMBERED = 100_000


class Lookahead:
    """Searches states of one board, and remembers which move was best in each to try it first."""

    def __init__(self, ranker: Ranker, control: Control, width: int = 8) -> None:
        """It follows `width` moves at each turn."""
        self._width = width
        self._ranker = ranker
        self._control = control
        self._favourites: dict[int, int] = {}

    def search(self, state: State, depth: int, low: int, high: int) -> tuple[int, Array | None]:
        """The mover's score `depth` plies on, held within the bounds, and the ROW that earns it.

        The answer means nothing if the control has stopped.
        """
        rows = self._candidates(state, depth, low, high)
        plies = len(state.line)
        if not len(rows):
            return (low if depth == 1 else max(low, min(-MAX_SCORE, high))), None
        moves = rows.tolist()
        _, _, grade, _ = moves[0]
        if depth == 1 or abs(grade) > MAX_SCORE:
            if abs(grade) > MAX_SCORE:
                grade = WON - plies - 1 if grade > 0 else plies + 2 - WON
            return max(low, min(grade, high)), rows[:1].copy()

        key, best = hash(state), None
        favourite = self._favourites.get(key, 0)
        for index in sorted(range(len(moves)), key=lambda index: index != favourite):
            captured, word, grade, _ = moves[index]
            if grade < -MAX_SCORE or low >= high or self._control.stopped:
                break
            score = -self.search(state.play(captured, word), depth - 1, -high, -low)[0]
            if score > low:
                low, best = score, index
        if best is None:
            return low, None
        if len(self._favourites) < _REMEMBERED:
            self._favourites[key] = best
        return low, rows[best : best + 1].copy()

    def _candidates(self, state: State, depth: int, low: int, high: int) -> Array:
        neutral = state.neutral
        optional = neutral if neutral.bit_count() <= _FEW_NEUTRAL else 0
        if depth > 1:
            query = Query(self._width, -NO_GRADE, MAX_SCORE + 1, _SLACK, optional)
        else:
            floor = -NO_GRADE if low < -MAX_SCORE else min(low, MAX_SCORE)
            query = Query(1, floor, max(-MAX_SCORE, min(high, MAX_SCORE + 1)), _SLACK, optional)
        return self._ranker.rank(state, query, self._control)
