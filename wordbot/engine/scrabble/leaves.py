"""What self-play has learned about each rule set: its leave values and its win model."""

import functools

import numpy as np

from wordbot.engine.arrays import Floats, Record
from wordbot.engine.bundled import DATA
from wordbot.engine.scrabble.generator.encoding import new_record
from wordbot.engine.scrabble.generator.worth import LEAVES
from wordbot.engine.scrabble.rules import BUILT_IN, Rules, built_in

FOLDER = DATA / "leaves"


@functools.lru_cache(maxsize=16)
def leaves_of(rules: Rules) -> Record:
    """The LEAVES of the nearest built-in rule set, which must not be changed."""
    leaves = new_record(LEAVES)
    with np.load(FOLDER / f"{nearest(rules)}.npz") as tables:
        for name in tables:
            leaves[name] = tables[name]
    return leaves


@functools.lru_cache(maxsize=16)
def win_model_of(rules: Rules) -> Floats:
    """The win model of the nearest built-in rule set, as `rollouts.py` describes it."""
    return np.loadtxt(FOLDER / f"{nearest(rules)}-wins.csv", delimiter=",", ndmin=2)


def nearest(rules: Rules) -> str:
    """The name of the built-in rule set whose tiles, bingo and ending are most like these."""
    return min(BUILT_IN, key=lambda name: _distance(rules, built_in(name)))


def _distance(one: Rules, other: Rules) -> float:
    """A point of tile value, a percent of the bag and two points of bingo count alike."""
    shares = [100 * np.array(rules.counts) / max(1, sum(rules.counts)) for rules in (one, other)]
    tiles = (
        np.abs(np.subtract(one.values, other.values)).sum() + np.abs(shares[0] - shares[1]).sum()
    )
    return tiles + abs(one.bingo - other.bingo) / 2 + 20 * (one.ending is not other.ending)
