"""How hard each of the Duel's enemies is: `python -m benchmarks.duel_strength`.

The hero is scripted. It plays the most harmful common word up to a length.
"""

import argparse
import math
import statistics

from wordbot.cli.output import progress
from wordbot.engine.duel.enemies import LADDER
from wordbot.engine.duel.game import Game
from wordbot.engine.duel.search import solve
from wordbot.engine.duel.tactics import choose
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists

LONGEST = (4, 5, 7)


def fight(game: Game, longest: int, common: WordList) -> Game:
    while not game.over:
        if game.hero_to_move:
            moves = solve(game.position, common)
            short = (moves.lengths <= longest).nonzero()[0]
            game = game.play(moves[short.item(0)] if len(short) else None)
        else:
            game = game.play(choose(game.enemy, game.position, common, game.random("enemy")))
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=200, help="for each enemy and hero")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    common = word_lists.load("common", family=True)
    seeds = range(args.seed * args.fights, (args.seed + 1) * args.fights)
    print("| Enemy | Damage a turn |", *(f"Wins with {n} letters |" for n in LONGEST))
    print("| --- |" + " --: |" * (1 + len(LONGEST)))
    for level, enemy in progress(enumerate(LADDER), len(LADDER), "enemies"):
        series = [[fight(Game.new(seed, level), n, common) for seed in seeds] for n in LONGEST]
        hits = [t.damage for games in series for g in games for t in g.log if not t.by_hero]
        margin = 1.96 * statistics.stdev(hits) / math.sqrt(len(hits))
        wins = [f"{statistics.fmean(game.won for game in games):.0%} |" for games in series]
        print(f"| {enemy.name} | {statistics.fmean(hits):.1f} ± {margin:.1f} |", *wins)


if __name__ == "__main__":
    main()
