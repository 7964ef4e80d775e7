"""News that any part of the window may send or hear, from any thread."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal


@dataclass(frozen=True, slots=True)
class Notice:
    text: str
    error: bool = False
    action: tuple[str, Callable[[], object]] | None = None
    """A button's label and what it does."""
    lasting: bool = False
    """It stays until it is dismissed."""


class _Events(QObject):
    notice = Signal(Notice)
    words_changed = Signal()
    """A list was imported, removed or edited, or the family filter was switched."""
    definitions_changed = Signal()


events = _Events()


def notify(
    text: str, *, error: bool = False, action: tuple[str, Callable[[], object]] | None = None
) -> None:
    """Show the user a passing message, as plain text."""
    events.notice.emit(Notice(text, error, action))
