"""Fits each rule set's win model to self-play, and checks it on other games.

Run `python -m tools.scrabble_wins [RULES]` after the leave values change, since a lead counts them.
The model is a probit regression whose two coefficients are piecewise linear in the bag's size.
"""

import argparse
import math

import numpy as np

from tools.scrabble_leaves.basis import SEED, hats
from wordbot.engine.arrays import Array, Floats, Record
from wordbot.engine.jit import kernel
from wordbot.engine.scrabble.generator.encoding import new_record, setup_of
from wordbot.engine.scrabble.generator.rollouts import SLOPE, TEMPO, lead_of
from wordbot.engine.scrabble.generator.self_play import GAME, MIND, deal, take_turn
from wordbot.engine.scrabble.generator.word_map import Lexicon, lexicon
from wordbot.engine.scrabble.leaves import FOLDER, leaves_of
from wordbot.engine.scrabble.levels import PLAYERS
from wordbot.engine.scrabble.match import styles_of
from wordbot.engine.scrabble.rules import BUILT_IN, Rules, built_in
from wordbot.storage import word_lists

TRAINING_TURNS = 800_000
CHECKING_TURNS = 200_000
TRAINING_SEED, CHECKING_SEED = 2 * SEED, 2 * SEED + 1

_KNOTS = (1, 2, 4, 6, 8, 11, 15, 22, 35, 55, 85, 130, 185)
_TURN = np.dtype([("bag", np.int64), ("lead", np.float64), ("won", np.float64)])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.scrabble_wins", description=__doc__)
    parser.add_argument("rules", nargs="*", choices=BUILT_IN, help="default: all")
    for name in parser.parse_args().rules or BUILT_IN:
        model = _fit(_turns(built_in(name), TRAINING_TURNS, TRAINING_SEED))
        header = "slope,tempo: a row for each bag size from 0"
        np.savetxt(FOLDER / f"{name}-wins.csv", model, ("%.6f", "%.4f"), ",", header=header)
        _check(name, model, _turns(built_in(name), CHECKING_TURNS, CHECKING_SEED))


def _turns(rules: Rules, count: int, seed: int) -> Array:
    turns, style = np.zeros(count, _TURN), styles_of([PLAYERS["equity"]])[0]
    given = setup_of(rules), leaves_of(rules), lexicon(word_lists.load("standard")), style
    _play(new_record(MIND), new_record(GAME), *given, seed, turns)
    return turns


@kernel
def _play(
    mind: Record,
    game: Record,
    setup: Record,
    leaves: Record,
    lexicon: Lexicon,
    style: Record,
    seed: int,
    turns: Array,
) -> None:
    """Fill `turns` with what the mover faced while the bag had tiles, and how the game ended."""
    count = 0
    while count < len(turns):
        deal(game, setup, seed, count)
        first = count
        while not game.over:
            if game.bag_size and count < len(turns):
                turns[count].bag, turns[count].lead = game.bag_size, lead_of(game, game.mover)
                count += 1
            take_turn(mind, game, setup, leaves, lexicon, style)
        for index in range(first, count):
            turns[index].won = (np.sign(lead_of(game, (index - first) % 2)) + 1) / 2


def _fit(turns: Array) -> Floats:
    """By Fisher scoring."""
    fullest = turns["bag"].max()
    basis = hats(np.arange(fullest + 1), [knot for knot in _KNOTS if knot <= fullest])
    rows = basis[turns["bag"]]
    features = np.hstack([rows * turns["lead"][:, np.newaxis], rows])
    weights = np.zeros(features.shape[1])
    for _ in range(8):
        sigmas = np.clip(features @ weights, -6, 6)
        chances, density = _normal(sigmas), np.exp(-(sigmas**2) / 2) / math.sqrt(math.tau)
        pull = density / (chances * (1 - chances))
        information = features.T * (pull * density) @ features
        weights += np.linalg.solve(information, features.T @ (pull * (turns["won"] - chances)))
    return basis @ weights.reshape(2, -1).T


def _check(name: str, model: Floats, turns: Array) -> None:
    rows = model[turns["bag"]]
    chances = _normal(rows[:, SLOPE] * turns["lead"] + rows[:, TEMPO])
    tenth = np.minimum(chances * 10, 9).astype(int)
    said, won = (np.bincount(tenth, x) / np.bincount(tenth) for x in (chances, turns["won"]))
    brier = np.mean((chances - turns["won"]) ** 2)
    print(f"{name}: Brier score {brier:.3f}, widest gap {np.abs(said - won).max():.1%}")
    print("  said", *[f"{share:6.1%}" for share in said])
    print("  won ", *[f"{share:6.1%}" for share in won], flush=True)


def _normal(sigmas: Floats) -> Floats:
    return np.vectorize(math.erfc)(-sigmas / math.sqrt(2)) / 2


main()
