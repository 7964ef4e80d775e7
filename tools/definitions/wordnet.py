"""Reads WordNet's senses and irregular forms."""

import re
from collections.abc import Iterator

from tools import packages
from tools.definitions.source import ADJECTIVE, ADVERB, NOUN, VERB, Sense, Source, shortened
from wordbot.engine.alphabet import is_word

_FILES = {"noun": NOUN, "verb": VERB, "adj": ADJECTIVE, "adv": ADVERB}
_SENSE_TYPES = {"1": NOUN, "2": VERB, "3": ADJECTIVE, "4": ADVERB, "5": ADJECTIVE}
_EXAMPLES = re.compile(r'\s*[;:,]\s*(?:e\.g\.,? ?)?".*')
_QUOTED = re.compile(r"`([^`]*?)'(?!\w)")
_COARSE = re.compile(
    r"ethnic slur|(offensive|obscene|vulgar|disparaging|derogatory) (term|name|word|slang)"
    r"|sexual intercourse|female (breast|genitals)|\bpenis\b"
)


def read() -> Source:
    files = {name: data.decode() for name, data in packages.WORDNET.files().items()}
    uses = {}
    for key, rank, count in map(str.split, files["cntlist.rev"].splitlines()):
        lemma, _, kind = key.partition("%")
        uses[lemma, _SENSE_TYPES[kind[0]], int(rank)] = int(count)
    source = Source()
    for name, part in _FILES.items():
        synsets = {line.split(" ", 1)[0]: line for line in _records(files[f"data.{name}"])}
        for lemma, _, count, *rest in map(str.split, _records(files[f"index.{name}"])):
            if not is_word(lemma.upper()):
                continue
            for number, offset in enumerate(rest[-int(count) :], start=1):
                # The index is in lower case, so it also leads from `or` to Oregon.
                if lemma in _members(synsets[offset]):
                    text = _gloss(synsets[offset])
                    used = uses.get((lemma, part, number), 0)
                    sense = Sense(part, text, used, coarse=bool(_COARSE.search(text)))
                    source.senses[lemma.upper()].append(sense)
        for form, *roots in map(str.split, files[f"{name}.exc"].upper().splitlines()):
            source.forms[form] += [(root, part) for root in roots]
    return source


def _records(text: str) -> Iterator[str]:
    return (line for line in text.splitlines() if not line.startswith(" "))


def _members(synset: str) -> list[str]:
    _, _, _, count, *rest = synset.split()
    return [word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]]


def _gloss(synset: str) -> str:
    text = _EXAMPLES.sub("", synset.partition(" | ")[2])
    if text.count('"') % 2 or text.rstrip().endswith('"'):  # an example with no mark before it
        text = text.partition(' "')[0]
    text = re.sub(" ?-- ?", " – ", text if text.count('"') % 2 == 0 else text.replace('"', ""))
    text += ")" * (text.count("(") - text.count(")"))
    return shortened(" ".join(_QUOTED.sub(r"‘\1’", text).split()).strip(" ;:"))
