"""Importing lists, looking up definitions, finding words and editing lists. It has no peers."""

import random
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import Row, Run, seconds
from wordbot.engine.alphabet import LETTERS
from wordbot.engine.words import finder, graphs, warm_up
from wordbot.engine.words.word_list import WordList
from wordbot.storage import definitions, own_lists, word_edits, word_lists

USUAL_SIZE = 280_000
_IMPORT_BUDGET = 3
_KEY_PRESS_BUDGET = 0.05
_LOOK_UP_BUDGET = 0.005
_FIRST_LOOK_UP = """
import time
from wordbot.storage import definitions
started = time.perf_counter()
definitions.define("WOLVES", "standard")
print(time.perf_counter() - started)
"""
_SEARCHES = {
    "Pattern `*`": partial(finder.matching, "*"),
    "Pattern `*[AEIOU]*[AEIOU]*?S`": partial(finder.matching, "*[AEIOU]*[AEIOU]*?S"),
    "Anagrams of `RETAIN??`": partial(finder.anagrams, "RETAIN??"),
    "Words within 16 letters and 2 blanks": partial(finder.within, "AEIOURSTLNDGCMPE??"),
}


def rows(run: Run) -> Iterator[Row]:
    rng = random.Random(run.seed)
    largest = word_lists.load("letterpress")
    warm_up.instant(largest)
    _both_graphs(WordList.from_words(["CAT", "DOG"]).edited(["EMU"]))  # loads the kernels
    yield from _imports(run.scratch, list(largest), rng)
    yield from _look_ups(rng.sample(list(largest), 1_000))
    for work, search in _SEARCHES.items():
        time_taken = seconds(partial(search, largest))
        yield Row(f"{work}, {len(largest):,} words", time_taken, budget=_KEY_PRESS_BUDGET)
    tenfold = word_lists.load("tenfold")
    for work, search in _SEARCHES.items():
        yield Row(f"{work}, {len(tenfold):,} words", seconds(partial(search, tenfold)))
    yield from _edits(rng)


def _imports(scratch: Path, real: list[str], rng: random.Random) -> Iterator[Row]:
    words = _grown(real, USUAL_SIZE, rng)
    usual = _import_seconds(scratch, "plain", words)
    yield Row(f"Import {USUAL_SIZE:,} words, with both graphs", usual, budget=_IMPORT_BUDGET)
    lines = [f"{w}\t{' '.join(rng.choices(real, k=6)).lower()} [n -S]" for w in words]
    defined = _import_seconds(scratch, "defined", ["A title", "", *lines])
    yield Row("The same with a definition for each", defined, budget=_IMPORT_BUDGET)
    tenfold = _import_seconds(scratch, "tenfold", _grown(real, 2_700_000, rng))
    yield Row(
        "Import 2,700,000 words, whose GADDAG is 20 times as large",
        tenfold,
        budget=10 * _IMPORT_BUDGET,
    )


def _grown(real: list[str], size: int, rng: random.Random) -> list[str]:
    """The real words, and as many more as it takes with two letters before a real one.

    Such words share less than real ones do, so the graphs grow faster than the list.
    """
    words = dict.fromkeys(real)
    while len(words) < size:
        words["".join(rng.choices(LETTERS, k=2)) + rng.choice(real)] = None
    return list(words)


def _import_seconds(scratch: Path, name: str, lines: list[str]) -> float:
    path = scratch / f"{name}.txt"
    path.write_text("\r\n".join(lines))

    def work() -> None:
        own_lists.import_file(path, name)
        _both_graphs(WordList(name, word_lists.load(name).text))  # with no cache to find them in

    return seconds(work, repeats=1)


def _look_ups(words: list[str]) -> Iterator[Row]:
    first = subprocess.run([sys.executable, "-c", _FIRST_LOOK_UP], capture_output=True, check=True)
    yield Row("A process's first look-up", float(first.stdout), budget=_LOOK_UP_BUDGET)
    for name, work in ("standard", "Look-up"), ("defined", "Look-up in an imported list"):
        times = []
        for word in words:
            started = time.perf_counter()
            definitions.define(word, name)
            times.append(time.perf_counter() - started)
        slow = sorted(times)[len(times) * 99 // 100]
        yield Row(f"{work}, 99th percentile", slow, budget=_LOOK_UP_BUDGET)


def _edits(rng: random.Random) -> Iterator[Row]:
    unedited = word_lists.load("standard")
    _both_graphs(unedited)
    spare = iter(rng.sample(list(unedited), word_edits.MAX_EDITS))

    def reject_one() -> None:
        word_edits.reject("standard", next(spare))
        _both_graphs(word_lists.load("standard"))

    for count in 0, 1_000, word_edits.MAX_EDITS - 10:
        missing = count - len(word_edits.of("standard").rejected)
        word_edits.reject("standard", *(next(spare) for _ in range(missing)))
        yield Row(
            f"Reject a word and patch both graphs, after {count:,} edits", seconds(reject_one)
        )


def _both_graphs(words: WordList) -> None:
    graphs.dawg(words)
    graphs.gaddag(words)
