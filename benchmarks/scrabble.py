"""Scrabble's generator, self-play and rollouts, beside `--peer magpie=PATH` and `wolges=PATH`.

A peer uses ENABLE and one thread. It reads a CGP position on each line, and prints its total
seconds and a count, of plays, games or rollouts:

    PATH list                   every play generated, scored and stored, cross-checks included
    PATH sorted                 the same, sorted by equity
    PATH selfplay GAMES SEED    games between best-equity players (magpie only)
    PATH rollouts COUNT         two-ply rollouts of ten candidates, COUNT a position (magpie only)
"""

import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

from benchmarks.harness import Row, Run, seconds
from wordbot.engine.control import Control
from wordbot.engine.scrabble import formats, warm_up
from wordbot.engine.scrabble.game import Deal, Game
from wordbot.engine.scrabble.generator import encoding
from wordbot.engine.scrabble.generator.desk import DESK
from wordbot.engine.scrabble.generator.listing import PARTIAL
from wordbot.engine.scrabble.generator.play import PLAY
from wordbot.engine.scrabble.generator.ranking import list_moves
from wordbot.engine.scrabble.leaves import leaves_of
from wordbot.engine.scrabble.levels import PLAYERS
from wordbot.engine.scrabble.match import play_match, sample_positions
from wordbot.engine.scrabble.players import choose
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.review import review
from wordbot.engine.scrabble.rules import BLANK, built_in
from wordbot.engine.scrabble.search import Rank, solve
from wordbot.engine.scrabble.simulation import Simulation
from wordbot.engine.words.graphs import gaddag
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists

SAMPLED_GAMES = 60
GAMES = 1_000
CANDIDATES = 10
DEALS = 400
EDITS = 1_000
ROOM = 1 << 20
KEY_PRESS = 0.05
"""The window's budget from a key press to a filled table, which a search alone must fit."""


def ask_peer(
    run: Run, name: str, arguments: Sequence[object], positions: Sequence[Position] = ()
) -> list[list[float]]:
    """The numbers on each line that a peer prints; no lines if its path was not given."""
    if name not in run.peers:
        return []
    command = [str(part) for part in (run.peers[name], *arguments)]
    text = "".join(formats.write(position).strip() + "\n" for position in positions)
    output = subprocess.run(command, input=text, text=True, capture_output=True, check=True)
    return [list(map(float, line.split())) for line in output.stdout.splitlines()]


def mean(positions: Sequence[Position], words: WordList, rank: Rank = "score") -> float:
    return seconds(lambda: [len(solve(p, words, rank)) for p in positions]) / len(positions)


def with_blanks(positions: Sequence[Position], blanks: int) -> list[Position]:
    """The positions with full racks and no blanks, with some of their tiles turned to blanks."""
    full = [p for p in positions if len(p.rack) == p.rules.rack_size and BLANK not in p.rack]
    return [
        replace(
            position,
            rack="".join(Random(at).sample(position.rack, len(position.rack) - blanks))
            + BLANK * blanks,
        )
        for at, position in enumerate(full)
    ]


def rows(run: Run) -> Iterator[Row]:
    words = word_lists.load("enable")
    warm_up.instant(words)
    warm_up.deep(words)
    turns = sample_positions(built_in(), words, SAMPLED_GAMES, run.seed)
    turns = [replace(position, opponent_rack="") for position in turns]
    yield from _listing(run, turns, words)
    yield from _self_play(run, words)
    yield from _rollouts(run, turns, words)
    yield from _wide(run, turns, words)


def _listing(run: Run, turns: list[Position], words: WordList) -> Iterator[Row]:
    plays = sum(len(solve(position, words)) for position in turns)
    unsorted, by_equity = _unsorted(turns, words), mean(turns, words, "equity")
    for work, ours, mode in [
        ("Every play of a position generated, scored and stored", unsorted, "list"),
        ("The same, sorted by equity, through the library", by_equity, "sorted"),
    ]:
        for peer in "MAGPIE", "wolges":
            theirs = None
            for total, count in ask_peer(run, peer.lower(), [mode], turns):
                if count != plays:
                    raise RuntimeError(f"{peer} lists {count:.0f} plays, and we list {plays}")
                theirs = total / len(turns)
            yield Row(work, ours, peer=peer, theirs=theirs, floor=1.4, goal=2)
    yield Row("The same, sorted by score, through the library", mean(turns, words))


