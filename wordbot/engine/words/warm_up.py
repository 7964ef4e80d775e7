"""Compiles the finder's kernels ahead of their first use."""

from wordbot.engine.words import finder
from wordbot.engine.words.word_list import WordList


def instant(words: WordList) -> None:
    finder.matching("W?RD*", words)
    finder.within("WORD?", words).blank_keys()
