"""Seeded random numbers for kernels (SplitMix64), the same on every platform and thread."""

import numpy as np

from wordbot.engine.arrays import Int64s
from wordbot.engine.jit import inline

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)


@inline
def mix(value: int) -> int:
    """A 64-bit hash of a number. `mix(seed) + index` seeds an independent stream."""
    bits = np.uint64(value) + _GOLDEN
    bits = (bits ^ (bits >> np.uint64(30))) * _FIRST_MIX
    bits = (bits ^ (bits >> np.uint64(27))) * _SECOND_MIX
    return np.int64(bits ^ (bits >> np.uint64(31)))  # type: ignore[return-value]


@inline
def below(state: Int64s, limit: int) -> int:
    """The next number in 0..limit-1 from the stream whose state is `state[0]`; limit < 2**31."""
    state[0] = mix(state[0])
    return ((state[0] & 0xFFFFFFFF) * limit) >> 32
