"""Fits the plain value of a leave: the equity of the next turn, beyond that of a fresh rack.

Random racks are tried on boards from self-play. Any part of a random rack is a leave that has had a
random draw, so one search is evidence for all of its parts. The model is then fitted to the mean of
each leave by ridge regression, which pulls rare triples towards nothing.
"""

import itertools
import math

import numpy as np

from tools.scrabble_leaves.basis import RACK
from wordbot.engine.arrays import Array, Floats, Int64s, Record
from wordbot.engine.bits import popcount
from wordbot.engine.jit import kernel
from wordbot.engine.scrabble.generator.board import TILE_KINDS
from wordbot.engine.scrabble.generator.encoding import new_record, setup_of
from wordbot.engine.scrabble.generator.self_play import (
    GAME,
    MIND,
    deal,
    find_best,
    take_turn,
    weigh_rack,
)
from wordbot.engine.scrabble.generator.word_map import Lexicon, lexicon
from wordbot.engine.scrabble.generator.worth import NONE, VOWEL_SET
from wordbot.engine.scrabble.levels import PLAYERS
from wordbot.engine.scrabble.match import styles_of
from wordbot.engine.scrabble.rules import Rules
from wordbot.engine.words.word_list import WordList

RACKS_A_BOARD = 16
RIDGE = {"terms": (0.1, 3.0, 25.0), "growth": (3.0, 100.0), "balance": 3.0}
"""How many samples' worth of belief in zero, for single tiles, pairs and triples."""

_CHOOSE = np.array([[math.comb(n, k) for k in range(RACK + 1)] for n in range(NONE + RACK + 1)])
_LEAVE = np.dtype(
    [("weight", np.float64), ("total", np.float64), ("tiles", np.int64, RACK)], align=True
)
_MOST_FEATURES = 100


def fit(leaves: Record, rules: Rules, words: WordList, samples: int, seed: int) -> None:
    """Replace the terms, growth and balance of `leaves` by those that it earns in play."""
    table = np.zeros(math.comb(NONE + RACK - 1, RACK - 1), _LEAVE)
    scratch = new_record(MIND), np.zeros(3, GAME), np.empty((RACKS_A_BOARD, RACK + 1), np.int64)
    style = styles_of([PLAYERS["equity"]])[0]
    _sample(*scratch, setup_of(rules), leaves, lexicon(words), style, seed, samples, table)

    columns, ridge = _columns(leaves)
    normal, moments = np.diag(ridge), np.zeros(len(ridge))
    features = np.empty(_MOST_FEATURES, np.int64), np.empty(_MOST_FEATURES)
    _accumulate(table, *columns.values(), *features, normal, moments)
    normal += np.triu(normal, 1).T
    weights = np.append(np.linalg.solve(normal, moments), 0)
    for field, column in columns.items():
        leaves[field] = np.rint(weights[column])
    balance = leaves["balance"]
    balance -= balance[0, 0]
    for size in range(RACK, len(balance)):  # for larger racks, as the nearest smaller leaves
        smaller = balance[size - 1, :size]
        balance[size, : size + 1] = np.convolve(np.pad(smaller, 1, "edge"), [0.5, 0.5], "valid")


def _columns(leaves: Record) -> tuple[dict[str, Int64s], Floats]:
    """Each parameter's column in the regression, or -1 if it is unused, and each column's ridge."""
    columns = {field: np.full(leaves[field].shape, -1) for field in RIDGE}
    ridge: list[float] = []
    for field in "terms", "growth":
        for size, belief in enumerate(RIDGE[field], 1):
            for tiles in itertools.combinations_with_replacement(range(TILE_KINDS), size):
                columns[field][(*tiles, *[NONE] * (len(RIDGE[field]) - size))] = len(ridge)
                ridge.append(belief)
    for size in range(RACK):
        for vowels in range(size + 1):
            columns["balance"][size, vowels] = len(ridge)
            ridge.append(RIDGE["balance"])
    return columns, np.array(ridge)


@kernel
def _sample(
    mind: Record,
    games: Array,
    tried: Int64s,
    setup: Record,
    leaves: Record,
    lexicon: Lexicon,
    style: Record,
    seed: int,
    samples: int,
    table: Array,
) -> None:
    """A row of `tried` is a rack and then its equity. Racks come from a full bag, so that the mean
    of the others on a board measures the board alone."""
    game, trial, number = games[0], games[1], 0
    while number < samples:
        deal(game, setup, seed, number)
        while game.bag_size > 2 * RACK and not game.over:
            take_turn(mind, game, setup, leaves, lexicon, style)
            total = 0
            for row in range(RACKS_A_BOARD):
                number += 1
                deal(trial, setup, -seed, number)
                weigh_rack(mind, trial, setup, leaves)
                trial.board = game.board
                find_best(mind, trial, setup, lexicon, setup.rack_size)
                for at in range(RACK):
                    tried[row, at] = trial.racks[0].tiles[at]
                tried[row, RACK] = mind.search.equity
                total += mind.search.equity
            for row in range(RACKS_A_BOARD):
                equity = tried[row, RACK]
                _credit(table, tried[row], equity - (total - equity) / (RACKS_A_BOARD - 1))


@kernel
def _credit(table: Array, rack: Int64s, gain: float) -> None:
    """Add a rack's gain to each of its leaves. Each size of leave gets a weight of one in all."""
    for kept in range((1 << RACK) - 1):
        size = rank = 0
        for at in range(RACK):
            if kept >> at & 1:
                size += 1
                rank += _CHOOSE[rack[at] + size - 1, size]
        leave = table[rank + (_CHOOSE[NONE + size - 1, size - 1] if size else 0)]
        if not leave.weight:
            for at in range(RACK):
                leave.tiles[at] = NONE
            for at in range(RACK):
                if kept >> at & 1:
                    leave.tiles[popcount(kept & (1 << at) - 1)] = rack[at]
        leave.weight += 1 / _CHOOSE[RACK, size]
        leave.total += gain / _CHOOSE[RACK, size]


@kernel
def _accumulate(
    table: Array,
    terms: Int64s,
    growth: Int64s,
    balance: Int64s,
    columns: Int64s,
    amounts: Floats,
    normal: Floats,
    moments: Floats,
) -> None:
    """Add each leave to the upper triangle of the normal equations."""
    for index in range(len(table)):
        leave = table[index]
        if not leave.weight:
            continue
        tiles, size, vowels, count = leave.tiles, 0, 0, 0
        while tiles[size] != NONE:
            vowels += VOWEL_SET >> tiles[size] & 1
            size += 1
        # Index `size` is NONE, so these loops give the triples, the pairs and the single tiles.
        for first in range(size):
            for second in range(first + 1, size + 1):
                columns[count], amounts[count] = growth[tiles[first], tiles[second]], size
                count += 1
                for third in range(min(second + 1, size), size + 1):
                    columns[count] = terms[tiles[first], tiles[second], tiles[third]]
                    amounts[count] = 1
                    count += 1
        columns[count], amounts[count] = balance[size, vowels], 1
        for one in range(count + 1):
            moments[columns[one]] += amounts[one] * leave.total
            for other in range(count + 1):
                if columns[one] <= columns[other]:
                    weight = amounts[one] * amounts[other] * leave.weight
                    normal[columns[one], columns[other]] += weight
