"""Runs the suites and prints one Markdown table for each."""

import argparse
import importlib
import os
import sys
import tempfile
from pathlib import Path

from benchmarks.harness import Row, Run

SUITES = ("scrabble", "endgame", "spellcast", "letterpress", "words", "duel", "window", "commands")


def amount(value: float, unit: str) -> str:
    if unit == "s" and value < 1:
        value, unit = (value * 1e3, "ms") if value >= 1e-3 else (value * 1e6, "µs")
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"


def verdict(row: Row) -> tuple[str, bool]:
    """The target's cell, and whether a floor or budget was missed."""
    if row.budget is not None:
        missed = row.ours > row.budget
        return f"{amount(row.budget, row.unit)}: {'MISSED' if missed else 'met'}", missed
    if row.theirs is None:
        return "", False
    ratio = row.theirs / row.ours
    targets = [(n, t) for n, t in (("floor", row.floor), ("goal", row.goal)) if t is not None]
    cells = [f"{name} {t:g}x {'met' if ratio >= t else 'MISSED'}" for name, t in targets]
    return ", ".join(cells), row.floor is not None and ratio < row.floor


def line(row: Row) -> str:
    peer = ratio = ""
    if row.theirs is not None:
        peer, ratio = f"{row.peer} {amount(row.theirs, row.unit)}", f"{row.theirs / row.ours:.3g}x"
    elif row.peer:
        peer = f"{row.peer}: no executable given"
    return f"| {row.work} | {amount(row.ours, row.unit)} | {peer} | {ratio} | {verdict(row)[0]} |"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("suites", nargs="*", choices=SUITES, help="default: all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--peer", action="append", default=[], metavar="NAME=PATH")
    args = parser.parse_args()
    peers = {name: Path(path) for name, _, path in (peer.partition("=") for peer in args.peer)}
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each start would compile every module
    missed = False
    for suite in args.suites or SUITES:
        print(f"\n### {suite.title()}\n\n| Work | Wordbot | Beside | Ratio | Target |")
        print("| --- | --: | --- | --: | --- |")
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["WORDBOT_DATA"] = str(Path(scratch, "data"))
            module = importlib.import_module(f"benchmarks.{suite}")
            for row in module.rows(Run(args.seed, peers, Path(scratch))):
                print(line(row), flush=True)
                missed |= verdict(row)[1]
    return int(missed)


sys.exit(main())
