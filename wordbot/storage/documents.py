"""The JSON files that hold a user's work: versioned, checksummed, and safe to share."""

import hashlib
import itertools
import json
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from wordbot.engine.errors import InputError
from wordbot.storage import files

FORMAT_VERSION = 1
_LOCK_SECONDS = 10

type Content = dict[str, Any]

log = logging.getLogger(__name__)


def read(path: Path) -> Content:
    """The file's content; empty if there is none.

    A file that is damaged, or from a newer version, is set aside with a warning in the log, which
    the window and the command line both show. Raises InputError if it cannot be read or moved.
    """
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > FORMAT_VERSION:
            set_aside(path, "is from a newer version of Wordbot")
            return {}
        if stored["checksum"] == _checksum(stored["content"]):
            return stored["content"]
    except FileNotFoundError, NotADirectoryError:
        return {}
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", source=str(path)) from error
    except ValueError, LookupError, TypeError, RecursionError:
        pass
    set_aside(path, "is damaged")
    return {}


def update(path: Path, change: Callable[[Content], object]) -> Content:
    """Read, let `change` alter the content in place, and write, with other processes locked out."""
    with _locked(path):
        content = read(path)
        change(content)
        stored = {"format": FORMAT_VERSION, "checksum": _checksum(content), "content": content}
        files.write_bytes(path, json.dumps(stored).encode())
        return content


def set_aside(path: Path, reason: str) -> None:
    """Rename a file that we cannot use, so that nothing overwrites it, and tell the user."""
    names = (path.with_name(f"{path.name}.set-aside-{n}") for n in itertools.count(1))
    target = next(name for name in names if not name.exists())
    try:
        path.rename(target)
    except OSError as error:
        cause = f"{reason}, and cannot be set aside: {error.strerror}"
        raise InputError(cause, source=str(path)) from error
    log.warning("%s %s. It was set aside as %s.", path.name, reason, target)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    from filelock import FileLock

    try:
        with FileLock(path.with_name(".lock"), timeout=_LOCK_SECONDS):
            yield
    except OSError as error:
        cause = f"cannot be saved: {error.strerror or 'another window holds its lock'}"
        raise InputError(cause, source=str(path)) from error


def _checksum(content: Content) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]
