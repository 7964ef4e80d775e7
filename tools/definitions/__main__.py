"""Builds the tables that `wordbot.engine.words.dictionary` reads, and prints their coverage."""

import math
import re
import shutil
from collections import Counter, defaultdict
from pathlib import Path

from tools import packages
from tools.definitions import webster, wordnet
from tools.definitions.roots import Roots
from tools.definitions.source import OPEN_PARTS, Sense, Source
from wordbot.engine.bundled import DATA
from wordbot.engine.words import packed_table
from wordbot.engine.words.dictionary import FOLDER, MAX_SENSES, Reading
from wordbot.engine.words.offensive import offensive_words, slurs
from wordbot.engine.words.word_list import MIN_WORD_LENGTH
from wordbot.storage import catalogue

_FORM_SHARE = 0.25
"""About how many of a root's uses are in any one inflected form."""
_MOST_ROOTS = 3


def read_written() -> Source:
    """Lines of `WORD (part) sense`, or `WORD = ROOT part` for an irregular form."""
    source = Source()
    for line in Path(__file__).with_name("written.txt").read_text("utf-8").splitlines():
        if sense := re.fullmatch(r"([A-Z ]+) \((\w+)\) (.+)", line):
            for word in sense[1].split():
                source.senses[word].append(Sense(sense[2], sense[3]))
        elif line and not line.startswith("#"):
            form, _, root, part = line.split()
            source.forms[form].append((root, part))
    return source


def chosen(word: str, senses: list[Sense]) -> list[Sense]:
    """A few senses of each part of speech, likeliest first. An innocent word gets clean ones."""
    if word not in offensive_words():
        senses = [sense for sense in senses if not sense.coarse] or senses
    taken: Counter[str] = Counter()
    ranked = []
    for sense in sorted(dict.fromkeys(senses), key=lambda sense: sense.dated):
        taken[sense.part] += 1
        if taken[sense.part] <= MAX_SENSES:
            ranked.append(((sense.dated, -(sense.uses + 1) / taken[sense.part] ** 2), sense))
    return [sense for _, sense in sorted(ranked, key=lambda pair: pair[0])]


def trim_webster(old: Source, modern: list[Source]) -> None:
    """Keep only the parts of speech that the modern sources lack, and no sense that uses a slur."""
    unwanted = slurs()
    for word, senses in list(old.senses.items()):
        covered = {sense.part for source in modern for sense in source.senses.get(word, [])}
        senses[:] = [
            sense
            for sense in senses
            if sense.part not in covered
            and (word in unwanted or unwanted.isdisjoint(re.findall("[A-Z]+", sense.text.upper())))
        ]
        if not senses:
            del old.senses[word]


def readings(word: str, sources: dict[str, Source], roots: Roots) -> list[Reading]:
    """The word's own entries and those of its roots, the likeliest first."""
    own = [name for name, source in sources.items() if word in source.senses]
    lemmas = roots.of(word)
    if "webster" in own:  # it has obscure namesakes for RAN and LIVES, which would only confuse
        is_minor = (
            not word.endswith(("ING", "ED", "ER")) or sources["webster"].senses[word][0].dated
        )
        if len(own) > 1 or (is_minor and any(lemma in roots.uses for lemma in lemmas)):
            own.remove("webster")
    uses = sum(sense.uses for sense in sources["wordnet"].senses.get(word, []))
    # A written word of grammar is likelier than its namesake: IN is a preposition before an inch.
    grammar = any(sense.part not in OPEN_PARTS for sense in sources["written"].senses.get(word, []))
    weights = {"written": math.inf if grammar else 0, "wordnet": uses, "webster": -1}
    ranked = [(weights[name], Reading(word, name, "")) for name in own]
    parts: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for root, part in lemmas:
        holders = (
            n for n, s in sources.items() if part in [x.part for x in s.senses.get(root, [])]
        )
        parts[root, next(holders)].append(part)
    for (root, name), found in parts.items():
        weight = _FORM_SHARE * sum(roots.uses[root, part] for part in found)
        reading = Reading(root, name, ",".join(found))
        ranked.append((weight - (name == "webster"), reading))
    return [reading for _, reading in sorted(ranked, key=lambda pair: -pair[0])][:_MOST_ROOTS]


def write(name: str, rows: dict[str, str]) -> None:
    (FOLDER / f"{name}.table").write_bytes(packed_table.pack(sorted(rows.items())))


def main() -> None:
    lists = {n: set(info.words_file.read_text().split()) for n, info in catalogue.BUILT_IN.items()}
    listed = set().union(*lists.values())
    sources = {"written": read_written(), "wordnet": wordnet.read(), "webster": webster.read()}
    *modern, old = sources.values()
    trim_webster(old, modern)
    for source in sources.values():
        for word, senses in source.senses.items():
            senses[:] = chosen(word, senses)
    roots = Roots(modern, old, listed)
    words = listed.union(*(source.senses for source in modern))
    index = {
        w: r for w in words if len(w) >= MIN_WORD_LENGTH and (r := readings(w, sources, roots))
    }
    write(
        "index",
        {
            word: " ".join(":".join(r._replace(root="") if r.root == word else r) for r in found)
            for word, found in index.items()
        },
    )
    used = {(reading.source, reading.root) for found in index.values() for reading in found}
    for name, source in sources.items():
        senses_of = source.senses.items()
        write(
            name, {w: "\t".join(map(str, senses)) for w, senses in senses_of if (name, w) in used}
        )
    packages.WORDNET.copy_licence(DATA / "licences" / "wordnet.txt")
    packages.GCIDE.copy_licence(DATA / "licences" / "gcide.txt")
    shutil.copyfile("/usr/share/common-licenses/GPL-2", DATA / "licences" / "GPL-2.txt")
    for name, members in lists.items():
        print(f"{name}: {len(members & index.keys()) / len(members):.2%} defined")


main()
