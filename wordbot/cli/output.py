"""How commands print."""

import sys
from collections.abc import Iterable, Sequence


def aligned(rows: Sequence[Sequence[str]], alignments: str) -> str:
    """Rows as columns, with `<` or `>` for each column's side."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    form = "  ".join(f"{{:{side}{width}}}" for side, width in zip(alignments, widths, strict=False))
    return "\n".join([form.format(*row).rstrip() for row in rows])


def progress[T](items: Iterable[T], total: int, unit: str) -> Iterable[T]:
    """The items, with a progress bar on a terminal if they take more than a moment."""
    if total < 2 or not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, total=total, unit=f" {unit}", delay=0.5, leave=False)


def print_answers(answers: Iterable[str], total: int, unit: str, *, as_json: bool) -> None:
    """One answer for each input: a line of JSON, or a table with a blank line between tables."""
    # Answers that scroll past on the terminal are their own sign of progress.
    shown = answers if sys.stdout.isatty() else progress(answers, total, unit)
    for number, answer in enumerate(shown):
        print(f"\n{answer}" if number and not as_json else answer)
