"""Fits how a leave's worth depends on the unseen tiles: scale, timing, late values and affinity.

In positions from self-play, the best plays with different leaves are rolled out on the same deals.
What they gain is regressed on their scores and leaves, within each position.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from tools.scrabble_leaves.basis import RACK, hats
from wordbot.engine.arrays import Array, Floats, Record
from wordbot.engine.control import Control
from wordbot.engine.scrabble.generator import encoding, ranking
from wordbot.engine.scrabble.generator.board import TILE_KINDS
from wordbot.engine.scrabble.generator.desk import DESK
from wordbot.engine.scrabble.generator.listing import PARTIAL
from wordbot.engine.scrabble.generator.play import PLAY
from wordbot.engine.scrabble.generator.rack import POINT, RACK_CAPACITY
from wordbot.engine.scrabble.generator.worth import EMPTY_BAG, MIDGAME, NONE, UNIT_SCALE, VOWEL_SET
from wordbot.engine.scrabble.match import sample_positions
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import Ending, Rules
from wordbot.engine.scrabble.simulation import Rollouts
from wordbot.engine.words.graphs import gaddag
from wordbot.engine.words.word_list import WordList

CANDIDATES = 8
DEALS = 2
RIDGE, LATE_RIDGE = 30, 250

_LEFT_KNOTS = (-6, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 13, 17, 24, MIDGAME - EMPTY_BAG)
"""Timing is piecewise linear in the tiles that a play leaves in the bag."""
_SCALE_KNOTS = (-6, 0, 3, 8, 17, MIDGAME - EMPTY_BAG)
_BAG_KNOTS = (1, 7, 16, MIDGAME - EMPTY_BAG)
_OPPONENT_KNOTS = (1, 2, 4, EMPTY_BAG)
_SAMPLE = np.dtype(
    [
        *[(name, np.int64) for name in ("position", "stage", "size")],
        *[(name, np.float64) for name in ("gain", "score", "plain", "affinity", "known")],
        ("kept", np.float64, TILE_KINDS),
    ]
)
"""One candidate, in points. `known` is the part of its worth that is not fitted."""


def fit(leaves: Record, rules: Rules, words: WordList, rounds: Sequence[int], seed: int) -> None:
    """Set the rest of `leaves` from its plain values, with a round for each count of positions."""
    affinity = _affinity(leaves, rules)
    for number, count in enumerate(rounds, seed):
        probe = np.array([leaves])[0]
        probe["affinity"] = np.rint(affinity)
        positions = itertools.islice(_positions(rules, words, leaves, number), count)
        samples = np.concatenate(list(_sample(positions, words, leaves, probe, number)))
        late = samples["stage"] <= EMPTY_BAG
        leaves["affinity"] = np.rint(affinity * _fit_with_bag(leaves, samples[~late]))
        if late.any():
            _fit_empty_bag(leaves, samples[late])
        print(f"{rules.name}: {count:,} positions", flush=True)


def _affinity(leaves: Record, rules: Rules) -> Floats:
    """What drawing a tile adds to nothing (row NONE), and what more it adds to each tile kept,
    beyond the mean draw from a full bag that the plain values assume."""
    terms, growth, balance = (leaves[name].astype(float) for name in ("terms", "growth", "balance"))
    vowel, counts = VOWEL_SET >> np.arange(TILE_KINDS) & 1, np.array(rules.counts)
    alone = terms[:NONE, NONE, NONE] + growth[:NONE, NONE] + balance[1, vowel]
    in_pair = terms[:NONE, NONE, NONE] + 2 * growth[:NONE, NONE] - alone
    pairs = terms[:NONE, :NONE, NONE] + 2 * growth[:NONE, :NONE]
    pairs += np.triu(pairs, 1).T + balance[2, np.add.outer(vowel, vowel)]
    pairs += np.add.outer(in_pair, in_pair)
    others = counts - np.eye(TILE_KINDS)
    pairs -= np.average(pairs, 1, others, keepdims=True)
    alone -= np.average(alone, weights=counts)
    return np.vstack([pairs + alone[:, np.newaxis] / counts.sum(), alone])


def _positions(rules: Rules, words: WordList, leaves: Record, seed: int) -> Iterator[Position]:
    """Positions where leaves matter, with only a few of the many from the midgame."""
    for game in itertools.count():
        positions = sample_positions(rules, words, 1, seed << 20 | game, leaves)
        late = [p for p in positions if p.bag_size() < MIDGAME - EMPTY_BAG]
        for position in positions[game % 4 : -len(late) : 4] + late:
            if position.bag_size() or rules.ending is Ending.GOING_OUT:
                yield replace(position, opponent_rack="")


def _sample(
    positions: Iterator[Position], words: WordList, leaves: Record, probe: Record, seed: int
) -> Iterator[Array]:
    desk, control = encoding.new_record(DESK), Control(threads=1)
    partials, moves = np.empty(1 << 22, PARTIAL), np.empty(1 << 22, PLAY)
    for number, position in enumerate(positions):
        records = desk.base, encoding.setup_of(position.rules).base, probe.base
        given = *records, gaddag(words), encoding.tiles_of(position), False
        plays = moves[: ranking.list_moves(*given, partials, moves)]
        rack, bag = desk["rack"], desk["bag"]
        equities = plays["score"] * POINT + rack["worth"][plays["kept"]]
        order = np.argsort(-equities, kind="stable")[:400]
        firsts = np.sort(np.unique(plays["kept"][order], return_index=True)[1])
        plays = plays[order[firsts[:CANDIDATES]]]
        kept, totals = plays["kept"], desk["sums"]["parts"][plays["kept"]]
        rollouts = Rollouts(position, words, seed << 20 | number, leaves)
        deals, plies = range(DEALS if bag else 1), 2 if bag > 2 * RACK else 4
        samples = np.zeros(len(plays), _SAMPLE)
        samples["gain"] = [
            rollouts.outcomes(p, deals, control, plies)["spread"].mean() for p in plays
        ]
        samples["position"], samples["score"] = number, plays["score"]
        samples["stage"] = min(desk["unseen"].sum(), MIDGAME)
        samples["size"] = size = totals["size"]
        plain = (
            totals["terms"] + size * totals["growth"] + leaves["balance"][size, totals["vowels"]]
        )
        samples["plain"] = plain / POINT
        samples["affinity"] = np.minimum(bag, RACK - size) * totals["affinity"] / POINT
        bits = np.unpackbits(kept[:, np.newaxis], 1, bitorder="little")
        samples["kept"] = bits @ np.eye(TILE_KINDS)[rack["tiles"]]
        if not bag:
            face = samples["kept"] @ position.rules.values
            samples["known"] = np.where(kept, -2 * face, rack["worth"][0] / POINT)
        yield samples


def _fit_with_bag(leaves: Record, samples: Array) -> float:
    """Fit the stages with tiles in the bag, and return how much of the affinity counts."""
    stage, size = np.indices(leaves["scale"].shape)
    bag = stage - EMPTY_BAG
    # Midgame is one stage, whatever is played.
    left = np.where(stage == MIDGAME, bag, bag - (RACK - size))
    by_size = np.eye(RACK_CAPACITY + 1)[np.minimum(size, RACK - 1)]
    timing = np.dstack([hats(left, _LEFT_KNOTS), by_size, hats(bag, _BAG_KNOTS) * size[..., None]])
    bases = hats(left, _SCALE_KNOTS), timing, hats(bag[:, 0], _BAG_KNOTS)[:, :-1]
    scale, timing, late, affinity = _regress(samples, *bases)
    rows = slice(EMPTY_BAG + 1, None)
    leaves["scale"][rows] = np.rint(scale * UNIT_SCALE)[rows]
    leaves["timing"][rows] = np.rint((timing - timing[:, :1]) * POINT)[rows]
    leaves["late"][rows] = np.rint(late * POINT)[rows]
    return affinity


def _fit_empty_bag(leaves: Record, samples: Array) -> None:
    stage, size = np.indices(leaves["scale"].shape)
    opponent = hats(stage, _OPPONENT_KNOTS)
    by_size = np.eye(RACK_CAPACITY + 1)[np.minimum(size, RACK - 1)][..., 1:]  # going out is known
    timing = (opponent[..., None] * by_size[..., None, :]).reshape(*size.shape, -1)
    scale, timing, late, _ = _regress(samples, opponent, timing, opponent[:, 0])
    rows = slice(EMPTY_BAG + 1)
    leaves["scale"][rows] = np.rint(scale * UNIT_SCALE)[rows]
    leaves["timing"][rows] = np.rint(timing * POINT)[rows]
    leaves["late"][rows] = np.rint(late * POINT)[rows]


def _regress(
    samples: Array, scale: Floats, timing: Floats, late: Floats
) -> tuple[Floats, Floats, Floats, float]:
    """The three tables, each a mix of its basis (the last axis), and the weight of affinity.

    All are in units of what a point of score gains, which is a little more than a point.
    """
    stage, size = samples["stage"], samples["size"]
    blocks = [
        (samples["score"] + samples["known"])[:, None],
        samples["affinity"][:, None],
        scale[stage, size] * samples["plain"][:, None],
        timing[stage, size],
        (late[stage][:, :, None] * samples["kept"][:, None]).reshape(len(samples), -1),
    ]
    table = np.hstack([samples["gain"][:, None], *blocks], dtype=np.float32)
    _, firsts, counts = np.unique(samples["position"], return_index=True, return_counts=True)
    table -= np.repeat(
        np.add.reduceat(table, firsts) / counts[:, None].astype(np.float32), counts, 0
    )
    products = (table.T @ table).astype(float)
    edges = np.cumsum([block.shape[1] for block in blocks[:-1]])
    ridge = np.where(np.arange(len(products) - 1) < edges[-1], RIDGE, LATE_RIDGE)
    weights = np.linalg.solve(products[1:, 1:] + np.diag(ridge), products[1:, 0])
    _, affinity, scales, timings, lates = np.split(weights / weights[0], edges)
    return scale @ scales, timing @ timings, late @ lates.reshape(-1, TILE_KINDS), affinity.item()
