"""Puts one question at a time to the search kernel, on any number of threads."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from wordbot.engine.arrays import Bytes, Int64s, Record
from wordbot.engine.control import Control
from wordbot.engine.errors import InputError
from wordbot.engine.scrabble.endgame import alpha_beta
from wordbot.engine.scrabble.endgame.alpha_beta import ANSWERED, FULL, SEARCH, Shared
from wordbot.engine.scrabble.endgame.lanes import forget, new_lanes
from wordbot.engine.scrabble.endgame.ordering import WEIGHTS
from wordbot.engine.scrabble.endgame.pruning import pruned_gaddag
from wordbot.engine.scrabble.endgame.racks import opponent_rack
from wordbot.engine.scrabble.endgame.table import new_table
from wordbot.engine.scrabble.generator import encoding
from wordbot.engine.scrabble.generator.play import PLAY
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import MAX_SCORELESS_TURNS
from wordbot.engine.words.graphs import gaddag
from wordbot.engine.words.word_list import WordList

PRUNE_AFTER = 100_000
"""Nodes. A shorter search would not win back the time that pruning the word list takes."""
USUAL_PLAYS = 1 << 19
MOST_PLAYS = 1 << 23
"""How many plays a thread remembers, at first and if one line of the search needs more."""

_MOST_TABLE_BITS = 21  # 32 MB
_BUSY_SLOTS = 1 << 12
_SOLO_NODES = 2_000
_TEAM_NODES = 40_000
_CRAMPED_NODES = 100


class Question(NamedTuple):
    """Does whoever is to move after a line of PLAYs gain at least `target`?"""

    line: Sequence[Record]
    target: int
    depth: int
    barred: Sequence[Record] = ()
    """First moves to leave out."""


class Answer(NamedTuple):
    value: int
    """A lower bound if it reaches the target, and otherwise an upper bound."""
    play: Record
    """The move that has this bound."""
    proven: bool


class Team:
    """The threads that search one endgame. With one, equal questions get equal answers.

    Raises InputError if the position has an `obstacle`.
    """

    def __init__(self, position: Position, words: WordList, control: Control) -> None:
        position = replace(position, opponent_rack=opponent_rack(position))
        self._position, self._words, self._control = position, words, control
        self._gaddag, self._pruned = gaddag(words), False
        self._workers = [_Worker(position, self._gaddag)]
        tiles = len(position.rack + position.opponent_rack)
        table = new_table(1 << min(_MOST_TABLE_BITS, 6 + 2 * tiles))
        flags: Bytes = np.zeros(2, np.uint8)
        self._shared = Shared(table, np.zeros(_BUSY_SLOTS, np.int64), flags[:1], flags[1:])

    @property
    def nodes(self) -> int:
        return sum(int(worker.search["nodes"]) for worker in self._workers)

    def heed_stop(self) -> None:
        """From now on, a stopped `control` halts the kernels, and no answer comes."""
        self._shared = self._shared._replace(stop=self._control.flag)

    def answer(self, question: Question) -> Generator[None, None, Answer | None]:
        """Works in short slices, and yields between them. Returns None if the game is over."""
        first = self._workers[0]
        if not first.ask(question, self._shared):
            return None
        while (answer := first.run(self._gaddag, self._shared, _SOLO_NODES)) is None:
            yield
            self._prune_when_due()
            if self._control.threads > 1:  # it is no trifle, so the others are worth starting
                return (yield from self._answer_together(question))
        return answer

    def _answer_together(self, question: Question) -> Generator[None, None, Answer]:
        while len(self._workers) < self._control.threads:
            self._workers.append(_Worker(self._position, self._gaddag))
        for worker in self._workers[1:]:
            worker.ask(question, self._shared)
        while True:
            answers = list(self._control.map(self._run_slice, self._workers))
            self._shared.pause[0] = 0
            if answer := next(filter(None, answers), None):
                self._shared.busy.fill(0)
                return answer
            yield
            self._prune_when_due()

    def _run_slice(self, worker: _Worker) -> Answer | None:
        try:
            return worker.run(self._gaddag, self._shared, _TEAM_NODES)
        finally:
            self._shared.pause[0] = 1

    def _prune_when_due(self) -> None:
        if not self._pruned and self.nodes >= PRUNE_AFTER:
            pruned = pruned_gaddag(self._position, self._words, self._shared.stop)
            self._gaddag, self._pruned = self._gaddag if pruned is None else pruned, True


class _Worker:
    """One thread's search, and the plays that it remembers."""

    def __init__(self, position: Position, graph: Int64s) -> None:
        self._setup, self.search = encoding.setup_of(position.rules), encoding.new_record(SEARCH)
        self._lanes, self._queue = new_lanes(USUAL_PLAYS), np.empty(USUAL_PLAYS, np.int64)
        self._question, self._emptied_at = Question((), 0, 0), 0
        opponent = np.frombuffer(bytearray(encoding.rack_codes(position.opponent_rack)), np.uint8)
        alpha_beta.begin(self.search, self._setup, graph, encoding.tiles_of(position), opponent)
        root = self.search["stack"][0]
        root["scoreless"] = min(position.scoreless_turns, MAX_SCORELESS_TURNS)
        root["last"] = position.last_turn and self._setup["last_turns"]
        self.search["desk"]["weights"] = WEIGHTS

    def ask(self, question: Question, shared: Shared) -> bool:
        """False if the game is over after the question's line."""
        self._question = question
        line, barred = np.fromiter(question.line, PLAY), np.fromiter(question.barred, PLAY)
        given = shared.table, line, barred, question.target, question.depth
        return alpha_beta.ask(self.search, self._setup, *given)

    def run(self, graph: Int64s, shared: Shared, nodes: int) -> Answer | None:
        """The answer, if this many more nodes reach it."""
        search = self.search
        status = alpha_beta.run(search, self._setup, graph, self._lanes, self._queue, shared, nodes)
        if status == FULL:
            self._make_room()
            self.ask(self._question, shared)  # the table leads straight back to where it was
        if status != ANSWERED:
            return None
        node = search["stack"][search["base"]]
        return Answer(int(node["value"]), node["best"].copy(), bool(node["proven"]))

    def _make_room(self) -> None:
        nodes, room = int(self.search["nodes"]), len(self._queue)
        cramped, self._emptied_at = nodes - self._emptied_at < _CRAMPED_NODES, nodes
        if not cramped:
            forget(self._lanes)
        elif room < MOST_PLAYS:
            self._lanes, self._queue = new_lanes(4 * room), np.empty(4 * room, np.int64)
        else:
            raise InputError("this endgame has too many plays to search")
