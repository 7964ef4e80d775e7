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

CANDIDATES = 25
LEAST_DEALS = 2_000
"""Even a clear winner gets this many rollouts, which gives its chance to about a percent."""
MOST_DEALS = 20_000

_TELLING_DEALS = 40
"""With fewer rollouts each, equity ranks the moves better than they would."""
_DOUBT = 3.0
_MARGIN = 0.0001
_BATCH_SECONDS = 0.04
"""A stop loses the batch that it interrupts."""
_REPORT_SECONDS = 0.2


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
    simulation, batch = Simulation(position, words, CANDIDATES), control.threads
    report_at = control.elapsed + _REPORT_SECONDS
    while not (control.stopped or _is_settled(simulation)):
        started = control.elapsed
        simulation.roll(min(batch, MOST_DEALS - simulation.deals), control)
        growth = _BATCH_SECONDS / max(control.elapsed - started, _BATCH_SECONDS / 4)
        batch = max(control.threads, round(batch * growth))
        if simulation.deals >= _TELLING_DEALS:
            simulation.prune(_DOUBT, _MARGIN)
        if control.elapsed >= report_at and not _is_settled(simulation):
            yield _thought(simulation)
            report_at = control.elapsed + _REPORT_SECONDS
    yield _thought(simulation)


def _is_settled(simulation: Simulation) -> bool:
    return simulation.deals >= (LEAST_DEALS if len(simulation.contenders) == 1 else MOST_DEALS)


def _thought(simulation: Simulation) -> Thought[Moves]:
    if simulation.deals < _TELLING_DEALS:
        return Thought(simulation.by_equity, 0.0, "Too few rollouts yet to rate the moves")
    settled, moves = _is_settled(simulation), simulation.moves()
    best = moves[0]
    chance = f"{best.win_chance:.1%} ± {best.win_error:.1%}"
    play = best.play[0].upper() + best.play[1:]
    summary = f"{play} wins {chance}, from {simulation.total:,} rollouts"
    progress = 1.0 if settled else math.sqrt(simulation.deals / MOST_DEALS)
    return Thought(moves, progress, summary, settled)
