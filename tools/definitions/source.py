"""What the builder takes from each dictionary."""

from collections import defaultdict
from dataclasses import dataclass, field

NOUN, VERB, ADJECTIVE, ADVERB = "noun", "verb", "adjective", "adverb"
OPEN_PARTS = (NOUN, VERB, ADJECTIVE)
MAX_SENSE_LENGTH = 220

type Lemma = tuple[str, str]
"""An upper-case headword and its part of speech."""


@dataclass(frozen=True, slots=True)
class Sense:
    part: str
    text: str
    uses: int = 0
    """How often WordNet's tagged texts use it."""
    dated: bool = False
    coarse: bool = False

    def __str__(self) -> str:
        return f"({self.part}) {self.text}"


@dataclass(slots=True)
class Source:
    senses: defaultdict[str, list[Sense]] = field(default_factory=lambda: defaultdict(list))
    forms: defaultdict[str, list[Lemma]] = field(default_factory=lambda: defaultdict(list))
    """Each inflection that the dictionary states, with its roots."""
    derivatives: dict[str, Lemma] = field(default_factory=dict)
    """Words that it lists under another, with no sense of their own."""


def shortened(text: str) -> str:
    """The text, cut at the end of a clause if it is long."""
    if len(text) <= MAX_SENSE_LENGTH:
        return text
    for mark, ending in ("; ", ""), (", ", "…"), (" ", "…"):
        kept = text[:MAX_SENSE_LENGTH].rpartition(mark)[0]
        if len(kept) > MAX_SENSE_LENGTH // 5 and kept.count("(") == kept.count(")"):
            return kept + ending
    return text
