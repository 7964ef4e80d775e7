"""Runs one trial in a scratch data folder, prints its figures, and fails if it found a fault."""

import argparse
import faulthandler
import importlib
import os
import random
import tempfile

TRIALS = {"parsers": 100_000, "actions": 100_000, "kills": 200, "edits": 10_000}

parser = argparse.ArgumentParser(prog="python -m tools.stress", description=__doc__)
parser.add_argument("trial", choices=TRIALS)
parser.add_argument("--count", type=int, help=f"defaults: {TRIALS}")
parser.add_argument("--seed", type=int, default=1)
args = parser.parse_args()

faulthandler.enable()
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if args.trial == "actions":
    os.environ["NUMBA_BOUNDSCHECK"] = "1"
with tempfile.TemporaryDirectory() as scratch:
    os.environ["WORDBOT_DATA"] = scratch
    trial = importlib.import_module(f"tools.stress.{args.trial}")
    faults = trial.run(args.count or TRIALS[args.trial], random.Random(args.seed))
print(f"{faults} faults")
raise SystemExit(bool(faults))
