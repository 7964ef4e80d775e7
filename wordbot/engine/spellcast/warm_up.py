"""Compiles the kernels and builds the indexes ahead of their first use."""

from wordbot.engine.spellcast.position import Position, Tile
from wordbot.engine.spellcast.search import solve
from wordbot.engine.words.word_list import WordList


def instant(words: WordList) -> None:
    position = Position(tuple(map(Tile, "WORD")), width=2)
    for swaps in 0, 1:
        solve(position, words, swaps)
    solve(position, words.edited(added=["WORDBOT"]))
