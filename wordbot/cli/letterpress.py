"""`wordbot letterpress`: the best moves for each board."""

import argparse
import functools
import itertools
import json
from collections.abc import Iterator

from wordbot.cli import options, output
from wordbot.engine.control import Control
from wordbot.engine.errors import InputError
from wordbot.engine.letterpress import formats
from wordbot.engine.letterpress.move import RANKS, Move
from wordbot.engine.letterpress.position import Position
from wordbot.engine.letterpress.tiles import SIDE
from wordbot.storage import word_lists

_WORDS_SHOWN = 3


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_files(parser, "boards: five rows of letters, then optionally owners and words")
    text = "best: wins first, unsafe moves last (default); classic: by the classic value alone"
    parser.add_argument("--rank", choices=RANKS, default=RANKS[0], help=text)
    options.add_think(parser)
    options.add_words(parser, "letterpress")
    options.add_top(parser)
    options.add_json(parser)
    options.add_threads(parser)


def run(args: argparse.Namespace) -> None:
    if args.think and args.rank == "classic":
        raise InputError("--think orders the moves itself, so it cannot go with --rank classic")
    positions = options.read_positions(args.files, functools.partial(formats.parse, partial=False))
    words = word_lists.load(args.words)
    # Imported late, so that --help and bad input do not wait for Numba.
    from wordbot.engine.letterpress import search, thinking

    def instant(position: Position) -> str:
        moves = search.solve(position, words, args.rank, top=args.top)
        if args.json:
            return _json_line(map(_fields, moves))
        return _table(list(moves)) if moves else moves.summary

    def deep(position: Position) -> str:
        search.solve(position, words, top=1)  # loading kernels is not thinking time
        control = Control(args.think, args.threads)
        for thought in thinking.think(position, words, control, top=args.top):
            last = thought
        control.stop()
        moves = list(itertools.islice(last.results, args.top))
        replies = [last.results.reply_to(move) if move.depth > 1 else None for move in moves]
        if args.json:
            pairs = zip(moves, replies, strict=True)
            return _json_line(_fields(move, reply) for move, reply in pairs)
        return f"{_table(moves, replies)}\n{last.summary}" if moves else last.summary

    if args.think:
        answers: Iterator[str] = map(deep, positions)
    else:
        answers = Control(threads=args.threads).map(instant, positions)
    output.print_answers(answers, len(positions), "boards", as_json=args.json)


def _json_line(moves: Iterator[dict[str, object]]) -> str:
    return f'{{"moves": [{", ".join(map(json.dumps, moves))}]}}'


def _fields(move: Move, reply: Move | None = None) -> dict[str, object]:
    fields: dict[str, object] = {
        "words": move.words,
        "owners": move.owners,
        "lead": move.lead,
        "value": move.value,
        "wins": move.wins,
        "safe": move.safe,
        "chance": round(move.chance, 4),
    }
    if move.risky:
        fields["risky"] = move.risky
    if move.depth > 1:
        fields |= {"depth": move.depth, "forced": move.forced, "reply": reply and _fields(reply)}
    return fields


def _table(moves: list[Move], replies: list[Move | None] | None = None) -> str:
    rows = [["Lead", "Value", "Chance", "Board", "Words", ""]]
    for index, move in enumerate(moves):
        reply = replies[index] if replies else None
        usable = move.words[: min(_WORDS_SHOWN, len(move.words) - len(move.risky))]
        more = len(move.words) - len(usable)
        notes = [
            move.outcome,
            "" if move.safe else "unsafe",
            f"reply {reply.word}" if reply else "",
        ]
        rows.append(
            [
                f"{move.lead:+}",
                f"{move.value:.2f}",
                move.chance_text,
                "/".join(move.owners[row : row + SIDE] for row in range(0, SIDE * SIDE, SIDE)),
                " ".join(usable) + (f" +{more}" if more else ""),
                " ".join(f"[{note}]" for note in notes if note),
            ]
        )
    return output.aligned(rows, ">>><<<")
