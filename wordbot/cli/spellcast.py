"""`wordbot spellcast`: the best words on a board."""

import argparse
import json
from dataclasses import replace
from typing import Any

from wordbot.cli import options, output
from wordbot.engine.control import Control
from wordbot.engine.spellcast import formats
from wordbot.engine.spellcast.move import Move
from wordbot.engine.spellcast.planning import WORTHLESS, Advice, advise, gem_worth
from wordbot.engine.spellcast.position import Position
from wordbot.engine.spellcast.rules import MAX_GEMS, MAX_SWAPS, MIN_LENGTH, ROUNDS
from wordbot.engine.words.word_list import MAX_WORD_LENGTH
from wordbot.storage import word_lists


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_files(parser, "boards, a row on each line")
    for name, low, high, default, text in [
        ("--swaps", 0, MAX_SWAPS, None, "the most swaps (default: 0, or what a plan's gems buy)"),
        ("--min-length", 1, MAX_WORD_LENGTH, MIN_LENGTH, "the shortest word (default: 3)"),
        ("--gems", 0, MAX_GEMS, None, "the gems in hand (default: the file's, or 3)"),
        ("--round", 1, ROUNDS, None, "the round (default: the file's, or 1)"),
    ]:
        kind = options.bounded(int, low, high)
        parser.add_argument(name, type=kind, default=default, metavar="N", help=text)
    text = "plan adds the worth of gems (default: points, or plan with --gems or --round)"
    parser.add_argument("--rank", choices=["points", "plan"], help=text)
    options.add_words(parser, "enable")
    options.add_top(parser)
    options.add_json(parser)
    options.add_threads(parser)


def run(args: argparse.Namespace) -> None:
    positions = options.read_positions(args.files, formats.parse)
    words = word_lists.load(args.words)
    from wordbot.engine.spellcast.search import solve  # slow to load, so bad input comes first

    given = {name: value for name in ("gems", "round") if (value := vars(args)[name]) is not None}
    planning = args.rank == "plan" if args.rank else bool(given)
    counting_gems = planning or "gems" in given
    swaps = args.swaps if args.swaps is not None else MAX_SWAPS * counting_gems
    control = Control(threads=args.threads if swaps else 1)  # with none, threads only cost

    def answer(position: Position) -> str:
        position = replace(position, **given)
        allowed = min(swaps, position.swaps) if counting_gems else swaps
        worth = gem_worth(position) if planning else WORTHLESS
        moves = solve(
            position, words, allowed, args.min_length, args.top, control=control, worth=worth
        )
        advice = advise(moves) if planning else None
        return _json(moves[:], advice) if args.json else _table(position, moves[:], advice)

    output.print_answers(
        control.map(answer, positions), len(positions), "boards", as_json=args.json
    )


def _json(moves: list[Move], advice: Advice | None) -> str:
    rows = [
        {"word": m.word, "score": m.score, "path": m.path, "swaps": m.swaps, "gems": m.gems}
        for m in moves
    ]
    line: dict[str, Any] = {"moves": rows}
    if advice:
        for row, move in zip(rows, moves, strict=True):
            row["value"] = move.value
        line |= {"shuffle": advice.shuffle, "shuffle_gain": advice.gain}
    return json.dumps(line)


def _table(position: Position, moves: list[Move], advice: Advice | None) -> str:
    lines = [_line(position, move, planning=bool(advice)) for move in moves] or ["No words."]
    return "\n".join([*lines, advice.summary] if advice else lines)


def _line(position: Position, move: Move, *, planning: bool) -> str:
    steps = zip(move.word, move.path, strict=True)
    path = " -> ".join([f"{letter}({row},{column})" for letter, (row, column) in steps])
    notes = ["long"] * move.long
    notes += [f"swap {position[r, c].letter}({r},{c}) to {new}" for r, c, new in move.swaps]
    notes += [f"+{move.gems} gem{'s' * (move.gems > 1)}"] * bool(move.gems)
    notes += [f"value {move.value:.1f}"] * planning
    return f"{move.score:4}  {move.word:15}  {path}" + "".join([f"  [{note}]" for note in notes])
