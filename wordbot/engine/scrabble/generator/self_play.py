"""Whole games, played inside kernels."""

import numpy as np

from wordbot.engine.alphabet import ALL_LETTERS
from wordbot.engine.arrays import Array, Bytes, Int64s, Record
from wordbot.engine.bits import is_raised
from wordbot.engine.jit import inline, kernel, subroutine
from wordbot.engine.random import below, mix
from wordbot.engine.scrabble.generator.best import (
    SEARCH,
    offer_exchanges,
    offer_plays,
    start_search,
)
from wordbot.engine.scrabble.generator.board import BOARD, TILE_KINDS, clear, place, refresh_all
from wordbot.engine.scrabble.generator.casts import wide
from wordbot.engine.scrabble.generator.rack import BAG_CAPACITY, RACK, add_tile, index_rack, keep
from wordbot.engine.scrabble.generator.word_map import Lexicon
from wordbot.engine.scrabble.generator.worth import SUMS, ignore_leaves, rate_leaves
from wordbot.engine.scrabble.rules import MAX_SCORELESS_TURNS

GAME = np.dtype(
    [
        ("board", BOARD),
        ("racks", RACK, 2),
        ("scores", np.int64, 2),
        ("leave_worth", np.int64, 2),  # of what each side kept last
        ("mover", np.int64),
        ("scoreless_turns", np.int64),
        ("bagless_turns", np.int64),  # how many began with the bag empty
        ("over", np.bool_),
        ("random", np.int64, 1),
        ("unplayed", np.int64, TILE_KINDS),  # in the bag or on either rack
        ("bag_size", np.int64),
        ("bag", np.uint8, BAG_CAPACITY),  # in no order, since each draw is random
    ],
    align=True,
)

STYLE = np.dtype(
    [("by_equity", np.bool_), ("longest_play", np.int64), ("own_words", np.bool_)], align=True
)
"""How a player who does not look ahead chooses. `own_words` differ from the opponent's."""

MIND = np.dtype([("search", SEARCH), ("sums", SUMS), ("unseen", np.int64, TILE_KINDS)], align=True)
"""Scratch for choosing a move, which ends up in `search.best`."""


@kernel
def deal(game: Record, setup: Record, seed: int, number: int) -> None:
    """Start a game. Its tiles depend only on the seed and the number, and side 0 moves first."""
    clear(game.board, setup)
    game.random[0] = mix(seed) + number
    game.mover = game.scoreless_turns = game.bagless_turns = game.bag_size = 0
    game.over = False
    for tile in range(TILE_KINDS):
        game.unplayed[tile] = setup.counts[tile]
        for _ in range(setup.counts[tile]):
            return_to_bag(game, tile)
    for side in range(2):
        game.scores[side] = game.leave_worth[side] = game.racks[side].size = 0
        refill(game, setup, game.racks[side])


@inline
def return_to_bag(game: Record, tile: int) -> None:
    game.bag[game.bag_size] = tile
    game.bag_size += 1


@subroutine
def refill(game: Record, setup: Record, rack: Record) -> None:
    while rack.size < setup.rack_size and game.bag_size:
        at = below(game.random, game.bag_size)
        add_tile(rack, game.bag[at])
        game.bag_size -= 1
        game.bag[at] = game.bag[game.bag_size]


@subroutine
def weigh_rack(mind: Record, game: Record, setup: Record, leaves: Record) -> None:
    """Index the mover's rack and rate its leaves, from what the mover can see."""
    rack = game.racks[game.mover]
    for tile in range(TILE_KINDS):
        mind.unseen[tile] = game.unplayed[tile]
    for at in range(rack.size):
        mind.unseen[rack.tiles[at]] -= 1
    index_rack(rack)
    rate_leaves(rack, setup, leaves, mind.unseen, mind.sums)


@inline
def find_best(mind: Record, game: Record, setup: Record, lexicon: Lexicon, most: int) -> None:
    """Leave the best move of the mover's weighed rack in `mind.search.best`."""
    rack = game.racks[game.mover]
    start_search(mind.search)
    offer_exchanges(mind.search, setup, rack, game.bag_size)
    offer_plays(mind.search, game.board, setup, lexicon, rack, most)


@subroutine
def settle(game: Record, setup: Record, move: Record) -> None:
    """All of the mover's turn but laying the tiles: score, draw, and end the game if it is over."""
    rack, other = game.racks[game.mover], game.racks[1 - game.mover]
    game.scores[game.mover] += move.score
    game.leave_worth[game.mover] = rack.worth[move.kept]
    game.scoreless_turns = 0 if move.score else game.scoreless_turns + 1
    game.bagless_turns += game.bag_size == 0
    returned = count = 0  # exchanged tiles, a byte each, go back only after the draw
    for at in range(rack.size):
        if not move.kept >> at & 1:
            if move.length:
                game.unplayed[rack.tiles[at]] -= 1
            else:
                returned, count = returned << 8 | rack.tiles[at], count + 1
    keep(rack, move.kept)
    refill(game, setup, rack)
    for at in range(count):
        return_to_bag(game, returned >> 8 * at & 0xFF)
    stalled = game.scoreless_turns >= MAX_SCORELESS_TURNS
    if setup.last_turns:
        game.over = stalled or game.bagless_turns >= 2
    elif rack.size == 0:
        game.scores[game.mover] += 2 * _face_value(setup, other)
        game.over = True
    elif stalled:
        game.scores[game.mover] -= _face_value(setup, rack)
        game.scores[1 - game.mover] -= _face_value(setup, other)
        game.over = True
    game.mover = 1 - game.mover


@kernel
def make_move(game: Record, setup: Record, gaddag: Int64s, move: Record) -> None:
    """Play a legal PLAY record."""
    place(game.board, setup, gaddag, move)
    settle(game, setup, move)


@kernel
def take_turn(
    mind: Record, game: Record, setup: Record, leaves: Record, lexicon: Lexicon, style: Record
) -> None:
    rack = game.racks[game.mover]
    if style.own_words:
        refresh_all(game.board, setup, lexicon.gaddag, wide(ALL_LETTERS))
    if style.by_equity:
        weigh_rack(mind, game, setup, leaves)
    else:
        index_rack(rack)
        ignore_leaves(rack)
    find_best(mind, game, setup, lexicon, style.longest_play)
    make_move(game, setup, lexicon.gaddag, mind.search.best)


@kernel
def play_games(
    mind: Record,
    game: Record,
    setup: Record,
    leaves: Record,
    lexicons: tuple[Lexicon, Lexicon],
    styles: Array,
    seed: int,
    first: int,
    scores: Int64s,
    stop: Bytes,
) -> int:
    """Play a game for each row of `scores`, which gets each player's, and return how many ended.

    Games are numbered from `first`. Each deal makes two, and player 0 starts the even one.
    """
    for index in range(len(scores)):
        if is_raised(stop):
            return index
        deal(game, setup, seed, (first + index) // 2)
        starter = (first + index) % 2
        while not game.over:
            player = game.mover ^ starter
            take_turn(mind, game, setup, leaves, lexicons[player], styles[player])
        for player in range(2):
            scores[index, player] = game.scores[player ^ starter]
    return len(scores)


@inline
def _face_value(setup: Record, rack: Record) -> int:
    value = 0
    for at in range(rack.size):
        value += setup.values[rack.tiles[at]]
    return value
