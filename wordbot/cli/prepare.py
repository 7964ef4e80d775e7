"""`wordbot prepare`."""

import argparse

from wordbot.cli import options, output
from wordbot.engine.control import Control
from wordbot.storage import preparation


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--quick", action="store_true", help="leave out the look-ahead kernels")
    options.add_threads(parser)


def run(args: argparse.Namespace) -> None:
    control = Control(threads=args.threads)
    stages = preparation.pending(depth="instant" if args.quick else None)
    finished = control.map(lambda stage: preparation.complete(stage, control), stages)
    for _ in output.progress(finished, len(stages), "stage"):
        pass
