"""`wordbot [FILE]`: the one place where the command line reaches Qt."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a board or game record to open")


def run(args: argparse.Namespace) -> None:
    from wordbot.ui import app

    app.run(args.file)
