"""Text as people save and type it: what every parser does first."""

import re
from collections.abc import Iterator

from wordbot.engine.errors import InputError

MAX_BOARD_FILE_BYTES = 20_000_000
"""Room for about 100,000 positions."""

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SEPARATORS = re.compile(r'[\s,;|"]+')


def decode_text(data: bytes) -> str:
    """The text of a file in UTF-8, in UTF-16 with its BOM, or in Latin-1."""
    from charset_normalizer import from_bytes

    # Boards look nothing like prose, so the first encoding that is valid must win, however "messy".
    match = from_bytes(
        data, steps=1, chunk_size=1, threshold=9, cp_isolation=_ENCODINGS, language_threshold=9
    ).best()
    text = str(match)
    if match is None or "\0" in text:
        raise InputError("this is not a text file in UTF-8, UTF-16 or Latin-1")
    return text


def cells(line: str) -> list[str]:
    """A line's cells, whether spaces, tabs, commas, semicolons or bars part them."""
    return [cell for cell in _SEPARATORS.split(line) if cell]


def content_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each stripped line with its number, less comments, code fences and rows with no cell."""
    for number, raw in enumerate(text.removeprefix("\ufeff").splitlines(), start=1):
        line = raw.strip()
        if (
            line
            and not line.lstrip('"').startswith(("#", "```"))
            and not _SEPARATORS.fullmatch(line)
        ):
            yield number, line
