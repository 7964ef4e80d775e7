"""Rates the leading moves by rollouts, and spends them on those that may still be best."""

import threading

import numpy as np

from wordbot.engine.arrays import Array, Floats, Record
from wordbot.engine.control import Control
from wordbot.engine.scrabble.generator import encoding, rollouts
from wordbot.engine.scrabble.generator.desk import DESK
from wordbot.engine.scrabble.generator.self_play import GAME, MIND
from wordbot.engine.scrabble.generator.word_map import lexicon
from wordbot.engine.scrabble.leaves import leaves_of, win_model_of
from wordbot.engine.scrabble.move_list import Moves, Rating
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.search import solve
from wordbot.engine.words.word_list import WordList

PLIES = 2
POINT_UTILITY = 1e-4
"""What a point of spread adds to a win chance when moves are compared. It decides among moves that
are all but sure to win, or to lose."""
_Z_95 = 1.96


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.mind, self.games = encoding.new_record(MIND), np.empty(2, GAME)


_scratch = _Scratch()


class Rollouts:
    """Plays moves out from one position. Any number of threads may share it."""

    def __init__(
        self, position: Position, words: WordList, seed: int, leaves: Record | None = None
    ) -> None:
        rules = position.rules
        setup, tables = encoding.setup_of(rules), lexicon(words)
        leaves = leaves_of(rules) if leaves is None else leaves
        known = np.frombuffer(bytearray(encoding.rack_codes(position.opponent_rack)), np.uint8)
        game, desk = encoding.new_record(GAME), encoding.new_record(DESK)
        rollouts.resume(game, desk, setup, leaves, tables, encoding.tiles_of(position), known)
        game["scores"], game["scoreless_turns"] = position.scores, position.scoreless_turns
        game["bagless_turns"] = position.last_turn and not desk["bag"]
        self._given = game, setup, leaves, win_model_of(rules), tables
        self._seed = seed % (1 << 63)

    def outcomes(self, play: Record, numbers: range, control: Control, plies: int = PLIES) -> Array:
        """The OUTCOME of each of these rollouts of a PLAY; fewer if `control` stops."""
        outcomes = np.empty(len(numbers), rollouts.OUTCOME)
        task = play, plies, self._seed, numbers.start, outcomes, control.flag
        arguments = _scratch.mind, _scratch.games, *self._given, *task
        return outcomes[: rollouts.roll_out(*arguments)]


class Simulation:
    """The rollouts so far. Equal calls give equal results on any number of threads.

    The candidates are the best moves by equity, and the top scorer. The *contenders* are those
    still being rolled out. They have all had the same deals, and each of the others has had the
    first of those, so moves are compared deal by deal.
    """

    def __init__(
        self, position: Position, words: WordList, candidates: int = 10, seed: int = 0
    ) -> None:
        self.by_equity = self._moves = solve(position, words, "equity")
        if 1 < candidates < len(self._moves) and self._moves.scores.argmax() >= candidates:
            order = [*range(candidates - 1), int(self._moves.scores.argmax())]
            self._moves = self._moves.rated(order, ())
        self._rollouts = Rollouts(position, words, seed)
        self.contenders = list(range(min(candidates, len(self._moves))))
        self._outcomes = [np.empty(0, rollouts.OUTCOME) for _ in self.contenders]
        self.deals = 0
        """How many rollouts each contender has had."""

    @property
    def total(self) -> int:
        """How many rollouts there have been."""
        return sum(map(len, self._outcomes))

    def roll(self, count: int, control: Control | None = None) -> None:
        """Roll each contender out `count` more times, or not at all if `control` stops first."""
        control = control or Control(threads=1)
        # Each thread takes a share of the deals, so that all finish together.
        edges = [self.deals + count * at // control.threads for at in range(control.threads + 1)]
        plays = self._moves.plays

        def roll_share(share: int) -> list[Array]:
            numbers = range(edges[share], edges[share + 1])
            return [self._rollouts.outcomes(plays[i], numbers, control) for i in self.contenders]

        shares = list(control.map(roll_share, range(control.threads)))
        if not control.stopped:
            for index, *fresh in zip(self.contenders, *shares, strict=True):
                self._outcomes[index] = np.concatenate([self._outcomes[index], *fresh])
            self.deals += count

    def prune(self, doubt: float, margin: float) -> None:
        """Drop each contender that would not lead by `margin` if `doubt` standard errors better."""
        leader = self._leader()
        lead = _utility(self._outcomes[leader])
        gaps = {index: _utility(self._outcomes[index]) - lead for index in self.contenders}
        self.contenders = [
            index
            for index, gap in gaps.items()
            if index == leader or gap.mean() + doubt * _standard_error(gap) > margin
        ]

    def moves(self) -> Moves:
        """Every move: the candidates best first and rated, and then the rest by equity."""
        if not (self.deals and self.contenders):
            return self.by_equity
        leader = self._outcomes[self._leader()]
        ratings = [_rating(outcomes, leader) for outcomes in self._outcomes]
        order = sorted(range(len(ratings)), key=lambda index: -_merit(ratings[index]))
        return self._moves.rated(order, [ratings[index] for index in order])

    def _leader(self) -> int:
        return max(self.contenders, key=lambda index: _utility(self._outcomes[index]).mean())


def _rating(outcomes: Array, leader: Array) -> Rating:
    """A move that was dropped early is relieved of the luck of its deals, as the leader felt it."""
    figures: list[float] = []
    for name in "win", "spread":
        luck = leader[name][: len(outcomes)].mean() - leader[name].mean()
        figures += outcomes[name].mean() - luck, _Z_95 * _standard_error(outcomes[name])
    win, *others = map(float, figures)
    return Rating(min(max(win, 0.0), 1.0), *others)


def _utility(outcomes: Array) -> Floats:
    return outcomes["win"] + POINT_UTILITY * outcomes["spread"]


def _merit(rating: Rating) -> float:
    return (rating.win_chance or 0) + POINT_UTILITY * (rating.spread or 0)


def _standard_error(samples: Floats) -> float:
    return samples.std() / max(1, len(samples) - 1) ** 0.5
