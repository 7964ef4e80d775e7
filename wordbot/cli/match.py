"""`wordbot match`: two Scrabble players against each other."""

import argparse
import json
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from wordbot.cli import options, output
from wordbot.cli.scrabble import add_rules, chosen_rules
from wordbot.engine.control import Control
from wordbot.engine.scrabble.levels import PLAYERS, Player, player_named
from wordbot.engine.scrabble.rules import built_in
from wordbot.storage import word_lists

if TYPE_CHECKING:
    from wordbot.engine.scrabble.match import Tally

MAX_GAMES = 100_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=["scrabble"], type=str.lower)
    parser.add_argument("players", nargs=2, metavar="PLAYER", help=", ".join(PLAYERS))
    games = options.bounded(int, 1, MAX_GAMES)
    text = "how many; each deal is played from both sides (default: 1000)"
    parser.add_argument("--games", type=games, default=1000, metavar="N", help=text)
    text = "the same seed gives the same games (default: 1)"
    parser.add_argument("--seed", type=int, default=1, metavar="S", help=text)
    add_rules(parser)
    options.add_words(parser, "standard")
    options.add_json(parser)
    options.add_threads(parser)


def run(args: argparse.Namespace) -> None:
    players = [player_named(name) for name in args.players]
    rules = chosen_rules(args) or built_in()
    lists = word_lists.load(args.words), word_lists.load("common")
    from wordbot.engine.scrabble.match import play_match

    control = Control(threads=args.threads)
    tallies = play_match(players, rules, *lists, args.games, args.seed, control)
    for latest in output.progress(_one_for_each_game(tallies), args.games, "games"):
        tally = latest
    print(_as_json(tally) if args.json else _as_table(tally, players))


def _one_for_each_game(tallies: Iterable[Tally]) -> Iterator[Tally]:
    games = 0
    for tally in tallies:
        yield from [tally] * (tally.games - games)
        games = tally.games


def _as_json(tally: Tally) -> str:
    means = [round(mean, 2) for mean in tally.mean_scores]
    line = {"games": tally.games, "wins": tally.wins, "ties": tally.ties, "mean_scores": means}
    return json.dumps(line)


def _as_table(tally: Tally, players: list[Player]) -> str:
    rows = [
        (player.name, f"{wins:,}", f"{mean:.1f}")
        for player, wins, mean in zip(players, tally.wins, tally.mean_scores, strict=True)
    ]
    share, error = tally.win_share
    table = output.aligned([("Player", "Wins", "Mean score"), *rows], "<>>")
    return (
        f"{table}\n\nGames: {tally.games:,}. Ties: {tally.ties:,}. "
        f"Share won by {players[0].name}: {share:.1%} ± {error:.1%}, with a tie as half."
    )
