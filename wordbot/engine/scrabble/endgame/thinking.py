"""How long to search an endgame, and what to say meanwhile."""

import math
from collections.abc import Iterator
from dataclasses import replace

from wordbot.engine.control import Control
from wordbot.engine.results import Thought
from wordbot.engine.scrabble.endgame.pruning import pruned_gaddag
from wordbot.engine.scrabble.endgame.results import EndgameResults, actions_of
from wordbot.engine.scrabble.endgame.solver import Verdict, deepen
from wordbot.engine.scrabble.endgame.team import Team
from wordbot.engine.scrabble.move import Action
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import TILES, built_in
from wordbot.engine.scrabble.search import solve
from wordbot.engine.words.word_list import WordList

LEADING = 10
RUNNER_UP_NODES = 50_000
"""After the proof, this much more work may go to the values of the other LEADING moves."""
MOST_NODES = 100_000_000
"""A search with no time limit gives up its proof here, after some minutes."""

_REPORT_SECONDS = 0.2


def think(
    position: Position, words: WordList, control: Control
) -> Iterator[Thought[EndgameResults]]:
    """Ever better answers, until the best move is proven or `control` stops.

    There is always at least one. Raises InputError if the position has an `obstacle`.
    """
    team, moves = Team(position, words, control), solve(position, words, "equity")
    search = deepen(team)
    best = next(filter(None, search))  # a few playouts, which not even a stop cuts short
    team.heed_stop()
    most_nodes, report_at = MOST_NODES if control.seconds is None else math.inf, _REPORT_SECONDS
    while not (best.proven or control.stopped) and team.nodes < most_nodes:
        if control.elapsed >= report_at:
            yield _thought(EndgameResults(moves, [best]), team.nodes)
            report_at = control.elapsed + _REPORT_SECONDS
        best = next(search) or best
    verdicts = [best]
    if best.proven and not control.stopped:
        yield _thought(EndgameResults(moves, verdicts), team.nodes)
        most_nodes = team.nodes + RUNNER_UP_NODES
        verdicts += _runners_up(team, best, min(LEADING, len(moves)) - 1, most_nodes, control)
    settled = best.proven or not control.stopped
    yield _thought(EndgameResults(moves, verdicts), team.nodes, settled=settled)


def best_action(position: Position, words: WordList, nodes: int) -> Action:
    """The best move that one thread finds in about this many nodes: always the same one.

    Raises InputError if the position has an `obstacle`.
    """
    team = Team(position, words, Control(threads=1))
    search = deepen(team)
    best = next(filter(None, search))
    while not best.proven and team.nodes < nodes:
        best = next(search) or best
    return actions_of(position, best.line[:1])[0]


def warm_up(words: WordList) -> None:
    """Compile the kernels."""
    rules = replace(built_in(), counts=tuple(map("AAB".count, TILES)), rack_size=2)
    position, control = replace(Position.empty(rules), rack="AB"), Control(threads=1)
    list(think(position, words, control))
    pruned_gaddag(position, words, control.flag)


def _runners_up(
    team: Team, best: Verdict, count: int, most_nodes: int, control: Control
) -> list[Verdict]:
    """Proven verdicts for as many of the next best moves as there is time for."""
    verdicts = [best]
    for _ in range(count):
        for verdict in deepen(team, verdicts):
            if verdict and verdict.proven:
                verdicts.append(verdict)
            elif control.stopped or team.nodes >= most_nodes:
                return verdicts[1:]
    return verdicts[1:]


def _thought(
    results: EndgameResults, nodes: int, *, settled: bool = False
) -> Thought[EndgameResults]:
    margin, play = results.margin, results[0].play
    about = "" if results.proven else "about "
    outcome = f"{'wins' if margin > 0 else 'loses'} by {about}{abs(margin)}"
    outcome = outcome if margin else ("ties" if results.proven else "roughly ties")
    proof = "proven" if results.proven else f"not proven after {nodes:,} positions"
    progress = 1.0 if settled else min(0.95, (nodes / MOST_NODES) ** 0.25)
    return Thought(results, progress, f"{play[0].upper()}{play[1:]} {outcome}, {proof}", settled)
