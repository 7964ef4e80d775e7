"""SpellCast searches, beside `--peer analog-hors=PATH` and `--peer woidly=PATH`.

A peer is run as `PATH SWAPS TOP` with ENABLE. It reads a board on each line, as 25 of our cells,
and prints for each the seconds that its search took and the best score.
"""

import subprocess
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import fmean

from benchmarks.harness import Row, Run, seconds
from wordbot.engine.control import Control
from wordbot.engine.spellcast import formats
from wordbot.engine.spellcast.deal import LETTER_POOL, deal
from wordbot.engine.spellcast.planning import gem_worth
from wordbot.engine.spellcast.position import Position, Tile
from wordbot.engine.spellcast.search import solve
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists


def mean(boards: list[Position], words: WordList, swaps: int, top: int | None = None) -> float:
    return seconds(lambda: [len(solve(b, words, swaps, top=top)) for b in boards]) / len(boards)


def peer_times(
    run: Run, name: str, boards: list[Position], words: WordList, swaps: int, top: int
) -> list[float]:
    """The peer's time for each board, the better of two runs. Its best scores must be ours."""
    if name not in run.peers:
        return []
    text = "".join(" ".join(formats.write(board).split()[:25]) + "\n" for board in boards)
    runs = []
    for _ in range(2):
        command = [str(run.peers[name]), str(swaps), str(top)]
        output = subprocess.run(command, input=text, text=True, capture_output=True, check=True)
        times, scores = zip(*map(str.split, output.stdout.splitlines()), strict=True)
        runs.append(map(float, times))
    if list(map(int, scores)) != [solve(b, words, swaps, top=1)[0].score for b in boards]:
        raise RuntimeError(f"{name} disagrees about the best scores")
    return list(map(min, *runs, strict=True))


def capped(board: Position, most: int) -> Position:
    """The board with no bonus above `most`."""
    tiles = [
        t._replace(letter_bonus=min(t.letter_bonus, most), word_bonus=min(t.word_bonus, most))
        for t in board.tiles
    ]
    return replace(board, tiles=tuple(tiles))


def full_of_bonuses(board: Position, random: Random) -> Position:
    """The board with a DL, TL, DW or TW on every tile."""
    tiles = [
        tile._replace(**{random.choice(["letter_bonus", "word_bonus"]): random.choice([2, 3])})
        for tile in capped(board, 1).tiles
    ]
    return replace(board, tiles=tuple(tiles))


def rows(run: Run) -> Iterator[Row]:
    random, words = Random(run.seed), word_lists.load("enable")
    dealt = [deal(random, 1 + number % 5, gems=9) for number in range(1000)]
    few = dealt[:20]

    # analog-hors has no TL, and its bound assumes a 2X, so first rounds are its slow ones.
    shared = [capped(board, 2) for board in dealt[:30]]
    times = peer_times(run, "analog-hors", shared, words, swaps=3, top=1)
    for name, lowest in ("all rounds", 1), ("rounds with a 2X", 2):
        chosen = [at for at, board in enumerate(shared) if board.round >= lowest]
        ours = mean([shared[at] for at in chosen], words, 3, 100)
        theirs = fmean(times[at] for at in chosen) if times else None
        work = f"Three swaps, {name}: our top 100, their best move"
        yield Row(work, ours, "s", "analog-hors", theirs, floor=25, goal=100)
    times = peer_times(run, "woidly", dealt, words, swaps=0, top=10)
    theirs = fmean(times) if times else None
    work = "No swaps: our every word, their top 10"
    yield Row(work, mean(dealt, words, 0), "s", "woidly", theirs, floor=2, goal=5)

    for swaps in 1, 2, 3:
        yield Row(f"Every word, {swaps} swap{'s' * (swaps > 1)}", mean(few[:10], words, swaps))
    planned = seconds(lambda: [solve(b, words, 3, top=100, worth=gem_worth(b)) for b in few])
    yield Row("Top 100 by gem plan, three swaps", planned / len(few))

    large = [Position(tuple(map(Tile, random.choices(LETTER_POOL, k=64))), 8) for _ in range(3)]
    for name, boards in [
        ("No bonuses", [capped(board, 1) for board in few]),
        ("A bonus on every tile", [full_of_bonuses(board, random) for board in few[:10]]),
        ("8x8 board", large),
    ]:
        yield Row(f"{name}: every word, no swaps", mean(boards, words, 0))
        yield Row(f"{name}: top 100, three swaps", mean(boards, words, 3, 100))
        yield Row(f"{name}: every word, three swaps", mean(boards[:3], words, 3))

    def batch(threads: int) -> float:
        work = Control(threads=threads).map
        return seconds(lambda: list(work(lambda b: solve(b, words, 3, top=100), dealt[:300])))

    yield Row(
        "300 boards, top 100, three swaps, two threads", batch(2), "s", "one thread", batch(1)
    )

    text = "\n".join(map(formats.write, dealt))
    yield Row("Parse 1,000 boards", seconds(lambda: formats.parse(text)))
    yield Row("Parse 10,000 boards", seconds(lambda: formats.parse(text * 10), repeats=1))

    largest = word_lists.load("letterpress")
    endings = ["", *"ADEINORST"]
    huge = WordList.from_words(word + ending for word in largest for ending in endings)
    for listed in largest, huge:
        solve(few[0], listed, 0), solve(few[0], listed, 1)
        yield Row(f"{len(listed):,} words: every word, no swaps", mean(few, listed, 0))
        yield Row(f"{len(listed):,} words: top 100, three swaps", mean(few, listed, 3, 100))

    def after_an_edit() -> None:
        solve(few[0], words.edited(removed=["JAZZY"]), 3, top=100)

    yield Row("Reject a word, then top 100 with three swaps", seconds(after_an_edit))
