"""Trains each rule set's leave values from nothing, and writes them to data/leaves/.

`racks.py` fits what tiles are worth together, and then `stages.py` fits how that changes with the
tiles unseen. Both play with the values of the round before, so each is repeated.
"""

import argparse

import numpy as np

from tools.scrabble_leaves import racks, stages
from wordbot.engine.scrabble.generator.encoding import new_record
from wordbot.engine.scrabble.generator.worth import LEAVES, UNIT_SCALE
from wordbot.engine.scrabble.leaves import FOLDER
from wordbot.engine.scrabble.rules import BUILT_IN, built_in
from wordbot.storage import word_lists

SEED = 1_000_000
"""Training takes seeds from here up, so that matches on smaller ones are fresh."""
RACK_ROUNDS = (40_000, 80_000, 160_000, 320_000, 2_000_000)
STAGE_ROUNDS = (15_000, 60_000)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.scrabble_leaves", description=__doc__)
    parser.add_argument("rules", nargs="*", choices=BUILT_IN, help="default: all")
    words = word_lists.load("standard")
    for name in parser.parse_args().rules or BUILT_IN:
        rules, leaves = built_in(name), new_record(LEAVES)
        leaves["scale"] = UNIT_SCALE
        for seed, samples in enumerate(RACK_ROUNDS, SEED):
            racks.fit(leaves, rules, words, samples, seed)
            print(f"{name}: {samples:,} racks", flush=True)
        stages.fit(leaves, rules, words, STAGE_ROUNDS, SEED + len(RACK_ROUNDS))
        tables = {field: leaves[field] for field in LEAVES.names or ()}
        np.savez_compressed(FOLDER / f"{name}.npz", **tables)


main()
