"""The one error that bad input raises."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Malformed or oversized input. Its text is one line: the source, the line and the cause."""

    def __init__(self, cause: str, line: int | None = None, source: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.source = source

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.source, f"line {self.line}" if self.line else ""]))
        return f"{place}: {self.cause}" if place else self.cause


@contextmanager
def located(line: int | None = None, source: str | None = None) -> Iterator[None]:
    """Give an InputError raised in the block the line and source that it lacks."""
    try:
        yield
    except InputError as error:
        error.line = error.line or line
        error.source = error.source or source
        raise


def quoted(text: str, limit: int = 30) -> str:
    """A user's text, fit to stand in a one-line message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
