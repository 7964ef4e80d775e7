"""What a player types to find or check words."""

import enum
import re
from dataclasses import dataclass

from wordbot.engine.alphabet import LETTERS, fold, is_word
from wordbot.engine.errors import InputError, quoted
from wordbot.engine.text import cells
from wordbot.engine.words.word_list import WordList

MAX_QUERY_LENGTH = 500

_BLANKS = "?._"
_PATTERN_PART = re.compile(r"\[[^\[\]]*\]|.")
_RANGE = re.compile(r"(.)-(.)")


class Mode(enum.StrEnum):
    WITHIN = "within"
    ANAGRAMS = "anagrams"
    PATTERN = "pattern"


@dataclass(frozen=True, slots=True)
class Query:
    """A search as typed, which may be malformed."""

    text: str = ""
    mode: Mode = Mode.WITHIN

    def check(self) -> None:
        """Raise InputError if it is malformed."""
        (Pattern if self.mode is Mode.PATTERN else Tiles).parse(self.text)

    @property
    def parts(self) -> list[str]:
        """Its letters, wildcards and choices."""
        return _PATTERN_PART.findall(_compact(self.text))


@dataclass(frozen=True, slots=True)
class Pattern:
    choices: tuple[str, ...]
    """For each letter of the pattern, those that it may be."""
    runs: frozenset[int]
    """For each `*`, how many choices come before it."""

    @classmethod
    def parse(cls, text: str) -> Pattern:
        """`?` is any letter, `*` any run, and `[AEIOU]`, `[A-E]` or `[^AEIOU]` a choice."""
        choices: list[str] = []
        runs = set()
        for part in Query(text).parts:
            if part == "*":
                runs.add(len(choices))
            else:
                choices.append(_choice(part))
        return cls(tuple(choices), frozenset(runs))


@dataclass(frozen=True, slots=True)
class Tiles:
    letters: str
    blanks: int
    unlimited: bool
    """Whether a `*` supplies any further letters."""

    @classmethod
    def parse(cls, text: str) -> Tiles:
        text = _compact(text)
        for tile in text:
            if tile not in f"{LETTERS}{_BLANKS}*":
                raise InputError(f"{quoted(tile)} is not a letter, or ? for a blank")
        letters = "".join(filter(is_word, text))
        return cls(letters, sum(map(text.count, _BLANKS)), "*" in text)


def parse_word(text: str) -> str:
    """A typed word as lists spell it. Raises InputError if no list could hold it."""
    (word,) = WordList.from_words([fold(text.strip())])
    return word


def hooks(word: str, words: WordList) -> tuple[str, str]:
    """The letters that make a listed word in front of this one, and those that do behind it."""
    front = "".join([letter for letter in LETTERS if letter + word in words])
    back = "".join([letter for letter in LETTERS if word + letter in words])
    return front, back


def _compact(text: str) -> str:
    if len(text) > MAX_QUERY_LENGTH:
        raise InputError(f"a search may be at most {MAX_QUERY_LENGTH} characters long")
    return "".join(cells(fold(text)))


def _choice(part: str) -> str:
    if part in LETTERS:
        return part
    if part in _BLANKS:
        return LETTERS
    if part in ("[", "]"):
        raise InputError("a choice needs both of its brackets, as in [AEIOU]")
    if len(part) == 1:
        raise InputError(f"{quoted(part)} is not a letter, ?, * or a choice such as [AEIOU]")
    negated = part[1] in "^!"
    listed = _RANGE.sub(_letters_between, part[1 + negated : -1])
    if not is_word(listed):
        raise InputError(f"{quoted(part)} is not a choice of letters such as [AEIOU] or [A-E]")
    return "".join([letter for letter in LETTERS if (letter in listed) != negated])


def _letters_between(span: re.Match[str]) -> str:
    first, last = span.groups()
    if is_word(first + last) and first <= last:
        return LETTERS[LETTERS.index(first) : LETTERS.index(last) + 1]
    return span[0]
