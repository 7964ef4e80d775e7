"""Remembers the plays of each lane, so that a search generates almost none twice.

A move changes a few lanes, and the same few states of those recur all over the tree.
"""

from typing import NamedTuple

import numpy as np

from wordbot.engine.arrays import Array, Int64s, Record
from wordbot.engine.jit import inline, subroutine
from wordbot.engine.random import mix
from wordbot.engine.scrabble.endgame.state import refresh_lane
from wordbot.engine.scrabble.generator.board import nth_lane
from wordbot.engine.scrabble.generator.casts import unsigned
from wordbot.engine.scrabble.generator.listing import NO_ROOM, PARTIAL, list_lane
from wordbot.engine.scrabble.generator.play import PLAY
from wordbot.engine.scrabble.generator.rack import PARTS

FINISHES = 1 << 30
"""Marks the score of a play that ends the game. Another play's *gain* is its score, plus twice the
penalty that its tiles no longer risk."""

_PLAYS_A_LISTING = 8

LISTING = np.dtype(
    [
        ("key", np.int64),  # of the lane's state, the side and its rack
        # Indexes of `Lanes.plays`:
        ("first", np.int32),
        ("end", np.int32),
        ("strongest", np.int32),
        ("strength", np.int32),  # the strongest play's score plus FINISHES, or else its gain
        ("unplayed", np.int64),  # the part of the rack that no play uses
    ],
    align=True,
)
"""One side's plays in one lane."""


class Lanes(NamedTuple):
    listings: Array
    """A hash table, in which a new listing evicts the old."""
    plays: Array
    """First a pass for each part of a rack, then the plays of every listing made so far."""
    used: Int64s
    """One number: how much of `plays` is taken."""
    partials: Array


def new_lanes(room: int) -> Lanes:
    """A memory for a number of plays that is a power of two, and above PARTS."""
    plays = np.empty(room, PLAY)
    plays[:PARTS] = 0
    plays["kept"][:PARTS] = np.arange(PARTS)
    listings = np.zeros(room // _PLAYS_A_LISTING, LISTING)
    return Lanes(listings, plays, np.array([PARTS], np.int64), np.empty(room, PARTIAL))


def forget(lanes: Lanes) -> None:
    lanes.listings["key"], lanes.used[0] = 0, PARTS


@inline
def gather(
    state: Record, setup: Record, gaddag: Int64s, lanes: Lanes, turn: int, part: int, found: Array
) -> int:
    """Copy a side's listings that are not empty to `found`. Returns how many, or NO_ROOM."""
    rack_key, count = mix(mix(part << 1 | turn)), 0
    for index in range(2 * setup.size):
        lane = nth_lane(setup, index)
        key = state.lane_keys[lane] ^ rack_key
        listing = lanes.listings[unsigned(key & len(lanes.listings) - 1)]
        if listing.key != key:
            if not _generate(state, setup, gaddag, lanes, state.sides[turn], part, lane, listing):
                return NO_ROOM
            listing.key = key
        found[unsigned(count)] = listing
        count += listing.end > listing.first
    return count


@subroutine
def _generate(
    state: Record,
    setup: Record,
    gaddag: Int64s,
    lanes: Lanes,
    side: Record,
    part: int,
    lane: int,
    listing: Record,
) -> bool:
    refresh_lane(state, setup, gaddag, lane)
    side.rack.whole, plays, first = part, lanes.plays, lanes.used[0]
    end = list_lane(
        state.board, setup, gaddag, side.rack, state.span, lanes.partials, plays, first, lane
    )
    if end == NO_ROOM:
        return False
    listing.first, listing.end, lanes.used[0] = first, end, end
    listing.strength, listing.unplayed = -1, part
    for index in range(first, end):
        play = plays[index]
        strength = play.score + 2 * (side.penalty[part] - side.penalty[play.kept])
        if play.kept == 0 or setup.last_turns:
            strength = play.score + FINISHES
        if strength > listing.strength:
            listing.strongest, listing.strength = index, strength
        listing.unplayed &= play.kept
    return True
