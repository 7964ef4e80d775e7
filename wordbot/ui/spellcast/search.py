"""SpellCast's table."""

from collections.abc import Iterator

from wordbot.engine.control import Control
from wordbot.engine.spellcast.move import Move
from wordbot.engine.spellcast.position import Position
from wordbot.engine.words.word_list import WordList
from wordbot.ui.results.answer import QUICK_ROWS, Answer, Column


def _swaps(move: Move) -> str:
    return " ".join(letter for _, _, letter in move.swaps)


_POINTS = (
    Column("Word", lambda move: move.word, lambda moves: moves.word_ids, word=True),
    Column(
        "Points", lambda move: str(move.score), lambda moves: moves.scores, "9999", numeric=True
    ),
    Column("Letters", lambda move: str(len(move.word)), lambda m: m.lengths, "99", numeric=True),
    Column("Swaps", _swaps, lambda m: m.swaps, "W W W", numeric=True, tip="The letters swapped in"),
    Column("Gems", lambda m: f"+{m.gems}" * bool(m.gems), lambda m: m.gems, "+99", numeric=True),
)
_WORTH = Column(
    "Worth",
    lambda move: f"{move.value:.1f}",
    lambda moves: moves.values,
    "9999.9",
    numeric=True,
    tip="The points, plus what the gems earned and spent are worth over the rounds left",
)


def answers(
    position: Position, planned: bool, words: WordList, control: Control
) -> Iterator[Answer]:
    """With swaps, the best few words come first, since all of them take a moment."""
    from wordbot.engine.spellcast import planning
    from wordbot.engine.spellcast.search import solve

    worth = planning.gem_worth(position) if planned else planning.WORTHLESS
    columns = (*_POINTS, _WORTH) if planned else _POINTS
    for top in (QUICK_ROWS, None) if position.swaps else (None,):
        moves = solve(position, words, position.swaps, top=top, control=control, worth=worth)
        summary = planning.advise(moves).summary if planned else ""
        yield Answer(moves, columns, summary, partial=top is not None)
