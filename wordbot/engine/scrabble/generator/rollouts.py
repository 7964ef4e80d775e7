"""Rollouts: a candidate move, then a few turns of best equity on tiles dealt at random."""

import math

import numpy as np

from wordbot.engine.alphabet import ALL_LETTERS
from wordbot.engine.arrays import Array, Bytes, Floats, Record
from wordbot.engine.bits import is_raised
from wordbot.engine.jit import inline, kernel
from wordbot.engine.random import mix
from wordbot.engine.scrabble.generator.board import TILE_KINDS, place
from wordbot.engine.scrabble.generator.casts import wide
from wordbot.engine.scrabble.generator.desk import lay_out
from wordbot.engine.scrabble.generator.rack import POINT, add_tile
from wordbot.engine.scrabble.generator.self_play import (
    find_best,
    refill,
    return_to_bag,
    settle,
    weigh_rack,
)
from wordbot.engine.scrabble.generator.word_map import Lexicon

OUTCOME = np.dtype([("win", np.float64), ("spread", np.float64)])
"""Of one rollout, for the side whose candidate it is: the chance to win, and the points gained."""
SLOPE, TEMPO = range(2)
"""The columns of a win model, which has a row for each bag size. The mover's chance is the normal
distribution at SLOPE * lead + TEMPO, where the lead counts what both sides' leaves are worth."""


@kernel
def resume(
    game: Record,
    desk: Record,
    setup: Record,
    leaves: Record,
    lexicon: Lexicon,
    tiles: Bytes,
    known: Bytes,
) -> None:
    """Fill a zeroed game from a position, with side 0 to move.

    Side 1 holds those of the `known` tiles that are unseen, and all other unseen ones are in the
    bag.
    """
    lay_out(desk, setup, leaves, lexicon.gaddag, tiles, wide(ALL_LETTERS))
    game.board, opponent = desk.board, game.racks[1]
    game.racks[0] = desk.rack
    for tile in range(TILE_KINDS):
        game.unplayed[tile] = desk.unseen[tile]
    for at in range(desk.rack.size):
        game.unplayed[desk.rack.tiles[at]] += 1
    for tile in known:
        if desk.unseen[tile] and opponent.size < setup.rack_size:
            desk.unseen[tile] -= 1
            add_tile(opponent, wide(tile))
    for tile in range(TILE_KINDS):
        for _ in range(desk.unseen[tile]):
            return_to_bag(game, tile)


@kernel
def roll_out(
    mind: Record,
    games: Array,
    start: Record,
    setup: Record,
    leaves: Record,
    win_model: Floats,
    lexicon: Lexicon,
    candidate: Record,
    plies: int,
    seed: int,
    first: int,
    outcomes: Array,
    stop: Bytes,
) -> int:
    """Fill `outcomes`, and return how many were done before a stop. `games` is scratch for two.

    Rollouts are numbered from `first`, and a number gives every candidate the same luck. One that
    empties the bag goes on to the end of the game.
    """
    games[0] = start
    place(games[0].board, setup, lexicon.gaddag, candidate)
    game, best = games[1], mind.search.best
    for index in range(len(outcomes)):
        if is_raised(stop):
            return index
        games[1] = games[0]
        game.random[0] = mix(seed) + first + index
        refill(game, setup, game.racks[1])
        settle(game, setup, candidate)
        ply = 0
        while not game.over and (ply < plies or game.bag_size == 0):
            if ply:
                place(game.board, setup, lexicon.gaddag, best)
            weigh_rack(mind, game, setup, leaves)
            find_best(mind, game, setup, lexicon, setup.rack_size)
            settle(game, setup, best)
            ply += 1
        lead = lead_of(game, wide(0))
        outcomes[index].spread = lead - (start.scores[0] - start.scores[1])
        outcomes[index].win = (np.sign(lead) + 1) / 2 if game.over else _chance(game, win_model)
    return len(outcomes)


@inline
def lead_of(game: Record, side: int) -> float:
    """A side's lead in points, and in leaves too while the game goes on."""
    leaves = 0 if game.over else game.leave_worth[side] - game.leave_worth[1 - side]
    return game.scores[side] - game.scores[1 - side] + leaves / POINT


@inline
def _chance(game: Record, win_model: Floats) -> float:
    """Side 0's chance to win."""
    row = min(game.bag_size, len(win_model) - 1)
    sigmas = win_model[row, SLOPE] * lead_of(game, game.mover) + win_model[row, TEMPO]
    return math.erfc((sigmas if game.mover else -sigmas) / math.sqrt(2)) / 2
