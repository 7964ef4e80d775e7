"""The `wordbot` command. A subcommand is a module here with `configure(parser)` and `run(args)`."""

import argparse
import importlib
import io
import logging
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from wordbot.engine.errors import InputError

COMMANDS = {
    "scrabble": "the best plays for a Scrabble board and rack",
    "spellcast": "the best words on a SpellCast board",
    "letterpress": "the best moves in a Letterpress game",
    "duel": "the hardest-hitting words from a duel's tiles",
    "find": "words that fit a pattern, or anagrams",
    "define": "what words mean",
    "lists": "show, import, rename, delete and edit word lists",
    "review": "a Scrabble game record, turn by turn",
    "match": "two Scrabble players against each other",
    "prepare": "compile the kernels ahead of their first use",
    "shortcut": "add Wordbot to the desktop's application menu",
}
BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message}\n")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments and (name := arguments[0]) in COMMANDS:
        parser = _Parser(prog=f"wordbot {name}", description=COMMANDS[name])
        arguments = arguments[1:]
    else:
        name = "window"
        parser = _Parser(
            prog="wordbot",
            description="Open the window, or run a command. Each command has its own --help.",
            epilog="commands:\n" + "\n".join(f"  {n:13}{text}" for n, text in COMMANDS.items()),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    logging.basicConfig(format="wordbot: %(message)s")
    command = importlib.import_module(f"{__name__}.{name}")
    command.configure(parser)
    try:
        command.run(parser.parse_intermixed_args(arguments))
        if sys.stdout:
            sys.stdout.flush()
    except InputError as error:
        print(f"wordbot: {error}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:  # as in `wordbot find '*' | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
