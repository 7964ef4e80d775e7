"""Guesses which moves will reach a target soonest. Nothing here can change a proven value.

Any move that reaches the target will do, so one that surely does is worth little more than one
that probably does. What matters more is how long the proof will be: it is short when the leave
is small and can go out next turn, in two places, because then few replies need a search.
"""

import numpy as np

from wordbot.engine.arrays import Record
from wordbot.engine.bits import popcount
from wordbot.engine.jit import inline
from wordbot.engine.scrabble.generator.casts import unsigned
from wordbot.engine.scrabble.generator.rack import PARTS

_WEIGHTS = {
    # A leave's outlook, in points:
    "out_share": (1.25, 0.95),  # of its best score, if it can go out
    "out_bonus": (23.0, 0.0),
    "second_out": (8.5, 0.0),  # if it can do so in another lane too
    "rack_share": (2.3, 1.7),  # of the opponent's penalty, if it can go out
    "step_share": (0.85, 1.1),  # of the score of a play that uses part of it
    "later_share": (0.65, 0.95),  # of the outlook after such a play
    "stranded": (0.0, 6.5),  # lost for each tile that has no play
    # A move's surplus over the target, in points:
    "threat_share": (1.4, 0.9),  # of the gain of the best reply that survives
    "open_bias": (-23.0, -2.0),
    "closing_bias": (14.0, 11.0),  # if the opponent can go out next
    "surplus_share": (0.1, 0.1),  # how much of it counts, once it is positive
    # The length of the proof, as points:
    "tile_cost": (2.8, 2.0),
    "penalty_cost": (1.3, 0.4),
    "no_out_cost": (26.0, 6.5),
    "one_out_cost": (15.0, 3.0),
    "killer_bonus": (5.0, 4.0),  # for the move that last succeeded at this ply
}
WEIGHTS = np.array(
    list(zip(*_WEIGHTS.values(), strict=True)), [(name, np.float64) for name in _WEIGHTS]
)
"""For a race to go out, and for an opponent stuck with a tile, when it pays to play slowly.

They were fitted to the size of the proofs of self-play endgames.
"""

LEAVES = np.dtype(
    [
        # By the code of a set of tiles:
        ("top", np.int32, PARTS),  # the best score that uses exactly those
        ("last_lane", np.int32, PARTS),
        ("lanes", np.int32, PARTS),  # how many lanes have such a play
        # By the part of the rack that is kept:
        ("outlook", np.float64, PARTS),
        ("cost", np.float64, PARTS),
    ],
    align=True,
)
"""What the mover's plays on this board say of each leave."""

MOST_MERIT = 1 << 30
_MERIT_SCALE = 16


@inline
def clear_leaves(leaves: Record, side: Record, part: int) -> None:
    for code in range(side.code[part] + 1):
        leaves.top[code] = leaves.last_lane[code] = leaves.lanes[code] = 0


@inline
def note_play(leaves: Record, side: Record, part: int, play: Record) -> None:
    """Take in one play from this part of the rack. A lane's plays must come together."""
    code, lane = unsigned(side.code[part] - side.code[play.kept]), play.square >> 5
    leaves.top[code] = max(leaves.top[code], play.score)
    leaves.lanes[code] += leaves.last_lane[code] != lane
    leaves.last_lane[code] = lane


@inline
def rate_leaves(leaves: Record, weights: Record, side: Record, part: int, theirs: int) -> None:
    """Fill in each leave, smallest first. `theirs` is the opponent's penalty."""
    leave = 0  # its outlook and cost stay 0
    while leave != part:
        leave = leave - part & part
        code, tiles = side.code[leave], popcount(leave)
        outlook = -weights.stranded * tiles
        cost = weights.tile_cost * tiles + weights.penalty_cost * side.penalty[leave]
        if leaves.lanes[code] == 0:
            cost += weights.no_out_cost
        else:
            outlook = weights.out_share * leaves.top[code] + weights.rack_share * theirs
            outlook += weights.out_bonus + weights.second_out * (leaves.lanes[code] > 1)
            cost += weights.one_out_cost * (leaves.lanes[code] == 1)
        used = leave - 1 & leave
        while used:
            if leaves.lanes[side.code[used]]:
                later = weights.later_share * leaves.outlook[leave ^ used]
                outlook = max(outlook, weights.step_share * leaves.top[side.code[used]] + later)
            used = used - 1 & leave
        leaves.outlook[leave], leaves.cost[leave] = outlook, cost


@inline
def open_surplus(leaves: Record, weights: Record, play: Record, threat: int, target: int) -> float:
    """How far a move may exceed the target, if the best reply gains `threat` and play goes on."""
    gain = play.score + leaves.outlook[play.kept] - weights.threat_share * threat
    return gain + weights.open_bias - target


@inline
def merit_of(leaves: Record, weights: Record, play: Record, surplus: float, killer: bool) -> int:
    """A move's rank among the others: higher is sooner, and always below MOST_MERIT."""
    merit = surplus * weights.surplus_share if surplus > 0 else surplus
    merit += weights.killer_bonus * killer - leaves.cost[play.kept]
    return max(-MOST_MERIT, min(MOST_MERIT - 1, int(merit * _MERIT_SCALE)))
