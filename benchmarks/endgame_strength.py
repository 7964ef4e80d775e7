"""How many endgames from self-play are proven within a number of positions searched."""

import argparse
import math

from benchmarks.endgame import fresh_endgames
from wordbot.engine.control import Control
from wordbot.engine.scrabble.endgame.solver import deepen
from wordbot.engine.scrabble.endgame.team import Team
from wordbot.engine.scrabble.position import Position
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists

BUDGETS = 1_000, 10_000, 100_000, 1_000_000


def proof_size(position: Position, words: WordList) -> float:
    """Infinite if it is beyond every budget."""
    team = Team(position, words, Control(threads=1))
    for verdict in deepen(team):
        if verdict and verdict.proven:
            return team.nodes
        if team.nodes > max(BUDGETS):
            break
    return math.inf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    args, words = parser.parse_args(), word_lists.load("enable")
    positions = fresh_endgames(words, args.games, args.seed)
    sizes = list(Control().map(lambda position: proof_size(position, words), positions))
    for budget in BUDGETS:
        share = sum(size <= budget for size in sizes) / len(sizes)
        error = 1.96 * math.sqrt(share * (1 - share) / len(sizes))
        print(f"{budget:>9,} positions: {share:.0%} ± {error:.0%} of {len(sizes)} proven")


if __name__ == "__main__":
    main()
