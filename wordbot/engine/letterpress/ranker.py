"""One board's words and evaluation, ready to rank the moves of any state that play can reach."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordbot.engine.arrays import Array, Floats, Int32s, Int64s
from wordbot.engine.control import Control
from wordbot.engine.errors import InputError
from wordbot.engine.letterpress.evaluation import classic_table, tuned_table
from wordbot.engine.letterpress.hauls import words_allowing
from wordbot.engine.letterpress.lexicon import NO_WORD, lexicon_of
from wordbot.engine.letterpress.position import Position
from wordbot.engine.letterpress.ranking import Query, rank_moves
from wordbot.engine.letterpress.safety import targets_of, winning_word
from wordbot.engine.letterpress.tiles import BOARD
from wordbot.engine.words.word_list import WordList

_NEVER = np.zeros(1, np.uint8)


class State(NamedTuple):
    """A position within a search, from the mover's side."""

    mine: int
    theirs: int
    line: tuple[int, ...] = ()
    """The lexicon's words that were played since the search began."""
    after_pass: bool = False

    @property
    def neutral(self) -> int:
        return BOARD & ~self.mine & ~self.theirs

    @property
    def lead(self) -> int:
        return self.mine.bit_count() - self.theirs.bit_count()

    def play(self, captured: int, word: int) -> State:
        return State(self.theirs & ~captured, self.mine | captured, (*self.line, word))

    def pass_turn(self) -> State:
        return State(self.theirs, self.mine, self.line, after_pass=True)


class Ranker:
    """The bridge to the kernels. It never changes, so threads may share it.

    Raises InputError if letters are missing.
    """

    def __init__(self, position: Position, words: WordList, weights: Floats | None = None) -> None:
        if not position.is_complete:
            raise InputError(position.problems()[0])
        self.position = position
        self.words = words
        self.lexicon = lexicon_of(position.letters, position.played, words)
        self.root = State(position.mine, position.theirs, (), position.after_pass)
        self._weights = weights

    @cached_property
    def tuned(self) -> Int64s:
        return tuned_table(self.lexicon, self._weights)

    @cached_property
    def classic(self) -> tuple[Int64s, int]:
        return classic_table(self.position.letters)

    def rank(self, state: State, query: Query, control: Control | None = None) -> Array:
        """The state's moves as ROWs, best first; only some of them if the control has stopped."""
        if control:
            control.wait_if_paused()
        table = self.tuned if query.by_verdict else self.classic[0]
        line, flag = _line(state), control.flag if control else _NEVER
        return rank_moves(self.lexicon, table, state.mine, state.theirs, line, query, flag)

    def can_win(self, state: State) -> bool:
        """Whether the mover has a word that wins at once."""
        return winning_word(self.lexicon, state.mine, state.theirs, _line(state), NO_WORD) >= 0

    def words_for(self, state: State, captured: int) -> list[int]:
        """The words that can capture just these tiles, longest first."""
        targets = targets_of(state.mine, state.theirs)
        return words_allowing(self.lexicon, captured, targets, _line(state)).tolist()

    def spelled(self, word: int) -> str:
        return self.words[self.lexicon.ids.item(word)]


def _line(state: State) -> Int32s:
    return np.array(state.line, np.int32)
