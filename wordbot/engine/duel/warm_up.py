"""Compiles the kernels ahead of their first use."""

from wordbot.engine.duel.formats import parse_letters
from wordbot.engine.duel.search import solve
from wordbot.engine.words.word_list import WordList


def instant(words: WordList) -> None:
    solve(parse_letters("WORD"), words)
