"""The most that any of a set of tiles can add to a word, wherever they lie."""

import numpy as np

from wordbot.engine.arrays import Record
from wordbot.engine.bits import lowest_bit, popcount
from wordbot.engine.jit import inline
from wordbot.engine.spellcast.board import LETTER_VALUES

_POWERS_OF_THREE = 3 ** np.arange(40)  # `describe` refuses a board that needs more


@inline
def most_points(board: Record, tiles: int, count: int, total: int, dearest: int) -> int:
    """For `count` letters worth `total`, of which none on a bonus is worth more than `dearest`."""
    triples = min(count, popcount(tiles & board.triple_letters))
    doubles = min(count - triples, popcount(tiles & board.double_letters))
    extra = min((2 * triples + doubles) * dearest, total + min(total, triples * dearest))
    return total + extra + surplus(board, tiles)


@inline
def most_multiplier(board: Record, tiles: int, count: int) -> int:
    triples = min(count, popcount(tiles & board.triple_words))
    return _POWERS_OF_THREE[triples] << min(count - triples, popcount(tiles & board.double_words))


@inline
def surplus(board: Record, tiles: int) -> int:
    """The points that overridden values add to these tiles, bonuses included."""
    raised, points = tiles & board.raised, 0
    while raised:
        tile = lowest_bit(raised)
        raised &= raised - 1
        points += (board.value[tile] - LETTER_VALUES[board.letter[tile]]) * board.letter_bonus[tile]
    return points


@inline
def best_gain(board: Record, tiles: int, share: float) -> float:
    """The most that one of the tiles multiplies a score by, under a letter with a share of it.

    Letter bonuses add up, which gives less than the product of their gains. So such a product is a
    bound, and one that knows that a letter must choose between a word bonus and a letter bonus.
    """
    stacked = tiles & board.word_bonuses
    alone = 1 + share * _extra(tiles, board.double_letters, board.triple_letters)
    both = 1 + share * _extra(stacked, board.double_letters, board.triple_letters)
    return max(alone, both * (1 + _extra(tiles, board.double_words, board.triple_words)))


@inline
def gaining(board: Record, score: float, share: float, needed: int) -> int:
    """The tiles whose gain (see `best_gain`) might lift a score above what is needed."""
    return (
        board.word_bonuses & board.letter_bonuses
        | board.triple_words * (score * 3 > needed)
        | board.double_words * (score * 2 > needed)
        | board.triple_letters * (score * (1 + 2 * share) > needed)
        | board.double_letters * (score * (1 + share) > needed)
        | board.usable * (score > needed)
    )


@inline
def _extra(tiles: int, doubles: int, triples: int) -> int:
    """The highest bonus on one of the tiles, less one."""
    return (tiles & (doubles | triples) != 0) + (tiles & triples != 0)
