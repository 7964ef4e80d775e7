"""SpellCast's numbers."""

_LETTERS_BY_VALUE = {
    1: "AEIO",
    2: "NRST",
    3: "DGL",
    4: "BHMPUY",
    5: "CFVW",
    6: "K",
    7: "JX",
    8: "QZ",
}
VALUES = {letter: value for value, letters in _LETTERS_BY_VALUE.items() for letter in letters}

SIZE = 5
MIN_LENGTH = 3
LONG_WORD = 6
LONG_WORD_BONUS = 10

ROUNDS = 5
STARTING_GEMS = 3
MAX_GEMS = 10
GEM_TILES = 10
SWAP_COST = 3
SHUFFLE_COST = 1
MAX_SWAPS = MAX_GEMS // SWAP_COST

MAX_TILES = 64
"""The searches hold a set of tiles in one machine word."""
MAX_VALUE = 99
"""The most that a user may make a tile worth."""


def gems_after(gems: int, swaps: int, earned: int) -> int:
    """The gems in hand after a word. Swaps are paid for first, and never leave a debt."""
    return min(MAX_GEMS, max(0, gems - swaps * SWAP_COST) + earned)
