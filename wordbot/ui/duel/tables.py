"""The table: ranked words in Solve mode, and the log in Play mode."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from wordbot.engine.arrays import Bools
from wordbot.engine.control import Control
from wordbot.engine.duel.enemies import LADDER
from wordbot.engine.duel.game import Game, Turn
from wordbot.engine.duel.position import Move, Position
from wordbot.engine.results import Results
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists
from wordbot.ui import theme
from wordbot.ui.duel import story
from wordbot.ui.results.answer import Answer, Column


@dataclass(frozen=True, slots=True)
class Counsel:
    """What the worker knows about the hero's turn."""

    words: WordList
    best: Move | None
    hint: Move | None
    """The best everyday word, or failing that the best."""


class Log(Results[Turn]):
    """The latest turn first."""

    def __init__(self, game: Game) -> None:
        self._turns = game.log[::-1]

    def __len__(self) -> int:
        return len(self._turns)

    def move(self, index: int) -> Turn:
        return self._turns[index]

    def containing(self, letters: str) -> Bools:
        return np.array([letters in t.word or letters in t.missed for t in self._turns], np.bool_)


def _each(key: Callable[[Turn], Any]) -> Callable[[Log], Any]:
    return lambda log: np.array([key(turn) for turn in log])


def _who(turn: Turn) -> str:
    return "You" if turn.by_hero else LADDER[turn.level].name


def _missed(turn: Turn) -> str:
    return f"{turn.missed} {turn.missed_damage}" if turn.missed else ""


_WORDS = (
    Column("Word", lambda move: move.word, lambda moves: moves.word_ids, word=True),
    Column("Damage", lambda m: str(m.damage), lambda moves: moves.damages, "9999", numeric=True),
    Column("Letters", lambda m: str(len(m.word)), lambda moves: moves.lengths, "99", numeric=True),
    Column("Special tiles", lambda m: ", ".join(sorted(set(m.effects))), lambda m: -m.specials),
)
_LOG = (
    Column(
        "Who", _who, _each(_who), "Owl Proofreader", ink=lambda t: None if t.by_hero else theme.BAD
    ),
    Column("Word", lambda turn: turn.word or "(shuffle)", _each(lambda t: t.word), word=True),
    Column(
        "Damage",
        lambda turn: str(turn.damage) if turn.word else "",
        _each(lambda turn: turn.damage),
        "999",
        numeric=True,
    ),
    Column("Effects", story.effects, _each(story.effects), "double, poison"),
    Column(
        "Best missed",
        _missed,
        _each(lambda turn: turn.missed_damage),
        ink=lambda _turn: theme.MUTED,
        tip="The hardest-hitting word that your tiles held, and its damage",
    ),
)


def ranked(position: Position, words: WordList, _control: Control) -> Iterator[Answer]:
    from wordbot.engine.duel.search import solve

    yield Answer(solve(position, words), _WORDS)


def logged(game: Game, words: WordList, _control: Control) -> Iterator[Answer]:
    from wordbot.engine.duel.search import solve

    counsel = None
    if game.hero_to_move and not game.over:
        best = next(iter(solve(game.position, words)), None)
        everyday = solve(game.position, _common())
        counsel = Counsel(words, best, next((m for m in everyday if m.word in words), best))
    yield Answer(
        Log(game),
        _LOG,
        story.summary(game),
        extra=counsel,
        empty="Every word played is listed here.",
        counted="played",
    )


def enemy_move(game: Game, _words: WordList, _control: Control) -> Move | None:
    from wordbot.engine.duel.tactics import choose

    return choose(game.enemy, game.position, _common(), game.random("enemy"))


def _common() -> WordList:
    return word_lists.load("common", family=True)
