"""The Duel's numbers, from `data/duel/rules.json`. They are our own."""

import json
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from wordbot.engine.arrays import Array
from wordbot.engine.bundled import DATA

SIZE = 4
TILES = SIZE**2
MIN_LENGTH = 3


class Kind(StrEnum):
    """The kinds of tile, in the order in which a word prefers them."""

    DOUBLE = "double"
    FREEZE = "freeze"
    POISON = "poison"
    HEAL = "heal"
    PLAIN = "plain"
    CRACKED = "cracked"
    STONE = "stone"


@dataclass(frozen=True, slots=True)
class Rank:
    name: str
    points: int


_DATA = json.loads((DATA / "duel" / "rules.json").read_bytes())

RANKS: dict[str, Rank] = {
    letter: Rank(name, rank["points"])
    for name, rank in _DATA["ranks"].items()
    for letter in rank["letters"]
}
HEALING: int = _DATA["healing"]
POISON_DAMAGE: int = _DATA["poison_damage"]
POISON_TURNS: int = _DATA["poison_turns"]
SPECIAL_CHANCES: dict[Kind, float] = {Kind(k): v for k, v in _DATA["special_chances"].items()}
CRUMBLE_CHANCE: float = _DATA["crumble_chance"]
LETTER_WEIGHTS: dict[str, int] = _DATA["letter_weights"]
LEAST_VOWELS: int = _DATA["vowels"][0]
MOST_VOWELS: int = _DATA["vowels"][1]
MOST_COPIES: int = _DATA["most_copies"]

EFFECTS = {
    Kind.DOUBLE: "Doubles the word's damage",
    Kind.HEAL: f"Heals whoever plays it by {HEALING}",
    Kind.POISON: f"Costs the victim {POISON_DAMAGE} after each of its next {POISON_TURNS} turns",
    Kind.FREEZE: "Costs the victim its next turn",
    Kind.STONE: "Cannot be used",
    Kind.CRACKED: "Adds to a word's length, but has no points",
}

_LENGTH_BONUS = np.array(_DATA["length_bonus"])


def damage(points: int | Array, length: int | Array, doubles: int | Array) -> Array:
    """Of one word or of many: its tiles' points and its length's bonus, doubled by each double."""
    return (points + _LENGTH_BONUS[length]) * 2**doubles
