"""SpellCast by the book, with no cleverness."""

import math

from wordbot.engine.spellcast.planning import WORTHLESS
from wordbot.engine.spellcast.rules import VALUES


def touching(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


def outcome(position, word, path):
    """The score, the swaps and the gems of a word laid along a path."""
    tiles = [position[square] for square in path]
    pairs = list(zip(tiles, word, strict=True))
    points = sum((t.value if t.letter == c else VALUES[c]) * t.letter_bonus for t, c in pairs)
    score = points * math.prod(tile.word_bonus for tile in tiles) + 10 * (len(word) >= 6)
    return score, sum(t.letter != c for t, c in pairs), sum(tile.gem for tile in tiles)


def paths(position, word, swaps, path=()):
    if len(path) == len(word):
        yield path
        return
    for place, tile in enumerate(position.tiles):
        square = divmod(place, position.width)
        left = swaps - (tile.letter != word[len(path)])
        if left < 0 or not tile.letter or tile.frozen or square in path:
            continue
        if not path or touching(path[-1], square):
            yield from paths(position, word, left, (*path, square))


def solve(position, words, swaps, min_length=3, worth=WORTHLESS):
    """Each word's value in tenths, swaps and gems, in the order of the results."""

    def rating(word, path):
        score, spent, gems = outcome(position, word, path)
        held = min(10, max(0, position.gems - 3 * spent) + gems)
        return 10 * score + worth[held] - worth[position.gems], -spent, gems

    rows = []
    for word in words:
        ratings = [rating(word, path) for path in paths(position, word, swaps)]
        if ratings and len(word) >= min_length:
            value, spent, gems = max(ratings)
            rows.append((word, value, -spent, gems))
    return sorted(rows, key=lambda row: (-row[1], -len(row[0]), row[0]))
