"""Why the best move by equity is the best, in one plain sentence."""

import numpy as np

from wordbot.engine.scrabble.move import PASS, Exchange, Move
from wordbot.engine.scrabble.move_list import Moves
from wordbot.engine.scrabble.rules import Ending


def explain(moves: Moves) -> str:
    """Sets the best move by equity against the top scorer. It is empty if there are no moves."""
    if not moves:
        return ""
    best, position = moves[int(moves.equities.argmax())], moves.position
    if not moves.lengths.any():
        advice = "pass" if best.action == PASS else f"exchange and keep {_kept(best)}"
        return f"No word can be played, so {advice}."
    top_scorers = (moves.scores == moves.scores.max()) & (moves.lengths > 0)
    top = moves[int(np.where(top_scorers, moves.equities, -np.inf).argmax())]
    bag_is_empty = not position.bag_size()
    if bag_is_empty and position.rules.ending is Ending.LAST_TURNS:
        return "It scores the most, and tiles left over cost nothing."
    if bag_is_empty and not best.leave:
        bonus = _points(best.equity - best.score)
        return f"It goes out, which ends the game and gains {bonus} from the other rack."
    if best.score == top.score and not isinstance(best.action, Exchange):
        if not best.leave:
            return "It scores the most, and uses the whole rack."
        return f"It scores the most and keeps {best.leave}; no better leave is worth its cost."
    gain = (best.equity - best.score) - (top.equity - top.score)
    cost = f"It scores {top.score - best.score} less than {top.play}"
    if isinstance(best.action, Exchange):
        cost = f"It gives up the {_points(top.score)} of {top.play}"
    better = f"is worth {gain:.1f} more than keeping {_kept(top)}"
    return f"{cost}, but {f'keeping {best.leave}' if best.leave else 'a fresh rack'} {better}."


def _kept(move: Move) -> str:
    return move.leave or "nothing"


def _points(points: float) -> str:
    return f"{points:.0f} point{'' if points == 1 else 's'}"
