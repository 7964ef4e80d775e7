"""The opponent's best replies, and which of them survive a move.

A play's *zone* is the squares that it fills and the empty ones at the ends of its words. It stays
legal, for the same score, exactly as long as no tile lands there. So if the opponent can go out, a
move that misses that play's zone has a certain upper bound, known without making the move.
"""

import numpy as np

from wordbot.engine.arrays import Array, Record
from wordbot.engine.jit import inline
from wordbot.engine.scrabble.endgame.lanes import FINISHES
from wordbot.engine.scrabble.endgame.state import places_of
from wordbot.engine.scrabble.generator.board import (
    LANES,
    NO_TILE,
    STRIDE,
    flip,
    gap_after,
    gap_before,
)
from wordbot.engine.scrabble.generator.casts import unsigned, wide

_MOST = 7

THREATS = np.dtype(
    [
        ("finishers", np.int64),  # how many of them, from the first, end the game
        ("points", np.int64, _MOST + 1),  # a finisher's score, or another play's gain
        ("ranked", np.int64, _MOST + 1),  # scratch: strength << 32 | index of the play
        ("zones", np.int32, (_MOST + 1, LANES)),  # the places of each zone in each lane
    ],
    align=True,
)
"""The top plays of the best lanes, followed by a threat of no points that nothing blocks."""


@inline
def find_threats(threats: Record, board: Record, plays: Array, listings: Array, count: int) -> None:
    ranked, known = threats.ranked, 0
    for index in range(count):
        listing = listings[index]
        threat = wide(listing.strength) << 32 | listing.strongest
        at = known
        while at and ranked[at - 1] < threat:
            ranked[at] = ranked[at - 1]
            at -= 1
        ranked[at], known = threat, min(known + 1, _MOST)
    threats.finishers = 0
    for at in range(known + 1):
        for lane in range(LANES):
            threats.zones[at, lane] = 0
        threats.points[at] = 0
        if at < known:
            threats.finishers += ranked[at] >> 32 >= FINISHES
            threats.points[at] = ranked[at] >> 32 & FINISHES - 1
            _mark_zone(threats, at, board, plays[ranked[at] & 0xFFFFFFFF])


@inline
def survivor(threats: Record, play: Record) -> int:
    """The first threat that this play does not block."""
    lane, places, at = unsigned(play.square >> 5), places_of(play), 0
    while threats.zones[unsigned(at), lane] & places:
        at += 1
    return at


@inline
def _mark_zone(threats: Record, at: int, board: Record, play: Record) -> None:
    first, end = wide(play.square), play.square + wide(play.length)
    _mark(threats, at, first - 1)
    _mark(threats, at, end)
    for square in range(first, end):
        if board.tile[square] == NO_TILE:
            _mark(threats, at, square)
            _mark(threats, at, gap_before(board, flip(square)))
            _mark(threats, at, gap_after(board, flip(square)))


@inline
def _mark(threats: Record, at: int, square: int) -> None:
    for twin in square, flip(square):
        threats.zones[unsigned(at), unsigned(twin >> 5)] |= 1 << (twin & STRIDE - 1)
