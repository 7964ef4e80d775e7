"""Works out, from its first lines, how a user's word list is laid out."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordbot.engine.alphabet import fold
from wordbot.engine.errors import InputError, quoted
from wordbot.engine.text import cells

_MOST_TITLES = 8
_WORD_HEADINGS = {"WORD", "WORDS", "ENTRY", "TERM", "LEMMA", "HEADWORD"}
_DEFINITION_HEADINGS = {"DEFINITION", "DEFINITIONS", "MEANING", "DESCRIPTION", "GLOSS", "DEF"}
_LIST_TITLES = _WORD_HEADINGS | {
    *("WORDLIST", "LIST", "DICTIONARY", "LEXICON", "VOCABULARY"),
    *("SCRABBLE", "COLLINS", "SOWPODS", "ENABLE", "TWL", "NWL", "CSW", "OSPD"),
}
_DELIMITERS = "\t,;|"
_LINE = re.compile(
    r"""[\s,;|]*+ (?P<number>"?\d++[.)]?"?[\s,;|]++)?+
    "?(?P<head>[^\s,;|":=]*+)"? (?P<gap>[\s,;|:=]*+(?:[-–—]\s++)?) (?P<rest>.*)""",
    re.VERBOSE,
)
_LETTER = re.compile(r"[^\W\d]")
_DELIMITER = re.compile(f"[{_DELIMITERS}]")


class Line(NamedTuple):
    """A line cut after its first word."""

    head: str
    rest: str
    """Empty if it holds only numbers, such as a count."""
    spaced: bool
    """Only spaces part the rest from the head, so the two may be one phrase."""
    numbered: bool = False

    @classmethod
    def parse(cls, text: str) -> Line:
        match = _LINE.match(text)
        assert match  # every part is optional
        number, head, gap, rest = match.groups()
        if not _LETTER.search(rest):
            return cls(head, "", False, number is not None)
        rest = rest.rstrip(" \t,;|")
        if rest[0] == rest[-1] == '"':
            rest = rest[1:-1].replace('""', '"')
        return cls(head, rest, not gap.strip(" \xa0"), number is not None)

    @property
    def case(self) -> tuple[bool, bool]:
        return self.head.isupper(), self.head.islower()

    @property
    def is_phrase(self) -> bool:
        """Whether it reads as `ice cream` does, and not as `AA lava` or `aa [n -S]`."""
        if not self.spaced:
            return False
        set_apart = self.head.isupper() and not self.rest.isupper()
        return "\t" in self.rest or not (set_apart or self.rest.endswith(("]", ">", "}")))


class Columns(NamedTuple):
    """Where a table's heading puts the words and the definitions."""

    delimiter: str
    word: int
    definition: int | None

    def parse(self, text: str) -> Line:
        row = dict(enumerate(_row(text, self.delimiter)))
        head = row.get(self.word, "")
        rest = "" if self.definition is None else row.get(self.definition, "")
        return Line.parse(head) if " " in head else Line(head, rest, spaced=False)


@dataclass(frozen=True, slots=True)
class Layout:
    titles: int = 0
    """How many lines on top are not entries."""
    columns: Columns | None = None
    spaced_definitions: bool = False
    """What follows a word and a space is always its definition."""
    rows_of_words: bool = False
    """A line may hold several words."""


def sniff(sample: Sequence[tuple[int, str]]) -> Layout:
    """The layout of a file that starts with these numbered lines.

    Raises InputError if a line's further words could as well be entries as a definition.
    """
    numbers, lines = [n for n, _ in sample], [Line.parse(text) for _, text in sample]
    titles = 0
    while titles < min(_MOST_TITLES, len(lines) - 1) and _is_title(lines, numbers, titles):
        titles += 1
    for place, (_, text) in enumerate(sample[: titles + 2]):
        columns = _columns(text)
        if columns and (place < titles or columns.definition is not None):
            return Layout(place + 1, columns)
    if columns := _definitions_first([text for _, text in sample[titles:]]):
        return Layout(titles, columns)
    longer = [pair for pair, line in zip(sample[titles:], lines[titles:], strict=True) if line.rest]
    if 2 * len(longer) <= len(lines) - titles:
        return Layout(titles)
    if _are_rows_of_words(longer):
        return Layout(titles, rows_of_words=True)
    spaced = sum(line.spaced for line in lines[titles:]) > len(longer) / 2
    return Layout(titles, spaced_definitions=spaced)


