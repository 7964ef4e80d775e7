"""What the Scrabble training scripts share."""

from collections.abc import Sequence

import numpy as np

from wordbot.engine.arrays import Array, Floats

SEED = 1_000_000
"""Training takes seeds from here up, so that matches on smaller ones are fresh."""
RACK = 7
"""Every built-in rule set's."""


def hats(values: Array, knots: Sequence[int]) -> Floats:
    """The basis of the functions that are linear between the knots and flat beyond them."""
    return np.stack([np.interp(values, knots, one) for one in np.eye(len(knots))], -1)
