"""`wordbot review`: each turn of a game record beside the best move."""

import argparse
import json
from typing import Any

from wordbot.cli import options, output
from wordbot.cli.scrabble import add_rules, chosen_rules
from wordbot.engine.control import Control
from wordbot.engine.scrabble import gcg
from wordbot.engine.scrabble.game import Game
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists

type Report = dict[str, Any]


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_files(parser, "a GCG game record")
    add_rules(parser)
    options.add_words(parser, "standard")
    options.add_json(parser)
    options.add_threads(parser)


def run(args: argparse.Namespace) -> None:
    rules = chosen_rules(args)
    games = options.read_positions(args.files, lambda text: [gcg.parse(text, rules)])
    words = word_lists.load(args.words)
    reports = Control(threads=args.threads).map(lambda game: _report(game, words), games)
    answers = map(json.dumps if args.json else _table, reports)
    output.print_answers(answers, len(games), "games", as_json=args.json)


def _report(game: Game, words: WordList) -> Report:
    from wordbot.engine.scrabble.review import review  # Numba loads only once the input is good

    turns = []
    lost = [0.0, 0.0]
    for verdict in review(game, words):
        entry = game.entries[verdict.step]
        lost[entry.player] += verdict.equity_lost
        turns.append(
            {
                "player": entry.player,
                "rack": entry.rack,
                "played": str(entry.event),
                "score": entry.score,
                "total": entry.after.scores[entry.player],
                "best": verdict.best.play,
                "best_score": verdict.best.score,
                "equity_lost": round(verdict.equity_lost, 3),
                "caveats": verdict.caveats,
            }
        )
    return {
        "players": [player.name for player in game.players],
        "final_scores": game.standing().scores,
        "finished": game.standing().over,
        "equity_lost": [round(total, 3) for total in lost],
        "turns": turns,
        "remarks": [f"{entry.event}: {entry.remark}" for entry in game.entries if entry.remark],
    }


def _table(report: Report) -> str:
    # A name comes from a file, and must not steer the terminal.
    names = ["".join(filter(str.isprintable, name)) for name in report["players"]]
    rows = [["Player", "Rack", "Played", "Score", "Total", "Best", "Score", "Lost", ""]]
    for turn in report["turns"]:
        shown = [turn[key] for key in ("rack", "played", "score", "total", "best", "best_score")]
        lost = f"{turn['equity_lost']:.1f}"
        rows.append([names[turn["player"]], *map(str, shown), lost, "; ".join(turn["caveats"])])
    sides = zip(names, report["final_scores"], report["equity_lost"], strict=True)
    totals = ", ".join([f"{name} {score} ({lost:.1f} equity lost)" for name, score, lost in sides])
    return "\n".join(
        [
            output.aligned(rows, "<<<>><>><"),
            f"{'Final score' if report['finished'] else 'Score so far'}: {totals}",
            *(f"Note: {remark}." for remark in report["remarks"]),
        ]
    )
