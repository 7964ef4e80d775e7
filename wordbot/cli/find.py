"""`wordbot find`: words that fit a pattern, or that some letters spell."""

import argparse
import sys

from wordbot.cli import options
from wordbot.engine.words.queries import Mode, Query
from wordbot.storage import word_lists


def configure(parser: argparse.ArgumentParser) -> None:
    text = "? is one letter, * any run and [AEIOU] a choice; quote it for the shell"
    parser.add_argument("pattern", metavar="PATTERN", help=text)
    modes = parser.add_mutually_exclusive_group()
    for flag, mode, text in [
        ("--anagram", Mode.ANAGRAMS, "words that use all of these letters; ? is a blank"),
        ("--within", Mode.WITHIN, "words that use some of these letters, longest first"),
    ]:
        modes.add_argument(flag, dest="mode", action="store_const", const=mode, help=text)
    parser.add_argument("--family", action="store_true", help="leave out offensive words")
    options.add_words(parser, "standard")
    options.add_top(parser)
    options.add_json(parser)
    options.add_threads(parser)


def run(args: argparse.Namespace) -> None:
    query = Query(args.pattern, args.mode or Mode.PATTERN)
    query.check()
    words = word_lists.load(args.words, family=args.family)
    from wordbot.engine.words.finder import find  # slow to load, so bad input comes first

    found = find(query, words)
    shown = found.spellings(args.top)
    if args.json:  # words need no escapes, and a million small dicts would take seconds
        print('{"moves": [' + ", ".join([f'{{"word": "{word}"}}' for word in shown]) + "]}")
    else:
        print("\n".join(shown) or "No words.")
        if len(shown) < len(found):
            print(f"and {len(found) - len(shown):,} more (--top 0 shows all)", file=sys.stderr)
