"""The options that commands share."""

import argparse
from collections.abc import Callable, Sequence

from wordbot.engine.errors import located
from wordbot.storage import files

MAX_THREADS = 256
MAX_THINK_SECONDS = 86_400


def bounded[N: (int, float)](kind: type[N], low: N, high: N) -> Callable[[str], N]:
    """An argparse type for a number from `low` to `high`."""

    def number(text: str) -> N:
        if not low <= (value := kind(text)) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low:,} to {high:,}")
        return value

    return number


def add_files(parser: argparse.ArgumentParser, what: str) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=f"{what}; - is standard input")


def add_words(parser: argparse.ArgumentParser, default: str) -> None:
    text = f"a word list's name or file (default: {default})"
    parser.add_argument("--words", default=default, metavar="NAME|PATH", help=text)


def add_top(parser: argparse.ArgumentParser) -> None:
    """`args.top` is a count, or None for all, and so can end a slice."""

    def count(text: str) -> int | None:
        return bounded(int, 0, 1_000_000_000)(text) or None

    text = "how many results to show (default: 10; 0 for all)"
    parser.add_argument("--top", type=count, default=10, metavar="N", help=text)


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="one line of JSON for each input")


def add_threads(parser: argparse.ArgumentParser) -> None:
    threads = bounded(int, 1, MAX_THREADS)
    parser.add_argument("--threads", type=threads, metavar="N", help="default: every core")


def add_think(parser: argparse.ArgumentParser) -> None:
    seconds = bounded(float, 0, MAX_THINK_SECONDS)
    text = "look ahead for up to this long on each position"
    parser.add_argument("--think", type=seconds, default=0, metavar="SECONDS", help=text)


def read_positions[P](paths: Sequence[str], parse: Callable[[str], Sequence[P]]) -> list[P]:
    """Every position in the files. All are parsed first, so bad input prints no partial answer."""
    positions: list[P] = []
    for path in paths:
        with located(source=files.source_name(path)):
            positions += parse(files.read_text(path))
    return positions
