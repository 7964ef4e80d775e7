"""Iterative deepening: from yes-or-no questions to the best move, its value and its line."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass

from wordbot.engine.arrays import Record
from wordbot.engine.scrabble.endgame.nodes import INFINITY
from wordbot.engine.scrabble.endgame.table import PROVEN
from wordbot.engine.scrabble.endgame.team import Answer, Question, Team

DEPTHS = (*range(0, 24, 3), PROVEN)


@dataclass(frozen=True, slots=True)
class Verdict:
    """The best move that a search to some depth found."""

    value: int
    line: tuple[Record, ...]
    """PLAYs to the end of the game, from that move on."""
    proven: bool
    """Then the value is exact, and the line is best for both sides."""


def deepen(team: Team, better: Sequence[Verdict] = ()) -> Iterator[Verdict | None]:
    """Ever better verdicts until one is proven, with a None after each slice of work.

    `better` are the proven best moves, in order, which leaves the search the next best.
    """
    barred = [verdict.line[0] for verdict in better]
    ceiling = better[-1].value if better else INFINITY
    floor: Answer | None = None  # both of these are proven
    guess, favourite = better[-1].value if better else 0, None
    for depth in DEPTHS:
        reached, high, step = floor, ceiling, 0
        # Narrow the bounds at this depth until they meet, with ever longer steps from the guess.
        while reached is None or reached.value < high:
            target = min(guess if reached is None else max(guess, reached.value + 1), high)
            answer = yield from team.answer(Question((), target, depth, barred))
            assert answer is not None
            if answer.value >= target:
                reached, floor = answer, answer if answer.proven else floor
                guess = answer.value + step
                if favourite is not None and answer.play != favourite:  # tried first, and failed
                    yield Verdict(answer.value, (yield from _line(team, answer, 0, barred)), False)
                favourite = answer.play
            else:
                high, ceiling = answer.value, answer.value if answer.proven else ceiling
                guess = answer.value - step
            step += 1
            if reached and high < INFINITY and not reached.value < guess <= high:
                guess = (reached.value + high + 1) // 2
        if floor and floor.value == ceiling:
            yield Verdict(ceiling, (yield from _line(team, floor, PROVEN, barred)), True)
            return
        guess = min(reached.value, ceiling)
        yield Verdict(guess, (yield from _line(team, reached, 0, barred)), False)


def _line(
    team: Team, first: Answer, depth: int, barred: Sequence[Record]
) -> Generator[None, None, tuple[Record, ...]]:
    """Follow a move with each side's way to get what the value leaves it. The table knows most."""
    line, value = [first.play], first.value
    while True:
        value = int(line[-1]["score"]) - value
        if (answer := (yield from team.answer(Question(line, value, depth, barred)))) is None:
            return tuple(line)
        line.append(answer.play)
