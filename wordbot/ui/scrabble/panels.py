"""The views beside the board: the moves, the score sheet and the unseen tiles."""

from enum import IntEnum
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QTabBar, QVBoxLayout, QWidget

from wordbot.ui import widgets
from wordbot.ui.scrabble.scoreboard import Scoreboard
from wordbot.ui.scrabble.sheet_panel import SheetPanel
from wordbot.ui.scrabble.sitting import Sitting
from wordbot.ui.scrabble.unseen import UnseenPanel


class View(IntEnum):
    MOVES = 0
    SHEET = 1
    UNSEEN = 2


class Panels(QWidget):
    changed = Signal()
    """Another view came to the front."""

    def __init__(self, sitting: Sitting, moves: QWidget) -> None:
        super().__init__()
        self.sheet, self.unseen, self.scoreboard = SheetPanel(sitting), UnseenPanel(), Scoreboard()
        self.tabs = QTabBar()
        self.tabs.setExpanding(False)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setAccessibleName("Views")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._views = [moves, self.sheet, self.unseen]
        self._subject: object = None
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(widgets.row(self.tabs, None, self.scoreboard))
        for view, title in zip(View, ("Moves", "Score Sheet", "Unseen"), strict=True):
            self.tabs.addTab(title)
            self.tabs.setTabToolTip(view, f"Alt+{view + 1}")
            QShortcut(f"Alt+{view + 1}", self, partial(self.choose, view))
            layout.addWidget(self._views[view], 1)
        self.tabs.currentChanged.connect(lambda _view: self.changed.emit())

    @property
    def view(self) -> View:
        return View(self.tabs.currentIndex())

    def choose(self, view: View) -> None:
        self.tabs.setCurrentIndex(view)

    def show_game(self, sitting: Sitting, board: object) -> None:
        """Another board or game opens on the view that has something to say about it."""
        game = sitting.game
        if (subject := (board, game.players, game.header[:1])) != self._subject:
            self._subject = subject
            record = game.has_turns and not sitting.position.rack
            with QSignalBlocker(self.tabs):
                self.choose(View.SHEET if game.deal or record else View.MOVES)
        for view in sorted(View, key=lambda view: view == self.view):  # hide before showing
            self._views[view].setVisible(view == self.view)
        self.scoreboard.show_game(sitting)
        if self.view is View.SHEET:
            self.sheet.show_game(sitting)
        elif self.view is View.UNSEEN:
            self.unseen.show_position(sitting.position)
