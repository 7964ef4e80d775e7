"""Both players' scores, which can be typed over."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from wordbot.ui import widgets
from wordbot.ui.scrabble import story
from wordbot.ui.scrabble.sitting import Sitting

_LIMIT = 99_999


class Scoreboard(QWidget):
    edited = Signal(tuple)
    """The score of the player whose rack is shown, and then the other."""

    def __init__(self) -> None:
        super().__init__()
        self._player = 0
        self.names = [widgets.Label(tone="muted") for _ in (0, 1)]
        self.scores = [self._make_box() for _ in (0, 1)]
        self.setLayout(widgets.row(self.names[0], self.scores[0], self.names[1], self.scores[1]))

    def show_game(self, sitting: Sitting) -> None:
        self._player, scores = sitting.player, sitting.game.standing(sitting.step).scores
        for player, (label, box) in enumerate(zip(self.names, self.scores, strict=True)):
            name = story.name(sitting.game, player)
            label.say(name, "" if player == sitting.player else "muted")
            box.setAccessibleName(f"Score of {name}")
            box.setReadOnly(sitting.against_bot or sitting.entry is not None)
            with QSignalBlocker(box):
                box.setValue(scores[player])

    def _make_box(self) -> QSpinBox:
        box = QSpinBox()
        box.setRange(-_LIMIT, _LIMIT)
        box.setKeyboardTracking(False)
        box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        box.setFixedWidth(self.fontMetrics().horizontalAdvance("0000") + 22)
        box.setToolTip("The score so far, on which the chance of winning depends")
        box.valueChanged.connect(self._changed)
        return box

    def _changed(self) -> None:
        self.edited.emit((self.scores[self._player].value(), self.scores[1 - self._player].value()))
