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
    floor: Answer | None = None  # the proven bounds
    ceiling, guess = (better[-1].value,) * 2 if better else (INFINITY, 0)
    favourite = None
    for depth in DEPTHS:
        low, high, step = floor, ceiling, 0  # the bounds at this depth, narrowed until they meet
        while low is None or low.value < high:
            target = _target(guess, low.value if low else -INFINITY, high, step)
            answer = yield from team.answer(Question((), target, depth, barred))
            assert answer is not None
            if answer.value < target:
                high, guess = answer.value, answer.value - step
                ceiling = high if answer.proven else ceiling
            else:
                low, guess = answer, answer.value + step
                floor = low if answer.proven else floor
                if favourite is not None and low.play != favourite:  # it went first, and failed
                    yield Verdict(low.value, (yield from _line(team, low, 0, barred)), False)
                favourite = low.play
            step += 1
        if floor and floor.value == ceiling:
            yield Verdict(ceiling, (yield from _line(team, floor, PROVEN, barred)), True)
            return
        guess = min(low.value, ceiling)
        yield Verdict(guess, (yield from _line(team, low, 0, barred)), False)


def _target(guess: int, low: int, high: int, step: int) -> int:
    """A target in low+1..high: near the guess, or halfway once long steps have overshot."""
    if step > 1 and low > -INFINITY and high < INFINITY and not low < guess <= high:
        return (low + high + 1) // 2
    return min(max(guess, low + 1), high)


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
