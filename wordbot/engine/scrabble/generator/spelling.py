"""Spells out the main words of many plays at once, for sorting and filtering."""

from wordbot.engine.arrays import Array, Bools, Bytes, Int64s
from wordbot.engine.jit import inline, kernel
from wordbot.engine.scrabble.generator.board import FIRST_COLUMN, LETTER_BITS, NO_TILE, STRIDE

_KEY_LETTERS = 12
_BITS = LETTER_BITS.bit_length()


@kernel
def word_keys(plays: Array, board: Bytes, size: int, word: Bytes, keys: Int64s) -> None:
    """Numbers that sort as the words' first twelve letters do. `word` is scratch."""
    for index in range(len(plays)):
        length, key = _spell(plays, index, board, size, word), 0
        for at in range(_KEY_LETTERS):
            key = key << _BITS | (word[at] + 1 if at < length else 0)
        keys[index] = key


@kernel
def find_run(plays: Array, board: Bytes, size: int, word: Bytes, run: Bytes, found: Bools) -> None:
    """Mark the plays whose words have this run of letters. `word` is scratch."""
    for index in range(len(plays)):
        for start in range(_spell(plays, index, board, size, word) - len(run) + 1):
            matched = 0
            while matched < len(run) and word[start + matched] == run[matched]:
                matched += 1
            found[index] |= matched == len(run)


@inline
def _spell(plays: Array, index: int, board: Bytes, size: int, word: Bytes) -> int:
    play = plays[index]
    lane, place, tiles = play.square // STRIDE, play.square % STRIDE - 1, play.tiles
    square, stride = (lane - 1) * size + place, 1
    if lane > FIRST_COLUMN:
        square, stride = place * size + lane - FIRST_COLUMN - 1, size
    for at in range(play.length):
        tile = board[square + at * stride]
        if tile == NO_TILE:
            word[at] = tiles & LETTER_BITS
            tiles >>= 8
        else:
            word[at] = tile & LETTER_BITS
    return int(play.length)
