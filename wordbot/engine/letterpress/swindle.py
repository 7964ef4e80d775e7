"""Hope for a lost position: most opponents take what looks biggest, and that can be foreseen."""

from wordbot.engine.control import Control
from wordbot.engine.letterpress.ranker import Ranker, State
from wordbot.engine.letterpress.ranking import Query

_GREEDY = Query(limit=1, by_verdict=False)
_TUNED = Query(limit=1, slack=3)
_ROUNDS = 12


def beats_greed(ranker: Ranker, state: State, control: Control) -> bool:
    """Whether the mover soon loses by always taking the best classic value against tuned play."""
    for turn in range(2 * _ROUNDS):
        is_greedy = turn % 2 == 0
        rows = ranker.rank(state, _GREEDY if is_greedy else _TUNED, control)
        if control.stopped or not len(rows):
            break
        captured, word, _, _ = rows.item(0)
        state = state.play(captured, word)
        if not state.neutral:
            return (state.lead > 0) == is_greedy
    return False
