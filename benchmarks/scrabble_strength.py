"""How strong the Scrabble players are: `python -m benchmarks.scrabble_strength [MATCH...]`.

Training uses none of these seeds. A long match is played in parts, each with the next seed and a
line of its own, so one that was cut short can go on with `--seed` and `--games`.
"""

import argparse
import time

from wordbot.engine.control import Control
from wordbot.engine.scrabble.levels import LEVELS, PLAYERS
from wordbot.engine.scrabble.match import Tally, play_match
from wordbot.engine.scrabble.rules import BUILT_IN, built_in
from wordbot.storage import word_lists

MATCHES = {
    "equity": [("equity", "score", rules, 20_000) for rules in BUILT_IN],
    "levels": [(level.name, "equity", "scrabble", 2_000) for level in LEVELS[:-1]],
    "look-ahead": [(LEVELS[-1].name, "equity", "scrabble", 1_000)],
}
PART = 100
"""Games, when a player looks ahead."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scrabble_strength")
    parser.add_argument("matches", nargs="*", choices=MATCHES, help="default: all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, help="default: each match's own")
    parser.add_argument("--words", default="standard")
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    lists = word_lists.load(args.words), word_lists.load("common")
    for match in args.matches or MATCHES:
        for first, second, rules, usual in MATCHES[match]:
            players, games = [PLAYERS[first], PLAYERS[second]], args.games or usual
            part = PART if players[0].looks_ahead else games
            tally, started = Tally(), time.process_time()
            for seed, played in enumerate(range(0, games, part), args.seed):
                work = min(part, games - played), seed, Control(threads=args.threads)
                *_, last = play_match(players, built_in(rules), *lists, *work)
                tally += last
                (share, error), means = tally.win_share, tally.mean_scores
                print(
                    f"{first} against {second}, {rules}, to seed {seed}:",
                    f"{share:.1%} ± {error:.1%} of {tally.games:,} games",
                    f"({tally.wins[0]:,} won, {tally.ties} tied),",
                    f"{means[0]:.0f} to {means[1]:.0f} points,",
                    f"{(time.process_time() - started) / tally.games:.2g} CPU-seconds a game",
                    flush=True,
                )


main()
