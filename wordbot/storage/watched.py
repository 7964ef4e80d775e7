"""Documents that are read far more often than they change."""

from collections.abc import Callable, Hashable
from pathlib import Path

from wordbot.storage import documents, folders


def stamp(path: Path) -> Hashable:
    """A value that changes when the file does."""
    try:
        status = path.stat()
    except OSError, ValueError:
        return path, None
    return path, status.st_mtime_ns, status.st_size, status.st_ino


class WatchedDocument:
    """A document in the data folder, parsed again only after this or another process saves it."""

    def __init__(self, file_name: str) -> None:
        self._file_name = file_name
        self._known: tuple[Hashable, documents.Content] = None, {}

    def read(self) -> documents.Content:
        """The current content, which the caller must not alter."""
        path = folders.data() / self._file_name
        current, (known, content) = stamp(path), self._known
        if current != known:
            content = documents.read(path)
            self._known = current, content
        return content

    def update(self, change: Callable[[documents.Content], object]) -> None:
        documents.update(folders.data() / self._file_name, change)
        self._known = None, {}
