"""`wordbot duel`: the hardest-hitting words from a duel's tiles."""

import argparse
import json

from wordbot.cli import options, output
from wordbot.engine.control import Control
from wordbot.engine.duel import formats
from wordbot.engine.duel.position import Move, Position
from wordbot.storage import word_lists


def configure(parser: argparse.ArgumentParser) -> None:
    text = "up to 16 tiles, such as QU/DOUBLEARTZ; - reads boards from standard input"
    parser.add_argument("letters", nargs="+", metavar="LETTERS", help=text)
    options.add_words(parser, "letterpress")
    options.add_top(parser)
    options.add_json(parser)
    options.add_threads(parser)


def run(args: argparse.Namespace) -> None:
    if args.letters == ["-"]:
        positions = options.read_positions(args.letters, formats.parse)
    else:
        positions = [formats.parse_letters(" ".join(args.letters))]
    words = word_lists.load(args.words, family=True)
    from wordbot.engine.duel.search import solve  # slow to load, so bad input comes first

    def answer(position: Position) -> str:
        return (_json if args.json else _table)(solve(position, words)[: args.top])

    answers = Control(threads=args.threads).map(answer, positions)
    output.print_answers(answers, len(positions), "boards", as_json=args.json)


def _json(moves: list[Move]) -> str:
    rows = [
        {"word": move.word, "damage": move.damage, "tiles": move.squares, "effects": move.effects}
        for move in moves
    ]
    return json.dumps({"moves": rows})


def _table(moves: list[Move]) -> str:
    rows = [(f"{move.damage:4}", move.word, ", ".join(move.effects)) for move in moves]
    return output.aligned(rows, "><<") if rows else "No words."
