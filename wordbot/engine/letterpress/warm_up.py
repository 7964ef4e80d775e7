"""Runs every Letterpress kernel once, so that it is compiled and cached."""

from wordbot.engine.letterpress.position import Position
from wordbot.engine.letterpress.search import solve
from wordbot.engine.words.word_list import WordList

_BOARD = Position("ABCDEFGHIJKLMNOPQRSTUVWXY")


def instant(words: WordList) -> None:
    """The look-ahead runs on the same kernels, so there is no deep stage."""
    moves = solve(_BOARD, WordList.from_words(["CAB"]))
    moves.containing(moves[0].word)
    moves.ranker.can_win(moves.ranker.root)
    solve(_BOARD, words, top=1)
