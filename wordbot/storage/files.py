"""Reading and writing whole files, with failures as InputError."""

import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from boltons.fileutils import atomic_save

from wordbot.engine.errors import InputError, located
from wordbot.engine.text import MAX_BOARD_FILE_BYTES, decode_text

STANDARD_INPUT = "-"


def source_name(path: str | Path) -> str:
    """What messages call this file."""
    return "standard input" if path == STANDARD_INPUT else str(path)


def read_bytes(path: str | Path, limit: int = MAX_BOARD_FILE_BYTES) -> bytes:
    """A user's file, or standard input for `-`. Refuses more than `limit` bytes."""
    with located(source=source_name(path)):
        try:
            if path == STANDARD_INPUT:
                data = sys.stdin.buffer.read(limit + 1)
            else:
                with Path(path).open("rb") as file:
                    data = file.read(limit + 1)
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}") from error
        if len(data) > limit:
            raise InputError(f"is larger than the limit of {limit // 1_000_000} MB")
        return data


def read_text(path: str | Path, limit: int = MAX_BOARD_FILE_BYTES) -> str:
    """The same as text, in whichever encoding it was saved."""
    with located(source=source_name(path)):
        return decode_text(read_bytes(path, limit))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which takes the path's place whole or not at all."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with atomic_save(str(path.resolve()), part_file=f".{uuid.uuid4().hex}.part") as file:
            yield file
    except OSError as error:
        raise InputError(f"cannot be saved: {error.strerror}", source=str(path)) from error


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)
