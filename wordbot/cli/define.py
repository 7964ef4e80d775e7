"""`wordbot define`: what words mean."""

import argparse
import json
import textwrap
from dataclasses import asdict

from wordbot.cli import options, output
from wordbot.engine.alphabet import fold
from wordbot.engine.text import cells
from wordbot.storage import definitions, files
from wordbot.storage.definitions import Entry

_WIDTH = 100


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("asked", nargs="+", metavar="WORD", help="- reads standard input")
    options.add_words(parser, "standard")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    asked: list[str] = []
    for text in args.asked:
        asked += cells(files.read_text(text)) if text == files.STANDARD_INPUT else [text]
    words = [fold(text.strip()) for text in asked]
    define = definitions.definer(args.words)
    show = _json if args.json else _text
    answers = (show(word, define(word)) for word in words)
    output.print_answers(answers, len(words), "words", as_json=args.json)


def _json(word: str, entries: list[Entry]) -> str:
    return json.dumps({"word": word, "entries": [asdict(entry) for entry in entries]})


def _text(word: str, entries: list[Entry]) -> str:
    lines = []
    for entry in entries:
        origin = "" if entry.root == word else f", from {entry.root}"
        lines.append(f"{word}{origin}  [{entry.source}]")
        for number, sense in enumerate(entry.senses, start=1):
            lines += textwrap.wrap(f"  {number}. {sense}", _WIDTH, subsequent_indent="     ")
    return "\n".join(lines) or f"{word}: no definition"
