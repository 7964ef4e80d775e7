"""Letterpress: every move ranked, from the word list on, with nothing kept between positions.

Wordbot checks the safety of every move, and the peer that of its top 100. The peer `concentrate`
is started as `PATH time WORD_FILE`. For each input line `LETTERS OWNERS PLAYED...`, with blue to
move, it prints the seconds that it took.
"""

import itertools
import random
import statistics
import subprocess
from collections.abc import Iterator

from benchmarks.harness import Row, Run, seconds
from benchmarks.letterpress_strength import PLAYERS, engine, position_line
from wordbot.engine.bundled import DATA
from wordbot.engine.control import Control
from wordbot.engine.letterpress import formats, warm_up
from wordbot.engine.letterpress.players import deal
from wordbot.engine.letterpress.position import Position
from wordbot.engine.letterpress.search import solve
from wordbot.engine.letterpress.thinking import think
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists

GAMES = 12
STAGES = {"opening": range(15, 26), "middle game": range(5, 15), "ending": range(1, 5)}
"""By the number of neutral tiles."""
PER_STAGE = 20
REPEATED_LETTERS = "EEEEAAAIIISSSSTTTRRRNNLLD"
MANY_BOARDS = range(700_000, 900_000)


def game_positions(words: WordList, seed: int) -> Iterator[Position]:
    """The first turns of games between the greedy player and the expert."""
    players = [engine(PLAYERS[name], words) for name in ("greedy", "expert")]
    for game in range(GAMES):
        position = deal(words, seed * 1000 + game)
        while not position.is_over and len(position.played) < 20:
            yield position
            position = position.play(players[(game + len(position.played)) % 2](position))


def crowded_board(words: WordList, seed: int) -> Position:
    """An opening with a little over 700,000 outcomes."""
    chance = random.Random(seed)
    boards = (
        Position("".join(chance.choices("EEAIOSSTRNLDCMPGU", k=25))) for _ in itertools.count()
    )
    return next(b for b in boards if len(solve(b, words, top=MANY_BOARDS.stop)) in MANY_BOARDS)


def peer_seconds(run: Run, positions: list[Position]) -> float | None:
    """The mean over a second pass, once its compiler has warmed up."""
    if (path := run.peers.get("concentrate")) is None:
        return None
    lines = "".join(f"{position_line(position)}\n" for position in positions) * 2
    command = [path, "time", DATA / "words" / "enable.txt"]
    output = subprocess.run(command, input=lines, capture_output=True, text=True, check=True).stdout
    return statistics.mean(map(float, output.split()[len(positions) :]))


def mean_seconds(positions: list[Position], words: WordList, top: int | None = None) -> float:
    return seconds(lambda: [solve(p, words, top=top)[0] for p in positions]) / len(positions)


def rows(run: Run) -> Iterator[Row]:
    words, chance = word_lists.load("enable"), random.Random(run.seed)
    warm_up.instant(words)
    played = list(game_positions(words, run.seed))
    sample = []
    for stage, neutral in STAGES.items():
        fitting = [position for position in played if position.owners.count(".") in neutral]
        positions = chance.sample(fitting, min(PER_STAGE, len(fitting)))
        sample += positions
        ours, theirs = mean_seconds(positions, words), peer_seconds(run, positions)
        yield Row(f"Every move, {stage}", ours, "s", "Concentrate", theirs, floor=10, goal=20)

    crowded = crowded_board(words, run.seed)
    moves = solve(crowded, words)
    size = f"{len(moves):,} outcomes"
    yield Row(f"The best 100 of {size}", mean_seconds([crowded], words, 100), budget=0.05)
    ours, theirs = mean_seconds([crowded], words), peer_seconds(run, [crowded])
    yield Row(f"All {size}", ours, "s", "Concentrate", theirs, floor=10, goal=20)
    yield Row(f"Filter {size}", seconds(lambda: moves.containing("ING")))
    repeated = Position("".join(chance.sample(REPEATED_LETTERS, 25)))
    yield Row(
        "The best 100 on a board of nine common letters", mean_seconds([repeated], words, 100)
    )

    largest = word_lists.load("letterpress")
    usual = mean_seconds(sample, largest)
    yield Row("Every move, largest built-in list", usual)
    tenfold = WordList.from_words(w + end for w in largest for end in ["", *"BCFGHKMPW"])
    yield Row(f"Every move, {len(tenfold):,} words", mean_seconds(sample, tenfold))

    text = "\n".join(formats.write(p) for p in itertools.islice(itertools.cycle(sample), 10_000))
    yield Row("Parse 10,000 positions", seconds(lambda: formats.parse(text)))

    def settle(threads: int) -> None:
        for position in sample[PER_STAGE : PER_STAGE + 3]:
            for _ in think(position, words, Control(threads=threads)):
                pass

    one, two = (seconds(lambda n=n: settle(n), repeats=1) / 3 for n in (1, 2))
    yield Row("Look ahead until settled, two threads", two, "s", "one thread", one)
