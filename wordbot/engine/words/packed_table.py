"""A sorted table from words to text, compressed in blocks so that a look-up reads only one.

The file is a line with each block's first word, a line with the offset at which each block ends,
and then the blocks. A block is zlib over lines of `WORD<TAB>text`.
"""

import bisect
import itertools
import zlib
from collections.abc import Iterable
from pathlib import Path

from wordbot.engine.errors import InputError

_ROWS_IN_BLOCK = 128


def pack(rows: Iterable[tuple[str, str]], level: int = zlib.Z_BEST_COMPRESSION) -> bytes:
    """The file for rows that are sorted by word and have no newline in their text."""
    first_words, blocks = [], []
    for batch in itertools.batched(rows, _ROWS_IN_BLOCK, strict=False):
        first_words.append(batch[0][0])
        lines = "".join([f"{word}\t{text}\n" for word, text in batch])
        blocks.append(zlib.compress(lines.encode(), level))
    ends = map(str, itertools.accumulate(map(len, blocks)))
    return b"".join([f"{' '.join(first_words)}\n{' '.join(ends)}\n".encode(), *blocks])


class PackedTable:
    """A packed file. It is held open only during a look-up, so any thread may use it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._header: tuple[list[bytes], list[bytes], int] | None = None

    def get(self, word: str) -> str | None:
        """The word's text. Raises InputError if the file is missing or damaged."""
        key = word.encode("ascii", "replace")
        try:
            block = self._block_for(key)
        except (OSError, ValueError, IndexError, zlib.error) as error:
            raise InputError("is missing or damaged", source=str(self.path)) from error
        _, found, rest = (b"\n" + block).partition(b"\n" + key + b"\t")
        return rest[: rest.index(b"\n")].decode() if found else None

    def _block_for(self, key: bytes) -> bytes:
        with self.path.open("rb") as file:
            if self._header is None:
                self._header = (
                    file.readline().split(),
                    [b"0", *file.readline().split()],
                    file.tell(),
                )
            first_words, offsets, body = self._header
            number = bisect.bisect_right(first_words, key)
            if number == 0:
                return b""
            start, end = int(offsets[number - 1]), int(offsets[number])
            file.seek(body + start)
            return zlib.decompress(file.read(end - start))
