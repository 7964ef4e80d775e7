"""`wordbot [FILE]`: the one place where the command line reaches Qt."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a board or game record to open")
    parser.add_argument("--version", action="store_true", help="print the version and exit")


def run(args: argparse.Namespace) -> None:
    if args.version:
        from importlib import metadata

        print("wordbot", metadata.version("wordbot"))
    else:
        from wordbot.ui import app

        app.run(args.file)