def _unsorted(turns: list[Position], words: WordList) -> float:
    """The kernel alone, since the library always sorts. As for a peer, boards are read first."""
    rules, graph = turns[0].rules, gaddag(words)
    records = encoding.new_record(DESK), encoding.setup_of(rules), leaves_of(rules)
    given = [record.base for record in records]
    boards, room = (
        list(map(encoding.tiles_of, turns)),
        [np.empty(ROOM, PARTIAL), np.empty(ROOM, PLAY)],
    )
    return seconds(lambda: [list_moves(*given, graph, b, False, *room) for b in boards]) / len(
        turns
    )


def _self_play(run: Run, words: WordList) -> Iterator[Row]:
    def play(threads: int) -> None:
        players, control = [PLAYERS["equity"]] * 2, Control(threads=threads)
        list(play_match(players, built_in(), words, words, GAMES, run.seed, control))

    alone, together = (seconds(partial(play, threads)) / GAMES for threads in (1, 2))
    theirs = _best_of_two(run, ["selfplay", GAMES, run.seed])
    yield from _beside_magpie("A game of best-equity self-play", alone, together, theirs)


def _rollouts(run: Run, turns: list[Position], words: WordList) -> Iterator[Row]:
    unseen = [p for p in turns if p.unseen().count(BLANK) == 2 and p.bag_size() > 14]
    positions = Random(run.seed).sample(unseen, 16)
    count = len(positions) * CANDIDATES * DEALS

    def roll(threads: int) -> None:
        for position in positions:
            Simulation(position, words, CANDIDATES).roll(DEALS, Control(threads=threads))

    alone, together = (seconds(partial(roll, threads)) / count for threads in (1, 2))
    theirs = _best_of_two(run, ["rollouts", CANDIDATES * DEALS], positions)
    yield from _beside_magpie("A two-ply rollout, with both blanks unseen", alone, together, theirs)


def _best_of_two(
    run: Run, arguments: Sequence[object], positions: Sequence[Position] = ()
) -> float | None:
    """MAGPIE's time for one of the things that it counts."""
    lines = [line for _ in range(2) for line in ask_peer(run, "magpie", arguments, positions)]
    return min((total / count for total, count in lines), default=None)


def _beside_magpie(work: str, alone: float, together: float, theirs: float | None) -> Iterator[Row]:
    yield Row(work, alone, peer="MAGPIE with its word map", theirs=theirs, floor=1, goal=2)
    yield Row("The same on two threads", together, peer="one thread", theirs=alone, goal=1.8)


def _wide(run: Run, turns: list[Position], words: WordList) -> Iterator[Row]:
    random, some = Random(run.seed), turns[::5]
    big = sample_positions(built_in("super"), words, 1, run.seed)[::4]
    largest, spelled = word_lists.load("letterpress"), list(words)
    added = [word + "ISH" for word in random.sample(spelled, EDITS // 2) if len(word) < 13]
    edited = words.edited(added, random.sample(spelled, EDITS // 2))
    for work, positions, listed in [
        ("an empty board", [p for p in turns if not p.board.strip(".")], words),
        ("a crowded board", [p for p in with_blanks(turns, 0) if not p.bag_size()], words),
        ("two blanks", with_blanks(some, 2), words),
        (f"the list of {len(largest):,} words", some, largest),
    ]:
        yield Row(
            f"Every play by equity: {work}", mean(positions, listed, "equity"), budget=KEY_PRESS
        )
    four = mean(with_blanks(big, 4), words, "equity")
    yield Row("Every play by equity: four blanks on Super Scrabble", four)
    usual, work = mean(some, words, "equity"), f"Every play by equity: a list with {EDITS:,} edits"
    yield Row(work, mean(some, edited, "equity"), peer="no edits", theirs=usual)
    for rules in "scrabble", "super":
        game = _played_out(rules, words, run.seed)
        work = f"Review a game of {game.rules.name}, {len(game.entries)} turns"
        yield Row(work, seconds(lambda game=game: list(review(game, words))))


def _played_out(rules: str, words: WordList, seed: int) -> Game:
    """A game between two players who take the highest score."""
    game = Game.against_bot(built_in(rules), Deal(seed, "score"))
    while not (standing := game.standing()).over:
        position = game.position_of(standing.to_move)
        game = game.played(choose(PLAYERS["score"], position, words, words, seed))
    return game
