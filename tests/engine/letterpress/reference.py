"""Letterpress written plainly, with sets of tiles and no shortcuts, and small games to try."""

import functools
import itertools
import random
from collections import Counter, defaultdict

from wordbot.engine.letterpress.position import Position
from wordbot.engine.words.word_list import WordList


@functools.cache
def neighbours(tile):
    row, column = divmod(tile, 5)
    steps = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
    return [5 * r + c for r, c in steps if 0 <= r < 5 and 0 <= c < 5]


def is_locked(owners, tile):
    return owners[tile] != "." and all(owners[n] == owners[tile] for n in neighbours(tile))


def flipped(owners):
    return owners.translate(str.maketrans("BR", "RB"))


def classic(letters, owners):
    total = 0
    for tile, (letter, owner) in enumerate(zip(letters, owners, strict=True)):
        worth = (2 if letter in "AEIOU" else 1) / letters.count(letter)
        total += {"B": 1, "R": -1, ".": 0}[owner] * worth * (3 if is_locked(owners, tile) else 1)
    return total


@functools.lru_cache(100_000)
def boards_of(letters, owners, word):
    """The owners after each way for blue to spell the word."""
    choices = [
        itertools.combinations([t for t in range(25) if letters[t] == letter], count)
        for letter, count in Counter(word).items()
    ]
    locks = {tile for tile in range(25) if letters[tile] in word and is_locked(owners, tile)}
    taken = {frozenset(itertools.chain(*tiles)) - locks for tiles in itertools.product(*choices)}
    return {"".join("B" if t in tiles else owners[t] for t in range(25)) for tiles in taken}


def moves(letters, owners, played, words):
    """Blue's every (word, owners afterwards)."""
    for word in words:
        if not any(earlier.startswith(word) for earlier in played):
            yield from ((word, after) for after in sorted(boards_of(letters, owners, word)))


def is_win(owners):
    return "." not in owners and owners.count("B") > owners.count("R")


def finishers(letters, owners, words):
    """No other word can end the game."""
    neutral = {letters[tile] for tile in range(25) if owners[tile] == "."}
    return [word for word in words if neutral.issubset(word)]


def is_safe(letters, after, played, words):
    if "." not in after:
        return is_win(after)
    replies = moves(letters, flipped(after), played, finishers(letters, after, words))
    return not any(is_win(end) for _, end in replies)


def outcomes(position, words):
    """For each resulting board, each of its words and whether that word is safe."""
    found = defaultdict(dict)
    for word, after in moves(position.letters, position.owners, position.played, words):
        found[after][word] = is_safe(position.letters, after, (*position.played, word), words)
    return found


def sequels(letters, owners, played, words):
    """Blue's every turn, passing included, as (owners from red's side, played, is it over)."""
    yield flipped(owners), (*played, "-"), played[-1:] == ("-",)
    for word, after in moves(letters, owners, played, words):
        yield flipped(after), (*played, word), "." not in after


def wins_within(letters, owners, played, words, turns):
    """Plain minimax: whether blue, to move, can force a win in so many turns."""
    tried = words if turns > 1 else finishers(letters, owners, words)
    for after, history, over in sequels(letters, owners, played, tried):
        if over and after.count("R") > after.count("B"):
            return True
        if not over and turns > 1 and loses_within(letters, after, history, words, turns - 1):
            return True
    return False


def loses_within(letters, owners, played, words, turns):
    return all(
        after.count("B") > after.count("R")
        if over
        else wins_within(letters, after, history, words, turns)
        for after, history, over in sequels(letters, owners, played, words)
    )


def small_game(seed, *, kinds=14, count=14, neutral=(1, 4)):
    """A position near its end, and a few made-up words, many of which begin others."""
    chance = random.Random(seed)
    letters = "".join(chance.choices("ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:kinds], k=25))
    split = chance.randint(10, 15)
    owners = ["BR"[(tile >= split) != (chance.random() < 0.2)] for tile in range(25)]
    for tile in chance.sample(range(25), chance.randint(*neutral)):
        owners[tile] = "."
    pool = letters + "".join(letters[tile] for tile in range(25) if owners[tile] == ".") * 3
    words = set()
    while len(words) < count:
        word = "".join(chance.sample(pool, chance.randint(2, 5)))
        words |= {word, word[: chance.randint(2, 5)]}
    words = sorted(words)
    played = tuple(chance.sample([*words, "-", words[0] + "ZZ"], chance.randint(0, 2)))
    return Position(letters, "".join(owners), played), WordList.from_words(words)