def _row(text: str, delimiter: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([text], delimiter=delimiter))]
    except csv.Error as error:
        raise InputError(f"{quoted(text)} cannot be read as a table's row") from error


def _columns(text: str) -> Columns | None:
    """What a line says as the heading of a table with a column of words, if it is one."""
    if not (delimiter := _DELIMITER.search(text)):
        return None
    headings = list(enumerate(_row(text.upper(), delimiter[0])))
    word = next((place for place, name in headings if name in _WORD_HEADINGS), None)
    meaning = next((place for place, name in headings if name in _DEFINITION_HEADINGS), None)
    return None if word is None else Columns(delimiter[0], word, meaning)


def _definitions_first(texts: Sequence[str]) -> Columns | None:
    """The columns of a table with no heading whose rows are a phrase and then a word."""
    for delimiter in _DELIMITERS:
        rows = [_row(text, delimiter) for text in texts if delimiter in text]
        fitting = [r for r in rows if len(r) == 2 and r[1].isalpha() and len(r[0].split()) > 1]
        if len(fitting) > 0.6 * len(texts) and len({row[1] for row in fitting}) > len(fitting) / 2:
            return Columns(delimiter, word=1, definition=0)
    return None


def _is_title(lines: Sequence[Line], numbers: Sequence[int], place: int) -> bool:
    """Whether this line, which has only titles above it, stands out from the lines below it."""
    line, *body = lines[place:]
    word, following = fold(line.head), [fold(each.head) for each in body]
    is_set_off = numbers[place + 1] > numbers[place] + 1
    odd_phrase = line.spaced and sum(each.spaced for each in body) <= len(body) / 2
    reads_as_title = line.is_phrase or body[0].is_phrase or word in _LIST_TITLES
    if line.numbered != body[-1].numbered or (odd_phrase and reads_as_title):
        return True
    if not word.isalpha():
        return is_set_off or line.spaced or not _LETTER.search(word) or word[0] == "`"
    usual_case, count = Counter(each.case for each in body).most_common(1)[0]
    odd_case = line.case != usual_case and count >= 0.9 * len(body)
    in_order = word <= following[0]
    leads_in = in_order and word[0] == following[0][:1]
    if word in _LIST_TITLES and (odd_case or not leads_in) and " " not in line.rest:
        return True
    ordered = following == sorted(following)
    if is_set_off and place == 0 and numbers[-1] - numbers[1] < len(body):  # the only blank line
        return odd_case or odd_phrase or not (leads_in or (in_order and ordered))
    return odd_case and (line.spaced or (ordered and not in_order and len(body) > _MOST_TITLES))


def _are_rows_of_words(lines: Sequence[tuple[int, str]]) -> bool:
    """Whether what follows each line's first word is more words, and not a definition."""
    rows = [cells(text) for _, text in lines]
    words = [word for row in rows for word in row]
    letters = "".join(words)
    one_case = letters.isupper() or letters.islower() or all(map(str.istitle, words))
    if not (letters.isalpha() and one_case and min(map(len, words)) > 1):
        return False
    split = [[cell.strip() for cell in _DELIMITER.split(text)] for _, text in lines]
    has_phrase = any(len(row) > 1 and " " in cell for row in split for cell in row)
    if has_phrase or all(text.count("\t") == 1 for _, text in lines):
        return False
    if len(lines) == 1 or max(map(len, split)) > 2 or letters.isupper() or words == sorted(words):
        return True
    number, text = lines[0]
    cause = f"{quoted(Line.parse(text).rest)} could be more words or a definition"
    raise InputError(f"{cause}: give each word a line, and put a tab before a definition", number)
