"""Works out, from its first lines, how a user's word list is laid out."""

import enum
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from wordbot.engine.alphabet import fold
from wordbot.engine.errors import InputError, quoted
from wordbot.engine.text import cells

_MOST_TITLES = 8
_HEADINGS = """WORD WORDS WORDLIST LIST ENTRY ENTRIES TERM TERMS LEMMA HEADWORD NAME TITLE
    DICTIONARY LEXICON VOCABULARY SCRABBLE COLLINS SOWPODS ENABLE TWL OWL NWL CSW OSPD"""
_LINE = re.compile(
    r"""[\s,;|]*+ (?P<number>"?\d++[.)]?"?[\s,;|]++)?+
    "?(?P<head>[^\s,;|":=]*+)"? (?P<gap>[\s,;|:=]*+(?:[-–—]\s++)?) (?P<rest>.*)""",
    re.VERBOSE,
)
_NUMBERS = re.compile(r'[\d\s,;|".]*')


class Layout(enum.Enum):
    WORDS = enum.auto()
    """A word on each line, and at most a few with a definition."""
    DEFINITIONS = enum.auto()
    ROWS = enum.auto()
    """Several words on a line."""


@dataclass(slots=True)
class Line:
    """A line cut after its first word."""

    head: str
    rest: str
    """Empty if it holds only numbers, such as a count."""
    spaced: bool
    """Only spaces part the rest from the head, so the two may be one phrase."""
    numbered: bool

    @classmethod
    def parse(cls, text: str) -> Line:
        match = _LINE.match(text)
        assert match  # every part is optional
        number, head, gap, rest = match.groups()
        rest = "" if _NUMBERS.fullmatch(rest) else rest.rstrip(" \t,;|")
        if rest.startswith('"') and rest.endswith('"'):
            rest = rest[1:-1].replace('""', '"')
        return cls(head, rest, bool(rest) and not gap.strip(" "), number is not None)

    @property
    def case(self) -> tuple[bool, bool]:
        return self.head.isupper(), self.head.islower()

    @property
    def is_phrase(self) -> bool:
        """Whether it reads as `ice cream` does, and not as `AA lava` or `aa [n -S]`."""
        set_apart = self.head.isupper() and not self.rest.isupper()
        return self.spaced and not set_apart and not self.rest.endswith(("]", ">", "}"))


def sniff(sample: Sequence[tuple[int, str]]) -> tuple[int, Layout]:
    """How many of these numbered lines are titles, and the layout of the others.

    Raises InputError if a line's further words could as well be entries as a definition.
    """
    lines = [Line.parse(text) for _, text in sample]
    numbers = [number for number, _ in sample]
    titles = 0
    while titles < min(_MOST_TITLES, len(lines) - 1) and _is_title(
        lines[titles:], numbers[titles:]
    ):
        titles += 1
    headed = titles > 0 and bool(lines[titles - 1].rest) and not lines[titles - 1].spaced
    return titles, _layout(sample[titles:], lines[titles:], headed=headed)


def _is_title(lines: Sequence[Line], numbers: Sequence[int]) -> bool:
    """Whether the first line stands out from the lines below it."""
    first, *body = lines
    half = len(body) / 2
    word, following = fold(first.head), [fold(line.head) for line in body]
    in_order = word <= following[0]
    leads_in = in_order and word[:1] == following[0][:1]
    usual_case, in_usual_case = Counter(line.case for line in body).most_common(1)[0]
    odd_case = first.case != usual_case and in_usual_case >= 0.9 * len(body)
    odd_start = first.numbered != body[-1].numbered
    odd_phrase = first.spaced and sum(line.spaced for line in body) <= half
    if odd_start or (odd_phrase and first.is_phrase) or not word.isalpha():
        return odd_start or bool(first.rest) or numbers[1] > numbers[0] + 1
    if word in _HEADINGS.split() and (odd_case or not leads_in):
        return True
    ordered = following == sorted(following)
    if numbers[1] > numbers[0] + 1 and numbers[-1] - numbers[1] < len(body):  # the one blank line
        return odd_case or odd_phrase or not (in_order and (ordered or leads_in))
    return odd_case and (first.spaced or (ordered and not in_order and len(body) > _MOST_TITLES))


def _layout(sample: Sequence[tuple[int, str]], lines: Sequence[Line], *, headed: bool) -> Layout:
    longer = [(*entry, line) for entry, line in zip(sample, lines, strict=True) if line.rest]
    if not longer or len(longer) < len(lines) / 2:
        return Layout.WORDS
    rows = [cells(text) for _, text, _ in longer]
    tokens = [token for row in rows for token in row]
    joined = "".join(tokens)
    only_words = joined.isalpha() and min(map(len, tokens)) > 1
    one_case = joined.isupper() or joined.islower() or all(map(str.istitle, tokens))
    two_tabbed = all(text.count("\t") == 1 for _, text, _ in longer)
    phrases = any(
        " " in line.rest
        and not line.spaced
        and len(cells(line.rest)) > 1
        and not re.search("[,;|\t]", line.rest)
        for _, _, line in longer
    )
    if headed or two_tabbed or phrases or not (only_words and one_case):
        return Layout.DEFINITIONS
    in_columns = not longer[0][2].spaced and max(map(len, rows)) > 2
    if len(lines) == 1 or in_columns or joined.isupper() or tokens == sorted(tokens):
        return Layout.ROWS
    if len(longer) < len(lines) and all(line.spaced for _, _, line in longer):
        return Layout.WORDS
    number, _, line = longer[0]
    cause = f"{quoted(line.rest)} could be more words or a definition"
    raise InputError(
        f"{cause}: put each word on its own line, and a tab before a definition", number
    )
