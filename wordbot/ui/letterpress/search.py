"""What the Letterpress page runs on the worker: the table, and the engine's turn."""

import threading
import time
from collections.abc import Iterator

from wordbot.engine.control import Control
from wordbot.engine.letterpress.levels import Level
from wordbot.engine.letterpress.move import Move, Rank
from wordbot.engine.letterpress.position import Position
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists
from wordbot.ui import theme
from wordbot.ui.results.answer import QUICK_ROWS, Answer, Column
from wordbot.ui.theme import Colour

MAX_ROWS = 1_000_000
TURN_SECONDS = 0.5
"""The engine takes at least this long, so that the user sees their own move first."""

_OTHER_WORDS = 30
_PAINT_SECONDS = 0.015
"""A rest after each report, or the look-ahead's Python would fight the painting for the GIL."""


def _other_words(move: Move) -> str:
    shown = [f"({word})" if word in move.risky else word for word in move.words[1:_OTHER_WORDS]]
    return " ".join(shown) + " …" * (len(move.words) > _OTHER_WORDS)


def _outlook(move: Move) -> str:
    if move.forced == -1:
        return "⚠ unsafe"
    return move.outcome or (f"{move.depth} plies" if move.depth > 1 else "")


def _outlook_ink(move: Move) -> Colour:
    return theme.MUTED if move.forced is None else theme.GOOD if move.forced > 0 else theme.BAD


_COLUMNS = (
    Column("Word", lambda move: move.word, lambda moves: moves.word_keys, word=True),
    Column(
        "Or",
        _other_words,
        lambda moves: moves.word_keys,
        ink=lambda _move: theme.MUTED,
        tip="Other words that give the same board. One in brackets lets the opponent win at once.",
    ),
    Column(
        "Lead",
        lambda move: f"{move.lead:+}",
        lambda moves: moves.leads,
        "+25",
        numeric=True,
        tip="The mover's tiles less the opponent's, after the move",
    ),
    Column(
        "Value",
        lambda move: f"{move.value:.1f}",
        lambda moves: moves.values,
        "-99.9",
        numeric=True,
        tip="The classic evaluation: vowels count double, locks treble, and repeated letters less",
    ),
    Column(
        "Chance",
        lambda move: move.chance_text,
        lambda moves: moves.chances,
        "100%",
        numeric=True,
        tip="The estimated chance of winning between strong players",
    ),
    Column(
        "Outlook",
        _outlook,
        lambda moves: moves.outlooks,
        "⚠ loses in 2",
        numeric=True,
        ink=_outlook_ink,
        tip="A proven win or loss, or how far ahead the chance looks. After an unsafe move the "
        "opponent can win at once.",
    ),
)


def answers(position: Position, rank: Rank, words: WordList, control: Control) -> Iterator[Answer]:
    """The best few moves come first, since a board can have a million."""
    from wordbot.engine.letterpress.search import solve

    moves = solve(position, words, rank, top=QUICK_ROWS, control=control)
    summary = moves.summary if rank == "best" else "In order of the classic value alone."
    if len(moves) == QUICK_ROWS:
        yield Answer(moves, _COLUMNS, summary, partial=True)
        moves = solve(position, words, rank, top=MAX_ROWS, control=control)
    yield Answer(moves, _COLUMNS, summary + _cut(len(moves)))


def deep_answers(position: Position, words: WordList, control: Control) -> Iterator[Answer]:
    from wordbot.engine.letterpress.thinking import think

    for thought in think(position, words, control, top=MAX_ROWS):
        summary = thought.summary + _cut(len(thought.results))
        control.pause(_PAINT_SECONDS)
        yield Answer(thought.results, _COLUMNS, summary, progress=thought.progress)


def _cut(count: int) -> str:
    return f" Only the best {MAX_ROWS:,} boards are listed." * (count == MAX_ROWS)


def engine_turn(
    level: Level, position: Position, words: WordList, control: Control
) -> tuple[int, ...]:
    from wordbot.engine.letterpress.players import choose

    clock = threading.Timer(level.seconds, control.stop)
    clock.start()
    taps = choose(level, position, words, word_lists.load("common", family=True), control)
    clock.cancel()
    time.sleep(max(0, TURN_SECONDS - control.elapsed))
    return taps


def fresh_board(words: WordList, _control: Control) -> Position:
    from wordbot.engine.letterpress.players import deal

    return deal(words, time.time_ns())
