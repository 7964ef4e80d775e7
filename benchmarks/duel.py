"""The Duel's searches. No peer plays this game."""

from collections.abc import Iterator
from functools import partial
from random import Random

from benchmarks.harness import Row, Run, seconds
from wordbot.engine.duel.deal import deal
from wordbot.engine.duel.enemies import LADDER
from wordbot.engine.duel.formats import parse_letters
from wordbot.engine.duel.position import Position
from wordbot.engine.duel.search import solve
from wordbot.engine.duel.tactics import choose
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists


def solve_all(boards: list[Position], words: WordList) -> None:
    for board in boards:
        solve(board, words)[:10]


def rows(run: Run) -> Iterator[Row]:
    random = Random(run.seed)
    dealt = [deal(random) for _ in range(50)]
    words, common = (word_lists.load(name, family=True) for name in ("letterpress", "common"))
    huge = WordList.from_words(word + ending for word in words for ending in ["", *"ADEINORST"])
    for name, boards, listed in [
        ("three tiles", [parse_letters("CAT")], words),
        ("dealt tiles", dealt, words),
        ("common letters", [parse_letters("AEEIOSSTRNLDCPMU")], words),
        (f"dealt tiles, {len(huge):,} words", dealt[:10], huge),
    ]:
        yield Row(
            f"Every word ranked: {name}", seconds(partial(solve_all, boards, listed)) / len(boards)
        )
    turns = seconds(lambda: [choose(LADDER[-1], board, common, random) for board in dealt])
    yield Row("An enemy's turn", turns / len(dealt))
