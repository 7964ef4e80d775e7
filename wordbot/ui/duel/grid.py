"""The one grid that both modes use."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from wordbot.engine.duel.rules import SIZE
from wordbot.ui.tile_grid import TileGrid


class DuelGrid(TileGrid):
    """While it is not `editable`, keys spell a word from the tiles and do not replace them."""

    spelled = Signal(str)
    unspelled = Signal()

    def __init__(self) -> None:
        super().__init__("Duel tiles", SIZE, SIZE, max_pitch=130)

    def type_text(self, text: str) -> None:
        if self.editable:
            super().type_text(text)
        else:
            self.spelled.emit(text.upper())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.editable and event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.unspelled.emit()
        else:
            super().keyPressEvent(event)
