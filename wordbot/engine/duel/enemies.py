"""The ladder of enemies, from `data/duel/enemies.json`."""

import json
from dataclasses import dataclass

from wordbot.engine.bundled import DATA


@dataclass(frozen=True, slots=True)
class Enemy:
    name: str
    portrait: str
    """The name of its picture in `data/duel/portraits`."""
    about: str
    health: int
    hero_health: int
    """What the player starts with against it."""
    target_minimum: int
    maximum: int
    """It aims at a length from `target_minimum` to this."""
    barred: frozenset[int]
    """Lengths that it never plays."""
    needless_shuffle: float
    """The chance that it shuffles though it has a word."""


LADDER = tuple(
    Enemy(**fields | {"barred": frozenset(fields["barred"])})
    for fields in json.loads((DATA / "duel" / "enemies.json").read_bytes())
)
