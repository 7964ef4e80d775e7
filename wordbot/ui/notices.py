"""Messages that float at the foot of the window, and never take the keyboard."""

from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from wordbot.ui import widgets
from wordbot.ui.events import Notice, events

_MOST = 3
_WIDTH = 600
_MILLISECONDS = 4_000
_MILLISECONDS_TO_ACT = 10_000


class Notices(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._cards: dict[Notice, QFrame] = {}
        self._stack = QVBoxLayout(self)
        self.hide()
        events.notice.connect(self._add)

    @property
    def texts(self) -> list[str]:
        return [notice.text for notice in self._cards]

    def place(self) -> None:
        """Sit at the bottom right, over the definition and clear of the board."""
        if window := self.parentWidget():
            width = min(_WIDTH, window.width())
            height = self._stack.totalHeightForWidth(width)
            self.setGeometry(
                window.width() - width - 12, window.height() - height - 8, width, height
            )
        self.setVisible(bool(self._cards))
        self.raise_()

    def _add(self, notice: Notice) -> None:
        for old in list(self._cards):
            if not old.lasting or old == notice or len(self._cards) >= _MOST:
                self._remove(old)
        card = self._cards[notice] = QFrame()
        card.setObjectName("notice")
        card.setProperty("error", notice.error)
        layout = widgets.row()
        layout.setContentsMargins(12, 8, 8, 8)
        layout.addWidget(widgets.Label(notice.text, wrap=True), 1)
        if notice.action:
            label, act = notice.action
            action = widgets.button(label, act, primary=True)
            action.clicked.connect(lambda: self._remove(notice))
            layout.addWidget(action)
        layout.addWidget(widgets.button("Dismiss", lambda: self._remove(notice)))
        card.setLayout(layout)
        self._stack.addWidget(card)
        card.show()
        if not notice.lasting:
            stay = _MILLISECONDS_TO_ACT if notice.action or notice.error else _MILLISECONDS
            widgets.timer(card, stay, lambda: self._remove(notice)).start()
        self.place()

    def _remove(self, notice: Notice) -> None:
        if card := self._cards.pop(notice, None):
            self._stack.removeWidget(card)
            card.hide()
            card.deleteLater()
            self.place()
