"""Results as CSV."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

from wordbot.engine.arrays import Array
from wordbot.storage import files
from wordbot.ui.results.answer import Answer

_FORMULA = re.compile(r"(?![-+][\d.,]+%?\Z)\s*[-+=@\t\r]")


def write_csv(path: Path, answer: Answer, rows: Sequence[int] | Array) -> None:
    """The rows as the table shows them. The BOM tells Excel that they are UTF-8."""
    with files.replacing(path) as file:
        text = io.TextIOWrapper(file, "utf-8-sig", newline="")
        writer = csv.writer(text)
        writer.writerow(column.title for column in answer.columns)
        for row in rows:
            move = answer.results.move(int(row))
            writer.writerow([inert(column.text(move)) for column in answer.columns])
        text.detach()


def inert(cell: str) -> str:
    """The cell, quoted if a spreadsheet would run it as a formula. Numbers stay numbers."""
    cell = cell.replace("−", "-")
    return f"'{cell}" if _FORMULA.match(cell) else cell
