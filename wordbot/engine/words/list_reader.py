"""Reads a word list as users bring it, and accounts for every entry.

The work is done in small pieces, so that a window on another thread stays smooth.
"""

import enum
import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from wordbot.engine.alphabet import is_word, unaccented
from wordbot.engine.errors import InputError
from wordbot.engine.text import cells, content_lines
from wordbot.engine.words.dictionary import SENSE_SEPARATOR
from wordbot.engine.words.list_layout import Layout, Line, sniff
from wordbot.engine.words.word_list import MAX_WORD_LENGTH, MAX_WORDS, MIN_WORD_LENGTH

MAX_LIST_FILE_BYTES = 100_000_000
MAX_DEFINITION_LENGTH = 2_000

_PIECE_LENGTH = 50_000
_SAMPLE_LINES = 200
_MOST_LINES_IN_CELL = 20
_READING_SHARE = 0.8
_EXAMPLES = 3
_LARGE_LIST = 1_000
_LIST_MARKS = "#+*$"
_PADDING = ' \t\xa0,;|"'
_EXCEL_HINT = re.compile(r'^"?sep=."?(?=[\r\n])')
_QUOTED_CELL = re.compile(r'(?<=[,;\t])"(?:[^"]|"")*+"(?=[,;\t\r\n]|$)')
_LINE_END = re.compile(r"\r?\n|\r")
_PUNCTUATION = re.compile(r"['’-]")
_PLAIN_WORDS = re.compile(rf"(?:[A-Za-z]{{{MIN_WORD_LENGTH},{MAX_WORD_LENGTH}}}+[\r\n]++)*+")

type Progress = Callable[[float], object]
"""Told how much is done, from 0 to 1. It may raise to cancel."""


def unwatched(_done: float) -> None:
    """The progress of work that nobody watches."""


class Change(enum.Enum):
    ACCENTS = "accents removed"
    MARK = "a mark such as # or + removed"


class Skip(enum.Enum):
    TITLE = "a title or heading"
    NAME = "a capitalised name or abbreviation"
    PUNCTUATION = "has an apostrophe or a hyphen"
    PHRASE = "more than one word"
    CHARACTERS = "has characters other than letters from A to Z"
    SHORT = f"shorter than {MIN_WORD_LENGTH} letters"
    LONG = f"longer than {MAX_WORD_LENGTH} letters"
    REPEAT = "listed before"


@dataclass(slots=True)
class Report:
    """What became of a file's entries."""

    taken: int = 0
    defined: int = 0
    counts: Counter[Change | Skip] = field(default_factory=Counter)
    examples: defaultdict[Change | Skip, list[str]] = field(
        default_factory=lambda: defaultdict(list)
    )

    def note(self, reason: Change | Skip, entry: str) -> None:
        self.counts[reason] += 1
        if self.counts[reason] <= _EXAMPLES:
            self.examples[reason].append(entry[:MAX_WORD_LENGTH])

    def total(self, kind: type[Change | Skip]) -> int:
        return sum(self.counts[reason] for reason in kind)

    def __str__(self) -> str:
        defined = f" ({self.defined:,} with a definition)" if self.defined else ""
        totals = f"{self.total(Change):,} changed, {self.total(Skip):,} skipped"
        reasons = [
            f"{count:,} {verb}, {reason.value}: {', '.join(self.examples[reason])}"
            + (", …" if count > _EXAMPLES else "")
            for verb, kind in (("changed", Change), ("skipped", Skip))
            for reason in kind
            if (count := self.counts[reason])
        ]
        return "\n".join([f"{self.taken:,} taken{defined}, {totals}", *reasons])


@dataclass(frozen=True, slots=True)
class ReadList:
    text: bytes
    """The words, as a WordList takes them."""
    definitions: Iterator[tuple[str, str]]
    """Each defined word with its definition, in order."""
    report: Report


def read_list(text: str, progress: Progress = unwatched, *, keep_names: bool = False) -> ReadList:
    """The words in a file's text. Raises InputError if it has none, too many, or is ambiguous.

    Capitalised entries in what looks like a system dictionary are names, unless `keep_names`.
    """
    pieces = _pieces(text)
    opening = _EXCEL_HINT.sub("", next(pieces, "").removeprefix("\ufeff"))
    sample = list(itertools.islice(content_lines(opening), _SAMPLE_LINES))
    layout = sniff(sample)
    titles = layout.titles
    reader = _Reader(layout)
    for _, title in sample[:titles]:
        reader.report.note(Skip.TITLE, title)
    title_lines = sample[titles - 1][0] if titles else 0
    entries = "".join(opening.splitlines(keepends=True)[title_lines:])
    done = 0
    for piece in itertools.chain([entries], pieces):
        reader.read(piece)
        done += len(piece)
        progress(_READING_SHARE * done / max(1, len(text)))
    return reader.finish(progress, keep_names=keep_names)


