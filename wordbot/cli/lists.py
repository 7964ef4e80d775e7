"""`wordbot lists`: show, import, rename, delete and edit word lists."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from wordbot.cli import output
from wordbot.engine.errors import InputError, quoted
from wordbot.engine.words.list_reader import Progress
from wordbot.storage import catalogue, own_lists, word_edits

_USAGE = {
    "show": "[LIST]",
    "import": "FILE [NAME]",
    "rename": "LIST NAME",
    "delete": "LIST",
    "add": "LIST WORD...",
    "reject": "LIST WORD...",
    "restore": "LIST WORD...",
}
_EDITS = {"add": word_edits.add, "reject": word_edits.reject, "restore": word_edits.restore}


def configure(parser: argparse.ArgumentParser) -> None:
    forms = "; ".join(f"{action} {operands}" for action, operands in _USAGE.items())
    parser.add_argument(
        "action", nargs="?", choices=_USAGE, default="show", metavar="ACTION", help=forms
    )
    parser.add_argument("operands", nargs="*", metavar="OPERAND")
    text = "import over your list of that name, and keep its edits"
    parser.add_argument("--replace", action="store_true", help=text)
    text = "import a system dictionary's capitalised entries too"
    parser.add_argument("--keep-names", action="store_true", help=text)


def run(args: argparse.Namespace) -> None:
    match args.action, *args.operands:
        case ["show"]:
            print(output.aligned([(i.name, i.description) for i in catalogue.available()], "<<"))
        case ["show", name]:
            info, edits = catalogue.named(name), word_edits.of(name)
            print(f"{info.name}: {info.description}")
            print("added:", *edits.added or ["none"])
            print("rejected:", *edits.rejected or ["none"])
        case ["import", path]:
            _import(path, own_lists.name_for(path, free=not args.replace), args)
        case ["import", path, name]:
            _import(path, name, args)
        case ["rename", name, new_name]:
            own_lists.rename(name, new_name)
        case ["delete", name]:
            own_lists.delete(name)
        case [action, name, *words] if action in _EDITS and words:
            _EDITS[action](catalogue.named(name).name, *words)
        case _:
            raise InputError(f"use: wordbot lists {args.action} {_USAGE[args.action]}")


def _import(path: str, name: str, args: argparse.Namespace) -> None:
    with _progress_bar() as progress:
        report = own_lists.import_file(
            path, name, progress, replace=args.replace, keep_names=args.keep_names
        )
    print(f"Imported {quoted(name, own_lists.MAX_NAME_LENGTH)}: {report}")


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    from tqdm import tqdm

    form = "Importing {percentage:3.0f}%|{bar}|"
    with tqdm(total=1, bar_format=form, delay=0.5, leave=False, disable=None) as bar:
        yield lambda done: bar.update(done - bar.n)
