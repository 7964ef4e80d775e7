"""Runs every Letterpress kernel once, so that it is compiled and cached."""

from wordbot.engine.letterpress.position import Position
from wordbot.engine.letterpress.search import solve
from wordbot.engine.words.word_list import WordList


def instant(words: WordList) -> None:
    """The look-ahead runs on the same kernels, so there is no deep stage."""
    moves = solve(Position("ABCDEFGHIJKLMNOPQRSTUVWXY"), words, top=1)
    moves.containing("A")
    moves.ranker.can_win(moves.ranker.root)
    list(moves)