def _pieces(text: str) -> Iterator[str]:
    """Runs of whole lines. A quoted cell that spans lines is joined into one."""
    start = 0
    while start < len(text):
        end = len(text)
        line_ends = _LINE_END.finditer(text, start + _PIECE_LENGTH)
        for line_end in itertools.islice(line_ends, _MOST_LINES_IN_CELL):
            end = line_end.end()
            if text.count('"', start, end) % 2 == 0:
                break
        piece = text[start:end]
        if '"' in piece:
            piece = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].splitlines()), piece)
        yield piece
        start = end


class _Reader:
    """Gathers entries in their own case, since only the whole list shows what capitals mean."""

    def __init__(self, layout: Layout) -> None:
        self.report = Report()
        self._layout = layout
        # Entries that share their first two letters are few enough to sort in one short step.
        self._groups: defaultdict[str, list[str]] = defaultdict(list)
        self._definitions: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._entries = self._lower = self._upper = 0

    def read(self, piece: str) -> None:
        entries = piece.split() if _PLAIN_WORDS.fullmatch(piece) else list(self._entries_in(piece))
        self._entries += len(entries)
        if self._entries > MAX_WORDS:
            raise InputError(f"a word list may hold at most {MAX_WORDS:,} words")
        self._lower += sum(map(str.islower, entries))
        self._upper += sum(map(str.isupper, entries))
        for entry in entries:
            self._groups[entry[:2].upper()].append(entry)

    def finish(self, progress: Progress, *, keep_names: bool) -> ReadList:
        drop_names = not keep_names and self._capitals_mark_names()
        texts, definitions = [], []
        starts = sorted(self._groups)
        for done, start in enumerate(starts, start=1):
            progress(_READING_SHARE + (1 - _READING_SHARE) * done / len(starts))
            entries, defined = self._groups.pop(start), self._definitions.pop(start, {})
            if drop_names:
                for name in itertools.filterfalse(str.islower, entries):
                    self.report.note(Skip.NAME, name)
                    defined.pop(name, None)
                entries = list(filter(str.islower, entries))
            texts.append("".join([f"{word}\n" for word in self._distinct(entries)]).encode())
            definitions.append(sorted({e.upper(): text for e, text in defined.items()}.items()))
        if not self.report.taken:
            raise InputError("has no words: a list has one on each line, in letters from A to Z")
        self.report.defined = sum(map(len, definitions))
        return ReadList(b"".join(texts), itertools.chain.from_iterable(definitions), self.report)

    def _entries_in(self, piece: str) -> Iterator[str]:
        layout = self._layout
        parse = layout.columns.parse if layout.columns else Line.parse
        for text in piece.splitlines():
            if not (bare := text.strip(_PADDING)) or bare[0] == "#":
                continue
            if layout.rows_of_words:
                yield from filter(None, map(self._cleaned, cells(text)))
                continue
            line = parse(text)
            if not layout.spaced_definitions and line.is_phrase:
                self.report.note(Skip.PHRASE, text)
            elif entry := self._cleaned(line.head):
                if line.rest:
                    self._define(entry, line.rest)
                yield entry

    def _cleaned(self, raw: str) -> str | None:
        if raw.isalpha() and raw.isascii() and MIN_WORD_LENGTH <= len(raw) <= MAX_WORD_LENGTH:
            return raw
        bare = raw.rstrip(_LIST_MARKS)
        entry = unaccented(bare)
        if not is_word(entry.upper()):
            self.report.note(Skip.PUNCTUATION if _PUNCTUATION.search(raw) else Skip.CHARACTERS, raw)
        elif len(entry) < MIN_WORD_LENGTH:
            self.report.note(Skip.SHORT, raw)
        elif len(entry) > MAX_WORD_LENGTH:
            self.report.note(Skip.LONG, raw)
        else:
            self.report.note(Change.MARK if entry == bare else Change.ACCENTS, raw)
            return entry
        return None

    def _define(self, entry: str, text: str) -> None:
        defined = self._definitions[entry[:2].upper()]
        if (earlier := defined.get(entry, text)) != text:
            text = earlier + SENSE_SEPARATOR + text
        defined[entry] = (
            text
            if len(text) <= MAX_DEFINITION_LENGTH
            else (text[: MAX_DEFINITION_LENGTH - 1] + "…")
        )

    def _capitals_mark_names(self) -> bool:
        """Whether this is a system dictionary, and not a list that is careless about case."""
        if self.report.counts[Skip.PUNCTUATION] and self._lower > 0.4 * self._entries:
            return self._entries - self._lower >= 1.2 * self._upper
        capitalised = self._entries - self._lower - self._upper
        large = self._entries >= _LARGE_LIST
        return large and self._lower > 0.7 * self._entries and capitalised > self._upper

    def _distinct(self, entries: list[str]) -> list[str]:
        words = sorted(map(str.upper, entries))
        distinct = list(dict.fromkeys(words))
        if len(distinct) < len(words):
            for word, following in itertools.pairwise(words):
                if word == following:
                    self.report.note(Skip.REPEAT, word)
        self.report.taken += len(distinct)
        return distinct
