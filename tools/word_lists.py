"""Rebuilds the built-in word lists and copies their licences."""

from collections import Counter
from collections.abc import Iterable

from tools import packages
from wordbot.engine.alphabet import fold, is_word
from wordbot.engine.bundled import DATA
from wordbot.engine.words.offensive import slurs
from wordbot.engine.words.word_list import MIN_WORD_LENGTH, WordList

MODERN = """DA DAS EW FE FES GI GIS KI KIS OI OK PO POS QI QIS TE TES ZA ZAS
    ZEN ZENS EMOJI EMOJIS SELFIE SELFIES"""

# WordNet's own rules for finding a root: an ending, and what replaces it.
_ENDINGS = [
    *[("S", ""), ("ES", ""), ("IES", "Y"), ("MEN", "MAN")],
    *[(ending, kept) for ending in ("ED", "ING", "ER", "EST") for kept in ("", "E")],
]


def scowl(size: int) -> set[str]:
    """American words up to one of SCOWL's sizes, with no names or possessives."""
    words = set()
    for name, data in packages.SCOWL.files().items():
        spelling, _, level = name.partition("-words.")
        if spelling in ("english", "american") and int(level) <= size:
            words |= {fold(word) for word in data.decode().split() if word.islower()}
    return {word for word in words if is_word(word) and len(word) >= MIN_WORD_LENGTH}


def common(standard: set[str]) -> set[str]:
    """SCOWL size 20, and size-35 words that WordNet counts once, or whose root it counts twice."""
    wordnet = packages.WORDNET.files()
    counts: Counter[str] = Counter()
    for line in wordnet["cntlist.rev"].decode().upper().splitlines():
        counts[line.partition("%")[0]] += int(line.split()[-1])
    irregular: dict[str, list[str]] = {}
    for name in "noun.exc", "verb.exc", "adj.exc":
        for form, *roots in map(str.split, wordnet[name].decode().upper().splitlines()):
            irregular.setdefault(form, []).extend(roots)

    def is_counted(word: str) -> bool:
        roots = [word.removesuffix(end) + kept for end, kept in _ENDINGS if word.endswith(end)]
        return counts[word] >= 1 or any(counts[r] >= 2 for r in roots + irregular.get(word, []))

    return (scowl(20) | set(filter(is_counted, scowl(35)))) & standard


def write(name: str, words: Iterable[str]) -> None:
    listed = WordList.from_words(words, name)
    (DATA / "words" / f"{name}.txt").write_bytes(listed.text)
    print(f"{name}: {len(listed):,} words")


def main() -> None:
    enable = set(packages.ENABLE.files()["enable.txt"].decode().upper().split())
    letterpress = set(packages.LETTERPRESS.files()["words.txt"].decode().upper().split())
    standard = (enable | (scowl(60) & letterpress) | set(MODERN.split())) - slurs()
    write("enable", enable)
    write("letterpress", letterpress)
    write("standard", standard)
    write("common", common(standard))
    packages.LETTERPRESS.copy_licence(DATA / "licences" / "word-list.txt")
    packages.SCOWL.copy_licence(DATA / "licences" / "scowl.txt")


if __name__ == "__main__":
    main()
