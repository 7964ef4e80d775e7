"""What the rest of a word can still earn from each of its steps: the bounds of the path search."""

import numpy as np

from wordbot.engine.arrays import Array, Record
from wordbot.engine.jit import inline
from wordbot.engine.spellcast.board import LETTER_VALUES, beside
from wordbot.engine.spellcast.bounds import best_gain
from wordbot.engine.spellcast.steps import SPENT, pinned, viable_tiles


@inline
def rough_gain(board: Record, steps: Array, shelf: Record) -> float:
    """The gain if each letter got its best viable tile, whatever swaps that took."""
    gain = 1.0
    for at in range(shelf.length):
        share = LETTER_VALUES[np.uint64(steps[at].letter)] / shelf.total
        gain *= best_gain(board, viable_tiles(steps[at]), share)
    return gain


@inline
def look_ahead(board: Record, steps: Array, shelf: Record, dearest: int, slack: int) -> bool:
    """Fill in the rest of each narrowed step, from the last. False if no path is left.

    A letter is kept off a letter bonus on which it earns over `slack` points less than `dearest`.
    """
    end, free = steps[shelf.length], board.usable
    end.total = end.dearest = 0
    for spent in range(SPENT):
        end.most_gain[spent], end.most_gems[spent] = 1, 0
        end.to_word_bonus[spent] = end.to_letter_bonus[spent] = 0
    for at in range(shelf.length - 1, -1, -1):
        step, after = steps[np.uint64(at)], steps[np.uint64(at + 1)]
        letter = np.uint64(step.letter)
        own, value = board.tiles_with[letter], LETTER_VALUES[letter]
        loss = dearest - value
        wasted = board.double_letters * (loss > slack) | board.triple_letters * (2 * loss > slack)
        step.share, tiles = value / shelf.total, 0
        for spent in range(SPENT):
            viable = step.viable[spent] & free & ~wasted
            step.most_gain[spent] = step.most_gems[spent] = step.viable[spent] = 0
            step.to_word_bonus[spent] = step.to_letter_bonus[spent] = 0
            for swapped in range(2):
                group = viable & (~own if swapped else own)
                if group and at + 1 < shelf.length:
                    group &= beside(board, after.viable[spent + swapped])
                if group:
                    _allow(board, step, spent, group, after, spent + swapped)
                    tiles |= group
        if not tiles:
            return False
        free &= ~pinned(tiles)
        step.total = after.total + value
        step.dearest = max(after.dearest, value * (tiles & board.letter_bonuses != 0))
    return True


@inline
def _allow(board: Record, step: Record, spent: int, tiles: int, after: Record, later: int) -> None:
    """Raise the step's bounds for these tiles, after any of which `later` swaps are spent."""
    gems = (tiles & board.gems != 0) + after.most_gems[later]
    to_word = board.word_bonuses | beside(board, after.to_word_bonus[later])
    to_letter = board.letter_bonuses | beside(board, after.to_letter_bonus[later])
    step.viable[spent] |= tiles
    step.most_gems[spent] = max(step.most_gems[spent], gems)
    step.to_word_bonus[spent] |= tiles & to_word
    step.to_letter_bonus[spent] |= tiles & to_letter
    if board.many_bonuses:
        gain = best_gain(board, tiles, step.share) * after.most_gain[later]
        step.most_gain[spent] = max(step.most_gain[spent], gain)
