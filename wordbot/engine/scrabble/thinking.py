"""Looking ahead: by simulation while the bag has tiles, and exactly once it is empty."""

import math
from collections.abc import Iterator

from wordbot.engine.control import Control
from wordbot.engine.errors import InputError
from wordbot.engine.results import Thought
from wordbot.engine.scrabble import endgame
from wordbot.engine.scrabble.move_list import Moves
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.simulation import Simulation
from wordbot.engine.words.word_list import WordList

CANDIDATES = 20
FIRST_DEALS = 32
LEAST_DEALS = 2_000
"""Even a clear winner gets this many rollouts, which gives its chance to about a percent."""
MOST_DEALS = 20_000
ROLLOUTS_A_REPORT = 4_000
"""For each thread."""

_DOUBT = 3.0
_MARGIN = 0.0005


def obstacle(position: Position) -> str | None:
    """Why `think` would refuse this position, if it would."""
    if not position.bag_size():
        return endgame.obstacle(position)
    return None if position.rack else "there are no tiles on the rack"


def think(position: Position, words: WordList, control: Control) -> Iterator[Thought[Moves]]:
    """Ever better rankings of all the moves, until the best is settled or `control` stops.

    There is always at least one. Raises InputError if the position has an `obstacle`.
    """
    if cause := obstacle(position):
        raise InputError(cause)
    if not position.bag_size():
        yield from endgame.think(position, words, control)
        return
    simulation = Simulation(position, words, CANDIDATES)
    while True:
        share = ROLLOUTS_A_REPORT * control.threads // len(simulation.contenders)
        deals = min(share, max(FIRST_DEALS, simulation.deals), MOST_DEALS - simulation.deals)
        simulation.roll(deals, control)
        if simulation.deals:
            simulation.prune(_DOUBT, _MARGIN)
        goal = LEAST_DEALS if len(simulation.contenders) == 1 else MOST_DEALS
        settled, moves = simulation.deals >= goal, simulation.moves()
        progress = 1.0 if settled else math.sqrt(simulation.deals / MOST_DEALS)
        yield Thought(moves, progress, _summary(moves, simulation.total), settled)
        if settled or control.stopped:
            return


def _summary(moves: Moves, rollouts: int) -> str:
    best = moves[0]
    if best.win_chance is None:
        return "Stopped before any move was simulated"
    chance = f"{best.win_chance:.1%} ± {best.win_error:.1%}"
    return f"{best.play[0].upper()}{best.play[1:]} wins {chance}, from {rollouts:,} rollouts"
