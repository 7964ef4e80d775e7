"""The tiles that the player cannot see: those in the bag and on the other rack."""

from collections import Counter

from PySide6.QtWidgets import QVBoxLayout, QWidget

from wordbot.engine.alphabet import VOWELS
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import BLANK, TILES
from wordbot.ui import widgets
from wordbot.ui.tile_view import TileView
from wordbot.ui.tiles import Tile

_COLUMNS = 7


class UnseenPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.summary = widgets.Label(wrap=True)
        self.tiles = TileView("Unseen tiles", 4, _COLUMNS, max_pitch=96)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.addWidget(self.summary)
        layout.addWidget(self.tiles)
        layout.addStretch(1)

    def show_position(self, position: Position) -> None:
        counts = Counter(unseen := position.unseen())
        vowels, blanks = sum(counts[vowel] for vowel in VOWELS), counts[BLANK]
        kinds = f"Vowels {vowels}, consonants {len(unseen) - vowels - blanks}, blanks {blanks}."
        where = "in the bag or on" if position.bag_size() else "all on"
        self.summary.setText(f"{len(unseen)} unseen, {where} the other rack. {kinds}")
        shown = [_tile(tile, counts[tile]) for tile in TILES]
        self.tiles.show_tiles(shown + [Tile()] * (-len(shown) % _COLUMNS))
        self.tiles.setAccessibleDescription(
            ", ".join([f"{n} {tile}" for tile, n in counts.items()])
        )


def _tile(tile: str, count: int) -> Tile:
    return Tile(tile, number=str(count or ""), faded=not count, description=f"{count} unseen")
