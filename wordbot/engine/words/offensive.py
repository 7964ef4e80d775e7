"""The words that the family filter hides. They match whole, so innocent words are spared."""

import functools

from wordbot.engine.bundled import DATA
from wordbot.engine.text import content_lines


@functools.cache
def offensive_words() -> frozenset[str]:
    """Every offensive word and inflection, in upper case."""
    return frozenset().union(*_sections().values())


def slurs() -> frozenset[str]:
    """The offensive words that are slurs and little else."""
    return frozenset(_sections()["slurs"])


def _sections() -> dict[str, set[str]]:
    sections: dict[str, set[str]] = {}
    words: set[str] = set()
    for _, line in content_lines((DATA / "words" / "offensive.txt").read_text("utf-8")):
        if line.startswith("["):
            words = sections[line.strip("[]")] = set()
        else:
            words.update(line.split())
    return sections
