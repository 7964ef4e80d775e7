"""What gems are worth over the rounds left, and when a shuffle pays."""

import functools
import json
from dataclasses import dataclass

from wordbot.engine.bundled import DATA
from wordbot.engine.errors import InputError
from wordbot.engine.spellcast.position import Position
from wordbot.engine.spellcast.results import TENTHS, Moves
from wordbot.engine.spellcast.rules import MAX_GEMS, ROUNDS, SHUFFLE_COST

type Worth = tuple[int, ...]
"""What holding 0 to MAX_GEMS gems is worth, in tenths of a point: at least 0, and never falling."""

WORTHLESS: Worth = (0,) * (MAX_GEMS + 1)
LEFTOVERS: Worth = tuple(TENTHS * gems for gems in range(MAX_GEMS + 1))
"""After the last round, a gem scores a point."""

PROSPECTS_FILE = DATA / "spellcast" / "prospects.json"


@dataclass(frozen=True, slots=True)
class Advice:
    shuffle: bool
    gain: float
    """The points that a shuffle adds on average, beside the best word; 0 if there is no choice."""
    summary: str
    """One plain sentence for the player."""


def prospects(round: int) -> Worth:
    """The mean score from the start of a round to the end of the game, by the gems in hand."""
    if not 1 <= round <= ROUNDS + 1:
        raise InputError(f"the round must be from 1 to {ROUNDS}")
    return LEFTOVERS if round > ROUNDS else _table()[round - 1]


def gem_worth(position: Position) -> Worth:
    """What the gems left after this round's word are worth: the `worth` that plans a search."""
    return prospects(position.round + 1)


def advise(moves: Moves) -> Advice:
    """Whether to shuffle rather than play the best of a search that used `gem_worth`."""
    position = moves.position
    if not all(tile.letter for tile in position.tiles):
        return Advice(False, 0, "Fill every tile to learn whether a shuffle pays.")
    if position.gems < SHUFFLE_COST:
        return Advice(False, 0, "You have no gem to shuffle with.")
    playing = (moves[0].value if moves else 0) + gem_worth(position)[position.gems] / TENTHS
    shuffling = prospects(position.round)[position.gems - SHUFFLE_COST] / TENTHS
    gain = round(shuffling - playing, 1)
    if gain > 0:
        return Advice(True, gain, f"Shuffle: a new board gains {gain:.1f} points on average.")
    if not moves:
        return Advice(False, gain, "There is no word, but the gem is worth more than a shuffle.")
    return Advice(False, gain, f"Play {moves[0].word}: a shuffle loses {abs(gain):.1f} on average.")


@functools.cache
def _table() -> list[Worth]:
    return [tuple(row) for row in json.loads(PROSPECTS_FILE.read_bytes())["tenths"]]
