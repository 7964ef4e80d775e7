"""The table that says which lists have a word, and its hooks in each."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from wordbot.engine.errors import InputError
from wordbot.engine.words.offensive import offensive_words
from wordbot.engine.words.queries import hooks
from wordbot.storage import word_edits, word_lists
from wordbot.ui import theme, widgets
from wordbot.ui.worker import Worker

_TITLES = ("List", "A word?", "Front hooks", "Back hooks")
_MOST_ROWS = 7


@dataclass(frozen=True, slots=True)
class Verdict:
    listed: bool | None
    """None if the list cannot say."""
    text: str
    front: str = ""
    back: str = ""


def verdict_on(word: str, list_name: str, *, family: bool) -> Verdict:
    if family and word in offensive_words():
        return Verdict(None, "Family filter")
    try:
        words, edits = word_lists.load(list_name, family=family), word_edits.of(list_name)
    except InputError:
        return Verdict(None, "Unreadable list")
    if word in words:
        text = "✓ Added" if word in edits.added else "✓ Yes"
    else:
        text = "✗ Rejected" if word in edits.rejected else "✗ No"
    return Verdict(word in words, text, *hooks(word, words))


class VerdictTable(QTreeWidget):
    filled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.verdicts: dict[str, Verdict] = {}
        self._worker = Worker()
        self.setAccessibleName("The word in each list")
        self.setHeaderLabels(_TITLES)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QTreeView::item { padding: 4px 5px; }")
        header = self.header()
        header.setSectionsMovable(False)
        for place in 0, 1:
            header.resizeSection(
                place, self.fontMetrics().horizontalAdvance("Unreadable list") + 24
            )
        for place in 2, 3:
            header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        for place, side in (2, "before"), (3, "after"):
            self.headerItem().setToolTip(place, f"Letters that make another word {side} this one")

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def check(self, word: str, *, family: bool) -> None:
        """Look a word up in every list, on the worker. With no word, only the lists show."""
        names = [info.name for info in word_lists.available()]
        if word:
            self._worker.start(
                lambda _: {name: verdict_on(word, name, family=family) for name in names},
                self._fill,
            )
        else:
            self._worker.cancel()
            self._fill(dict.fromkeys(names, Verdict(None, "")))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.verdicts:
            self._fill(self.verdicts)

    def _fill(self, verdicts: dict[str, Verdict]) -> None:
        self.verdicts = verdicts
        self.clear()
        inks = {True: theme.GOOD, False: theme.BAD, None: theme.MUTED}
        for name, verdict in verdicts.items():
            none = "" if verdict.listed is None else "–"
            texts = [name, verdict.text, verdict.front or none, verdict.back or none]
            item = QTreeWidgetItem(self, texts)
            item.setForeground(1, inks[verdict.listed].now())
            for place, text in enumerate(texts):
                item.setToolTip(place, widgets.tooltip(text))
        rows = min(len(verdicts), _MOST_ROWS) * self.sizeHintForRow(0)
        self.setFixedHeight(self.header().sizeHint().height() + rows + 4 * self.frameWidth())
        self.filled.emit()
