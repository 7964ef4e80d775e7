"""The instant answer: every Letterpress move, ranked."""

from wordbot.engine.control import Control
from wordbot.engine.errors import InputError
from wordbot.engine.letterpress.move import RANKS, Rank
from wordbot.engine.letterpress.position import Position
from wordbot.engine.letterpress.ranker import Ranker
from wordbot.engine.letterpress.ranking import EVERY_MOVE, Query
from wordbot.engine.letterpress.results import Moves
from wordbot.engine.words.word_list import WordList


def solve(
    position: Position,
    words: WordList,
    rank: Rank = "best",
    *,
    top: int | None = None,
    control: Control | None = None,
) -> Moves:
    """A move for each board that the mover can leave, with exact safety, unless the game is over.

    `best` puts wins first, unsafe moves last, and the rest in the order of the tuned evaluation;
    `classic` sorts by the classic value alone. With `top`, the result is the start of the full
    list, and memory is bounded by it. A search that `control` stops returns what it has seen.
    Raises InputError if letters are missing.
    """
    if rank not in RANKS:
        raise InputError(f"moves are ranked by {' or '.join(RANKS)}, not {rank!r}")
    if top is not None and top < 1:
        raise InputError("the number of moves must be at least 1")
    ranker = Ranker(position, words)
    query = Query(limit=min(top or EVERY_MOVE, EVERY_MOVE), by_verdict=rank == "best")
    rows = ranker.rank(ranker.root, query, control)
    return Moves(ranker, rows[:0] if position.is_over else rows)
