"""Gem planning against two rules of thumb: `python -m benchmarks.spellcast_strength`.

Every player meets the same boards, a fresh one for each round and each shuffle, and none of them
is a board from which the gems' worth was derived.
"""

import argparse
import math
import statistics
from collections.abc import Callable
from random import Random

from wordbot.cli.output import progress
from wordbot.engine.spellcast.deal import deal
from wordbot.engine.spellcast.planning import advise, gem_worth
from wordbot.engine.spellcast.position import Position
from wordbot.engine.spellcast.results import Moves
from wordbot.engine.spellcast.rules import ROUNDS, SHUFFLE_COST, STARTING_GEMS, gems_after
from wordbot.engine.spellcast.search import solve
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists

type Player = Callable[[Position, WordList], Moves | None]
"""Gives its best move, or None to shuffle."""


def plan_without_shuffles(position: Position, words: WordList) -> Moves:
    return solve(position, words, position.swaps, top=1, worth=gem_worth(position))


def plan(position: Position, words: WordList) -> Moves | None:
    moves = plan_without_shuffles(position, words)
    return None if advise(moves).shuffle else moves


def spend_at_once(position: Position, words: WordList) -> Moves:
    return solve(position, words, position.swaps, top=1)


def hoard(position: Position, words: WordList) -> Moves:
    return solve(position, words, position.swaps if position.round == ROUNDS else 0, top=1)


def total(player: Player, words: WordList, game: str) -> int:
    score, gems = 0, STARTING_GEMS
    for number in range(1, ROUNDS + 1):
        random = Random(f"{game} round {number}")
        while (moves := player(deal(random, number, gems), words)) is None:
            gems -= SHUFFLE_COST
        if moves:
            move = moves[0]
            score, gems = score + move.score, gems_after(gems, len(move.swaps), move.gems)
    return score + gems


def interval(samples: list[int]) -> str:
    """The mean, with its 95% interval."""
    margin = 1.96 * statistics.stdev(samples) / math.sqrt(len(samples))
    return f"{statistics.fmean(samples):.1f} ± {margin:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    words = word_lists.load("enable")
    games = [f"strength {args.seed} game {number}" for number in range(args.games)]
    totals = {
        player: [total(player, words, game) for game in progress(games, len(games), "games")]
        for player in (plan, plan_without_shuffles, spend_at_once, hoard)
    }
    print("| Player | Mean total | The plan's lead |\n| --- | --: | --: |")
    for player, scores in totals.items():
        leads = [ours - theirs for ours, theirs in zip(totals[plan], scores, strict=True)]
        name = player.__name__.replace("_", " ").capitalize()
        print(f"| {name} | {interval(scores)} | {'' if player is plan else interval(leads)} |")


if __name__ == "__main__":
    main()
