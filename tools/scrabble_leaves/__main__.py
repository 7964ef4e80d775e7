"""Trains each rule set's leave values from nothing, and writes them to data/leaves/.

`racks.py` fits what tiles are worth together, and then `stages.py` fits how that changes with the
tiles unseen. Both play with the values of the round before, so each is repeated.
"""

import argparse

import numpy as np

from tools.scrabble_leaves import racks, stages
from tools.scrabble_leaves.basis import SEED
from wordbot.engine.scrabble.generator.encoding import new_record
from wordbot.engine.scrabble.generator.worth import LEAVES, UNIT_SCALE
from wordbot.engine.scrabble.leaves import FOLDER
from wordbot.engine.scrabble.rules import BUILT_IN, built_in
from wordbot.storage import word_lists

RACK_ROUNDS = (30_000, 60_000, 120_000, 1_400_000)
STAGE_ROUNDS = (10_000, 60_000)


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
