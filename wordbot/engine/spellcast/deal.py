"""Random boards like the game's, for simulation."""

from random import Random

from wordbot.engine.spellcast.position import Position, Tile
from wordbot.engine.spellcast.rules import GEM_TILES, SIZE, STARTING_GEMS

_LETTERS_BY_WEIGHT = {
    12: "E",
    9: "AI",
    8: "O",
    6: "NRT",
    4: "DLSU",
    3: "G",
    2: "BCFHMPVWY",
    1: "JKQXZ",
}
LETTER_POOL = "".join(letters * weight for weight, letters in _LETTERS_BY_WEIGHT.items())
"""The game's frequencies are not public, so these are those of an English Scrabble set."""


def deal(random: Random, round: int = 1, gems: int = STARTING_GEMS) -> Position:
    """Independent letters, ten gems, one DL or TL, and after the first round one 2X."""
    places = range(SIZE**2)
    letters, with_gems = (
        random.choices(LETTER_POOL, k=len(places)),
        random.sample(places, GEM_TILES),
    )
    letter_bonuses = {random.choice(places): random.choice([2, 3])}
    word_bonuses = {random.choice(places): 2} if round > 1 else {}
    tiles = [
        Tile(letters[at], letter_bonuses.get(at, 1), word_bonuses.get(at, 1), at in with_gems)
        for at in places
    ]
    return Position(tuple(tiles), SIZE, gems, round)
