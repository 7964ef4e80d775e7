"""The board's geometry. A set of tiles is a 25-bit mask, in reading order from bit 0."""

from collections.abc import Iterable

SIDE = 5
TILES = SIDE * SIDE
BOARD = (1 << TILES) - 1
MAJORITY = TILES // 2 + 1

_LEFT_EDGE = sum(1 << tile for tile in range(0, TILES, SIDE))
_RIGHT_EDGE = _LEFT_EDGE << (SIDE - 1)


def spread(tiles: int) -> int:
    """The tiles and their orthogonal neighbours."""
    across = (tiles & ~_RIGHT_EDGE) << 1 | (tiles & ~_LEFT_EDGE) >> 1
    return (tiles | across | tiles << SIDE | tiles >> SIDE) & BOARD


def locked(owned: int) -> int:
    """Those of one side's tiles whose neighbours are all that side's too."""
    return BOARD & ~spread(BOARD & ~owned)


def members(tiles: int) -> list[int]:
    """The number of each tile in the set."""
    return [tile for tile in range(TILES) if tiles >> tile & 1]


def mask(tiles: Iterable[int]) -> int:
    """The set of these distinct tile numbers."""
    return sum(1 << tile for tile in tiles)
