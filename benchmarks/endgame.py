"""Scrabble endgames to a proven value, beside `--peer magpie=PATH`.

The peer is run as `PATH endgame SECONDS` with ENABLE. It reads a CGP position on each line, and
prints for each the seconds that it took, the mover's gain, and 1 if it finished within SECONDS or
else 0. The suite fails on any value that differs from the peer's or from a known answer.
"""

import json
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.harness import Row, Run
from benchmarks.scrabble import ask_peer
from wordbot.engine.control import Control
from wordbot.engine.scrabble import endgame, formats
from wordbot.engine.scrabble.match import sample_positions
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import built_in
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists

CASES = Path(__file__).parents[1] / "tests" / "cases"
FRESH = 30
FRESH_SECONDS = 2
CASE_SECONDS = 60


class Outcome(NamedTuple):
    seconds: float
    spread: int
    proven: bool
    play: str = ""


def fresh_endgames(words: WordList, count: int, seed: int) -> list[Position]:
    """The first turn with an empty bag, from each of some games of self-play."""
    turns = sample_positions(built_in(), words, count + count // 10 + 5, seed)
    pairs = pairwise(turns)
    return [now for before, now in pairs if before.bag_size() and not now.bag_size()][:count]


def prove(position: Position, words: WordList, limit: float, threads: int = 1) -> Outcome:
    started, control = time.perf_counter(), Control(limit, threads)
    for thought in endgame.think(position, words, control):
        if thought.results.proven:
            break
    elapsed, results = time.perf_counter() - started, thought.results
    control.stop()
    return Outcome(elapsed, results.spread, results.proven, results[0].play)


def stop_delay(position: Position, words: WordList, after: float) -> float:
    control = Control(after, threads=2)
    list(endgame.think(position, words, control))
    return max(0.0, control.elapsed - after)


def peer_outcomes(
    run: Run, positions: list[Position], ours: list[Outcome], limit: float
) -> list[Outcome]:
    lines = ask_peer(run, "magpie", ["endgame", limit], positions)
    theirs = [Outcome(seconds, int(spread), bool(done)) for seconds, spread, done in lines]
    for position, our, their in zip(positions, ours, theirs, strict=False):
        if our.proven and their.proven and our.spread != their.spread:
            raise RuntimeError(f"magpie disagrees about {formats.write(position)}")
    return theirs


def known(name: str, words: WordList, threads: int = 1) -> tuple[list[Position], list[Outcome]]:
    """Solve a file of positions with known answers, and check each."""
    cases = list(map(json.loads, (CASES / f"{name}.jsonl").read_text().splitlines()))
    positions = [formats.parse(case["cgp"])[0] for case in cases]
    outcomes = [prove(position, words, CASE_SECONDS, threads) for position in positions]
    for case, (_, spread, proven, play) in zip(cases, outcomes, strict=True):
        if not (proven and spread == case["spread_gain"] and play in case["all_best"]):
            raise RuntimeError(f"wrong or unproven: {play} for {spread} in {case['cgp']}")
    return positions, outcomes


def total(outcomes: list[Outcome]) -> float:
    return sum(outcome.seconds for outcome in outcomes)


def rows(run: Run) -> Iterator[Row]:
    words, targets = word_lists.load("enable"), {"peer": "MAGPIE", "floor": 2, "goal": 5}
    endgame.warm_up(words)

    positions = fresh_endgames(words, FRESH, run.seed)
    ours = [prove(position, words, FRESH_SECONDS) for position in positions]
    theirs = peer_outcomes(run, positions, ours, FRESH_SECONDS)
    work = f"{FRESH} endgames from self-play, at most {FRESH_SECONDS} s each"
    work += f"; {sum(outcome.proven for outcome in ours)} proven"
    work += f", and {sum(outcome.proven for outcome in theirs)} by the peer" if theirs else ""
    yield Row(work, total(ours), peer="MAGPIE", theirs=total(theirs) or None)
    if finished := [at for at, outcome in enumerate(theirs) if outcome.proven]:
        both = [total([outcomes[at] for at in finished]) for outcomes in (ours, theirs)]
        yield Row("Those that the peer finished", both[0], theirs=both[1], **targets)
    yield Row("The median of them all", median(outcome.seconds for outcome in ours))
    _, hardest = max(zip(ours, positions, strict=True), key=lambda pair: pair[0].seconds)
    delay = max(stop_delay(hardest, words, step / 50) for step in range(1, 16))
    yield Row("From a stop to the last answer, on two threads, at worst", delay, budget=0.02)

    positions, ours = known("scrabble-endgames", words)
    peer_total = total(peer_outcomes(run, positions, ours, CASE_SECONDS)) or None
    yield Row(f"The {len(ours)} ordinary test endgames", total(ours), theirs=peer_total, **targets)
    _, alone = known("scrabble-endgames-hard", words)
    yield Row(f"The {len(alone)} hard test endgames", total(alone))
    _, together = known("scrabble-endgames-hard", words, threads=2)
    yield Row("The same on two threads", total(together), peer="one thread", theirs=total(alone))
