"""An endgame's moves, as `think` reports them."""

from collections.abc import Sequence
from dataclasses import replace

from wordbot.engine.arrays import Record
from wordbot.engine.scrabble import checker
from wordbot.engine.scrabble.endgame.solver import Verdict
from wordbot.engine.scrabble.generator.encoding import action_of
from wordbot.engine.scrabble.move import PASS, Action, Play
from wordbot.engine.scrabble.move_list import Moves, Rating
from wordbot.engine.scrabble.position import Position


class EndgameResults(Moves):
    """Every play and the pass: the best, then any runners-up with spreads, then the rest."""

    def __init__(self, moves: Moves, verdicts: Sequence[Verdict]) -> None:
        """`verdicts` are for the leading moves, in order; there is at least one."""
        self._verdicts = tuple(verdicts)
        self.spread = verdicts[0].value
        """The mover's gain on the opponent from here to the end, the racks' values included."""
        self.margin = moves.position.scores[0] - moves.position.scores[1] + self.spread
        """The mover's lead at the end."""
        self.proven = verdicts[0].proven
        """Whether the first move is certainly best and `spread` exact. Else both are estimates."""
        firsts = [moves.find(actions_of(moves.position, v.line[:1])[0]) for v in verdicts]
        indexes = [index for index in firsts if index is not None]
        ranked = moves.rated(indexes, [Rating(spread=verdict.value) for verdict in verdicts])
        super().__init__(ranked.position, ranked.plays, ranked._worth, ranked.ratings)

    def is_exact(self, index: int) -> bool:
        """Whether this move's spread is proven."""
        return index < len(self._verdicts) and self._verdicts[index].proven

    def line(self, index: int) -> tuple[Action, ...]:
        """This move and, if it has a spread, the best play for both sides to the end."""
        if index >= len(self._verdicts):
            return (self[index].action,)
        return actions_of(self.position, self._verdicts[index].line)


def actions_of(position: Position, line: Sequence[Record]) -> tuple[Action, ...]:
    """The actions that a line of the kernels' PLAYs stands for."""
    actions: list[Action] = []
    for play in line:
        tiles, _, square, length, kept = play.item()
        action = action_of(position, tiles, square, length, kept) if length else PASS
        if isinstance(action, Play):
            position = replace(position, board=checker.score(position, action).board)
        actions.append(action)
    return tuple(actions)
