"""What each part of a rack is worth as a leave."""

import numpy as np

from wordbot.engine.arrays import Record
from wordbot.engine.jit import subroutine

LEAVES = np.dtype([("unused", np.float32)], align=True)


@subroutine
def rate_leaves(rack: Record, setup: Record, leaves: Record, bag: int, opponent_value: int) -> None:
    for kept in range(rack.whole + 1):
        rack.worth[kept] = 0
