"""Letterpress matches: `python -m benchmarks.letterpress_strength OPPONENT --games N`.

Every deal is played from both sides. A game that is unfinished after 100 turns is not won.

OPPONENT is `greedy` (the highest classic value, with every word), a level's name, or the path of a
peer. A peer is started as `PATH play WORD_FILE`. For each input line `LETTERS OWNERS PLAYED...`,
in which it is blue and to move, it prints `WORD OWNERS` with the new owners, or `-` to pass.
"""

import argparse
import contextlib
import itertools
import math
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from wordbot.cli import options
from wordbot.cli.output import progress
from wordbot.engine.bundled import DATA
from wordbot.engine.control import Control
from wordbot.engine.letterpress import warm_up
from wordbot.engine.letterpress.levels import LEVELS, Level
from wordbot.engine.letterpress.players import choose, deal
from wordbot.engine.letterpress.position import BLUE, PASS, Position, owners_text
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists

MAX_TURNS = 100
PLAYERS = {level.name.lower(): level for level in LEVELS} | {
    "greedy": Level("Greedy", "", "classic")
}

type Player = Callable[[Position], tuple[int, ...]]


class ThreadClock(Control):
    """Stops by this thread's CPU time, so that a busy machine does not weaken the player."""

    def __init__(self, seconds: float) -> None:
        super().__init__(threads=1)
        self._deadline = time.thread_time() + seconds

    @property
    def stopped(self) -> bool:
        return time.thread_time() > self._deadline


def position_line(position: Position) -> str:
    """The position as peers read it, with the mover as blue."""
    return " ".join(
        [position.letters, owners_text(position.mine, position.theirs), *position.played]
    )


def engine(level: Level, words: WordList) -> Player:
    common = word_lists.load("common", family=True)
    return lambda position: choose(level, position, words, common, ThreadClock(level.seconds))


@contextlib.contextmanager
def peer(path: Path, words: WordList) -> Iterator[Player]:
    command = [path, "play", DATA / "words" / f"{words.name}.txt"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:

        def move(position: Position) -> tuple[int, ...]:
            print(position_line(position), file=run.stdin, flush=True)
            word, _, owners = run.stdout.readline().strip().partition(" ")
            if word == PASS:
                return ()
            gained = replace(position, owners=owners).owned_by(BLUE) & ~position.mine
            taps = position.taps(word, gained)
            if word not in words or position.play(taps).theirs != position.mine | gained:
                raise SystemExit(f"illegal move {word} {owners} in {position_line(position)}")
            return taps

        yield move


def play(position: Position, blue: Player, red: Player) -> int | None:
    """Blue's final lead, or None if the game does not end."""
    for _ in range(MAX_TURNS):
        position = position.play((red if position.red_to_move else blue)(position))
        if position.is_over:
            lead = position.mine.bit_count() - position.theirs.bit_count()
            return -lead if position.red_to_move else lead
    return None


def result(lead: int | None, place: str) -> str:
    if lead is None:
        return "unfinished"
    return f"won {place}" if lead > 0 else "lost" if lead else "tied"


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return middle - half, middle + half


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("opponent", help=f"a peer's path, or one of: {', '.join(PLAYERS)}")
    parser.add_argument("--player", choices=PLAYERS, default="master")
    parser.add_argument("--seconds", type=float, default=1, help="the master's CPU time a move")
    parser.add_argument("--games", type=options.bounded(int, 2, 20_000), default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--words", choices=["enable", "letterpress"], default="enable")
    options.add_threads(parser)
    args = parser.parse_args()
    words = word_lists.load(args.words)
    warm_up.instant(words)
    levels = {n: replace(v, seconds=v.seconds and args.seconds) for n, v in PLAYERS.items()}
    ours = engine(levels[args.player], words)

    def both_sides(number: int) -> list[str]:
        start = deal(words, args.seed * 10_000 + number)
        if args.opponent in levels:
            opponent = contextlib.nullcontext(engine(levels[args.opponent], words))
        else:
            opponent = peer(Path(args.opponent), words)
        with opponent as theirs:
            first, second = play(start, ours, theirs), play(start, theirs, ours)
        return [result(first, "first"), result(second and -second, "second")]

    deals = range(args.games // 2)
    played = progress(Control(threads=args.threads).map(both_sides, deals), len(deals), "deals")
    tally = Counter(itertools.chain.from_iterable(played))
    wins, games = tally["won first"] + tally["won second"], tally.total()
    low, high = wilson(wins, games)
    print(f"{wins} of {games} won: {wins / games:.1%} (95%: {low:.1%} to {high:.1%})")
    print(", ".join(f"{count} {how}" for how, count in sorted(tally.items())))


if __name__ == "__main__":
    main()
