"""New tiles."""

from collections import Counter
from collections.abc import Collection
from random import Random

from wordbot.engine.alphabet import VOWELS
from wordbot.engine.duel import rules
from wordbot.engine.duel.position import Position, Tile
from wordbot.engine.duel.rules import Kind

_KINDS = rules.SPECIAL_CHANCES | {Kind.PLAIN: 1 - sum(rules.SPECIAL_CHANCES.values())}


def deal(random: Random) -> Position:
    return refill(Position(), range(rules.TILES), random)


def refill(position: Position, used: Collection[int], random: Random) -> Position:
    """New tiles on the used squares. Each stone that was there may crumble to a cracked tile."""
    tiles = [Tile() if at in used else tile for at, tile in enumerate(position.tiles)]
    for at, tile in enumerate(tiles):
        if tile.kind == Kind.STONE and random.random() < rules.CRUMBLE_CHANCE:
            tiles[at] = tile._replace(kind=Kind.CRACKED)
    for at in random.sample(sorted(used), len(used)):
        tiles[at] = Tile(_draw(_letter_weights(tiles), random), _draw(_KINDS, random))
    return Position(tuple(tiles))


def _letter_weights(tiles: list[Tile]) -> dict[str, float]:
    """The letters that keep the board playable: enough vowels, not too many, and few repeats."""
    copies = Counter(tile.letter for tile in tiles)
    vowels, empty = sum(copies[vowel] for vowel in VOWELS), copies[""]
    return {
        letter: weight
        for letter, weight in rules.LETTER_WEIGHTS.items()
        if copies[letter] < rules.MOST_COPIES
        and (
            vowels < rules.MOST_VOWELS if letter in VOWELS else vowels + empty > rules.LEAST_VOWELS
        )
    }


def _draw[T](weights: dict[T, float], random: Random) -> T:
    return random.choices(list(weights), list(weights.values()))[0]
