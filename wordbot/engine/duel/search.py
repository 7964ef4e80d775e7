"""Ranks the words of a duel's tiles by damage."""

import numpy as np

from wordbot.engine.alphabet import CODES, LETTER_COUNT
from wordbot.engine.arrays import Array
from wordbot.engine.duel import rules
from wordbot.engine.duel.position import Position
from wordbot.engine.duel.results import Moves
from wordbot.engine.duel.rules import MIN_LENGTH, TILES, Kind
from wordbot.engine.errors import InputError
from wordbot.engine.words.finder import within
from wordbot.engine.words.word_list import WordList


def solve(position: Position, words: WordList) -> Moves:
    """Every word of three letters or more, each on its most harmful tiles.

    The Duel allows no offensive word, so `words` should be a list with the family filter on.
    """
    if len(position.tiles) != TILES:
        raise InputError(f"a duel has {TILES} tiles")
    found = within(position.letters, words, MIN_LENGTH)
    copies = _copies(words, found.ids)
    points, doubles, specials = np.zeros((3, len(found)), np.int64)
    for letter in set(position.letters):
        for earlier, square in enumerate(position.squares_with(letter)):
            tile, used = position.tiles[square], copies[CODES[letter]] > earlier
            points += used * tile.points
            doubles += used & (tile.kind == Kind.DOUBLE)
            specials += used & (tile.kind != Kind.PLAIN)
    damages = rules.damage(points, found.lengths, doubles)
    order = np.argsort(-damages, kind="stable")  # they come by length and then alphabetically
    return Moves(position, words, found.ids[order], damages[order], specials[order])


def _copies(words: WordList, ids: Array) -> Array:
    """For each letter, how often each of the words has it."""
    lengths = words.lengths[ids].astype(np.int64)
    owners = np.repeat(np.arange(len(ids)), lengths)
    skipped = words.starts[ids] - (np.cumsum(lengths) - lengths)
    letters = words.symbols[np.arange(len(owners)) + skipped[owners]].astype(np.int64)
    counts = np.bincount(letters * len(ids) + owners, minlength=LETTER_COUNT * len(ids))
    return counts.reshape(LETTER_COUNT, len(ids))
