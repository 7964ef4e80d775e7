"""`wordbot scrabble`: the best moves of each position."""

import argparse
import itertools
import json
import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from wordbot.cli import options, output
from wordbot.engine.control import Control
from wordbot.engine.errors import located
from wordbot.engine.scrabble import formats, problems, wording
from wordbot.engine.scrabble.board_text import parse_rack
from wordbot.engine.scrabble.move import Move
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import BUILT_IN, Rules
from wordbot.engine.words.word_list import WordList
from wordbot.storage import rule_sets, word_lists

if TYPE_CHECKING:
    from wordbot.engine.scrabble.move_list import Moves

_BATCH = 16
"""Positions that a thread takes at a time."""

log = logging.getLogger(__name__)


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_files(parser, "CGP positions, a grid or a GCG record")
    parser.add_argument("--rack", metavar="TILES", help="in place of the file's; ? is a blank")
    add_rules(parser)
    ranking = "equity adds the worth of the tiles kept, and lists exchanges (default: score)"
    parser.add_argument("--rank", choices=("score", "equity"), default="score", help=ranking)
    options.add_think(parser)
    options.add_words(parser, "standard")
    options.add_top(parser)
    options.add_json(parser)
    options.add_threads(parser)


def add_rules(parser: argparse.ArgumentParser) -> None:
    text = f"a rule file, or one of {', '.join(BUILT_IN)}"
    parser.add_argument("--rules", metavar="NAME|PATH", help=text)


def chosen_rules(args: argparse.Namespace) -> Rules | None:
    return None if args.rules is None else rule_sets.load(args.rules)


def run(args: argparse.Namespace) -> None:
    rules = chosen_rules(args)
    positions = options.read_positions(args.files, lambda text: formats.parse(text, rules))
    if args.rack is not None:
        with located(source="--rack"):
            positions = [replace(p, rack=parse_rack(args.rack, p.rules)) for p in positions]
    if not any(position.rack for position in positions):
        log.warning("the rack is empty, so nothing can be played; give one with --rack")
    words = word_lists.load(args.words)
    answers = (_thought if args.think else _instant)(positions, words, args)
    output.print_answers(answers, len(positions), "positions", as_json=args.json)


def _instant(positions: list[Position], words: WordList, args: argparse.Namespace) -> Iterator[str]:
    from wordbot.engine.scrabble.search import solve  # Numba loads only once the input is good

    def answer(batch: tuple[Position, ...]) -> list[str]:
        return [_answer(solve(p, words, args.rank), words, args) for p in batch]

    batches = itertools.batched(positions, _BATCH, strict=False)
    return itertools.chain.from_iterable(Control(threads=args.threads).map(answer, batches))


def _thought(positions: list[Position], words: WordList, args: argparse.Namespace) -> Iterator[str]:
    from wordbot.engine.scrabble import endgame, search, thinking

    _load_kernels(positions, words)
    for position in positions:
        if obstacle := thinking.obstacle(position):
            log.warning("cannot look ahead, so moves are ranked by equity: %s", obstacle)
            yield _answer(search.solve(position, words, "equity"), words, args)
            continue
        *_, last = thinking.think(position, words, Control(args.think, args.threads))
        extra: dict[str, Any] = {"summary": last.summary}
        if isinstance(best := last.results, endgame.EndgameResults):
            line = [str(action) for action in best.line(0)]
            extra |= {"spread": best.spread, "proven": best.proven, "line": line}
        yield _answer(best, words, args, **extra)


def _load_kernels(positions: list[Position], words: WordList) -> None:
    """Loading or compiling a search must not use up the first position's time."""
    from wordbot.engine.scrabble import endgame, simulation

    if any(not position.bag_size() for position in positions):
        endgame.warm_up(words)
    if midgame := next((p for p in positions if p.bag_size() and p.rack), None):
        simulation.Simulation(midgame, words, candidates=1).roll(1)


def _answer(moves: Moves, words: WordList, args: argparse.Namespace, **extra: Any) -> str:
    if args.json:
        return json.dumps({"moves": _as_json(moves, args.top), **extra})
    position = moves.position
    found = problems.surplus_tiles(position) + problems.unlisted_words(position, words)
    lines = [
        _table(moves[: args.top]) if moves else "No play is possible.",
        extra.get("summary", ""),
    ]
    if "line" in extra:
        lines.append(f"Best line: {', '.join(extra['line'])}")
    return "\n".join([*filter(None, lines), *(f"Note: {problem.text}." for problem in found)])


def _as_json(moves: Moves, top: int | None) -> list[dict[str, object]]:
    columns = *moves.texts(top), moves.scores[:top].tolist(), moves.equities[:top].tolist()
    rows: list[dict[str, object]] = [
        {"play": play, "score": score, "leave": leave, "equity": equity}
        for play, leave, score, equity in zip(*columns, strict=True)
    ]
    for row, rating in zip(rows, moves.ratings, strict=False):
        figures = rating._asdict().items()
        row |= {name: round(value, 4) for name, value in figures if value is not None}
    return rows


def _table(moves: Sequence[Move]) -> str:
    rows = [["Score", "Play", "Leave", "Equity", "Win %", "Spread"]]
    rows += [
        [
            str(move.score),
            move.play,
            move.leave,
            f"{move.equity:.1f}",
            wording.win_chance(move),
            wording.spread(move),
        ]
        for move in moves
    ]
    shown = [column for column in range(len(rows[0])) if any(row[column] for row in rows[1:])]
    sides = "".join(["><<>>>"[column] for column in shown])
    return output.aligned([[row[column] for column in shown] for row in rows], sides)
