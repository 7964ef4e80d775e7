"""Derives what SpellCast's gems are worth: `python -m tools.spellcast_prospects`.

Backward induction over sampled boards. A round's prospects, for each number of gems in hand, are
the mean over the boards of the better of two choices: the best word, counting the next round's
prospects for the gems that it leaves, or a shuffle, which is this round again with a gem less.
"""

import argparse
import json
from dataclasses import replace
from random import Random

from wordbot.cli.output import progress
from wordbot.engine.spellcast.deal import deal
from wordbot.engine.spellcast.planning import LEFTOVERS, PROSPECTS_FILE, Worth
from wordbot.engine.spellcast.position import Position
from wordbot.engine.spellcast.results import TENTHS
from wordbot.engine.spellcast.rules import MAX_GEMS, ROUNDS, SHUFFLE_COST
from wordbot.engine.spellcast.search import solve
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists


def round_prospects(boards: list[Position], words: WordList, later: Worth) -> Worth:
    means: list[float] = []
    for gems in range(MAX_GEMS + 1):
        shuffling = means[gems - SHUFFLE_COST] if gems >= SHUFFLE_COST else 0
        total = 0.0
        for board in boards:
            position = replace(board, gems=gems)
            best = solve(position, words, position.swaps, top=1, worth=later)
            total += max(shuffling, later[gems] + TENTHS * best.values.sum())
        means.append(total / len(boards))
    return tuple(round(mean) for mean in means)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=2000, help="for each round")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    words, random = word_lists.load("enable"), Random(f"prospects {args.seed}")
    table = [LEFTOVERS]
    for number in progress(range(ROUNDS, 0, -1), ROUNDS, "rounds"):
        boards = [deal(random, number) for _ in range(args.boards)]
        table.insert(0, round_prospects(boards, words, table[0]))
    PROSPECTS_FILE.write_text(json.dumps(vars(args) | {"tenths": table[:ROUNDS]}) + "\n")


if __name__ == "__main__":
    main()
