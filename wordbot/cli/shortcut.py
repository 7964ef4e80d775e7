"""`wordbot shortcut`."""

import argparse

from wordbot.storage import app_menu


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "To remove the entry, delete the file that this command names."


def run(_args: argparse.Namespace) -> None:
    print(f"Wordbot is in the application menu: {app_menu.add()}")
