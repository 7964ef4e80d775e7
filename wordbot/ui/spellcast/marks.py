"""What a player can put on a SpellCast tile, by key, button or menu."""

from dataclasses import dataclass
from typing import Any

from wordbot.engine.spellcast.position import Tile


@dataclass(frozen=True, slots=True)
class Mark:
    key: str
    label: str
    name: str
    field: str
    value: int

    def is_on(self, tile: Tile) -> bool:
        return bool(getattr(tile, self.field) == self.value)

    def toggled(self, tile: Tile) -> Tile:
        value: Any = getattr(Tile(), self.field) if self.is_on(tile) else self.value
        return tile._replace(**{self.field: value})


GEM = Mark("*", "Gem", "Gem", "gem", value=True)
MARKS = (
    Mark("2", "DL", "Double letter", "letter_bonus", 2),
    Mark("3", "TL", "Triple letter", "letter_bonus", 3),
    Mark("4", "2X", "Double word", "word_bonus", 2),
    Mark("5", "3X", "Triple word", "word_bonus", 3),
    GEM,
    Mark("!", "Frozen", "Frozen", "frozen", value=True),
)
