"""Fits the Letterpress evaluation by self-play, and writes data/letterpress/weights.json.

Each round plays fresh deals with the weights so far, and fits new ones by logistic regression on
TD(λ) targets: each board learns from the boards that followed it, and at last from the result.
"""

import argparse
import json
import random
from pathlib import Path

import numpy as np

from wordbot.engine.arrays import Floats, Int64s
from wordbot.engine.control import Control
from wordbot.engine.jit import kernel
from wordbot.engine.letterpress.evaluation import (
    FULL_PHASE,
    OPENNESS,
    PHASES,
    REGIONS,
    TRAITS,
    WEIGHTS_FILE,
    regions,
    traits_of,
)
from wordbot.engine.letterpress.lookahead import Lookahead
from wordbot.engine.letterpress.players import deal
from wordbot.engine.letterpress.ranker import Ranker
from wordbot.engine.letterpress.ranking import NO_GRADE, Query
from wordbot.engine.letterpress.results import chance_of
from wordbot.engine.letterpress.tiles import TILES
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists

FIRST_DEAL = 1_000_000_000
"""Matches measure on deals far below this seed."""
ROUNDS = [(1, 800)] * 4 + [(2, 1500)] * 4 + [(3, 2000)] * 3
"""The plies that both sides search, and the number of games."""
WIDTH = 6
REMEMBERED_ROUNDS = 3
LAMBDA = 0.65
DISCOUNT = 0.99
"""Each turn draws a target this much towards even, so that a leader gains by finishing."""
EXPLORATION = 0.15
"""How often a side plays by jolted weights instead."""
JOLT = 0.06
OPENINGS = (1, 10, 100, 300)
"""The first move is one of these in the ranking: with the best, the first player nearly always
wins, which teaches little."""
MAX_TURNS = 40
RIDGE = 1.0
SHAPE = (len(PHASES), len(REGIONS), len(TRAITS))


@kernel
def _regions(mine: int, theirs: int) -> tuple[int, ...]:
    return regions(mine, theirs)


def features(boards: list[tuple[int, int]], traits: Floats) -> Floats:
    """For each board, the numbers that the flattened weights multiply."""
    masks: Int64s = np.array([_regions(*board) for board in boards])
    sums = ((masks[:, :, None] >> np.arange(TILES)) & 1) @ traits.T
    openness = OPENNESS[np.bitwise_count(masks[:, REGIONS.index("neutral")])] / FULL_PHASE
    phases = np.stack([openness, 1 - openness], axis=1)
    return (phases[:, :, None, None] * sums[:, None]).reshape(len(boards), -1).astype(np.float32)


def play(words: WordList, weights: Floats, depth: int, seed: int) -> tuple[Floats, Floats]:
    """One game's boards as features, and their targets."""
    chance, control = random.Random(seed), Control()
    position = deal(words, seed)
    jolted = weights + np.random.default_rng(seed).normal(0, JOLT, SHAPE)
    ranker = Ranker(position, words, weights)
    usual = Lookahead(ranker, control, WIDTH)
    odd = Lookahead(Ranker(position, words, jolted), control, WIDTH)
    opening = ranker.rank(ranker.root, Query(limit=chance.choice(OPENINGS), slack=3))
    state, boards, verdicts = ranker.root.play(*opening.item(-1)[:2]), [], []
    while state.neutral and len(boards) < MAX_TURNS:
        score, rows = usual.search(state, depth, -NO_GRADE, NO_GRADE)
        if rows is None:
            break
        explores = chance.random() < EXPLORATION
        if explores:
            rows = odd.search(state, 1, -NO_GRADE, NO_GRADE)[1]
        boards.append((state.theirs, state.mine))
        verdicts.append((1 - chance_of(score), explores))
        state = state.play(*rows.item(0)[:2])

    targets, later = [], verdicts[-1][0]
    for searched, explores in reversed(verdicts):  # what follows an odd move says nothing
        if targets:
            later = searched if explores else (1 - LAMBDA) * searched + LAMBDA * (1 - targets[-1])
        targets.append(0.5 + (later - 0.5) * DISCOUNT)
    return features(boards, traits_of(ranker.lexicon)), np.array(targets[::-1])


def fit(inputs: Floats, targets: Floats, start: Floats) -> Floats:
    """Ridge logistic regression by Newton's method, with steps damped to be safe from afar."""
    weights = start.ravel().copy()
    for _ in range(8):
        predicted = 0.5 + 0.5 * np.tanh(inputs @ weights / 2)
        gradient = inputs.T @ (predicted - targets) + RIDGE * weights
        scaled = inputs * np.sqrt(predicted * (1 - predicted) + 0.01)[:, None]
        weights -= np.linalg.solve(scaled.T @ scaled + RIDGE * np.eye(len(weights)), gradient)
    return weights.reshape(SHAPE)


def first_guess() -> Floats:
    weights = np.zeros(SHAPE)
    for region, worth in ("mine", 1), ("my locked", 2), ("theirs", -1), ("their locked", -2):
        weights[:, REGIONS.index(region), TRAITS.index("tile")] = worth / 10
    return weights


def as_json(weights: Floats) -> str:
    def block(rows: Floats) -> str:
        named = zip(REGIONS, rows.round(4).tolist(), strict=True)
        return ",\n".join(f'    "{region}": {json.dumps(row)}' for region, row in named)

    phases = [f'  "{name}": {{\n{block(weights[i])}\n  }}' for i, name in enumerate(PHASES)]
    return f'{{\n  "traits": {json.dumps(TRAITS)},\n' + ",\n".join(phases) + "\n}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    args = parser.parse_args()
    lists = [word_lists.load(name) for name in ("letterpress", "enable")]
    weights, seed = first_guess(), FIRST_DEAL * (args.seed + 1)
    recent: list[list[tuple[Floats, Floats]]] = []
    for number, (depth, games) in enumerate(ROUNDS, start=1):
        seeds, seed = range(seed, seed + games), seed + games
        recent = [*recent, [play(lists[s % 2], weights, depth, s) for s in seeds]]
        recent = recent[-min(REMEMBERED_ROUNDS, (number + 1) // 2) :]
        inputs, targets = zip(*(game for played in recent for game in played), strict=True)
        weights = fit(np.concatenate(inputs), np.concatenate(targets), weights)
        args.output.write_text(as_json(weights), encoding="utf-8")
        turns = sum(len(boards) for boards, _ in recent[-1]) / games
        print(f"round {number} of {len(ROUNDS)}: {turns:.1f} turns a game", flush=True)


if __name__ == "__main__":
    main()
