"""The table itself: selecting, playing, and keeping the user's place."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QItemSelection, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from wordbot.engine.arrays import Array
from wordbot.ui import widgets
from wordbot.ui.results.answer import Answer, Arrangement
from wordbot.ui.results.model import PADDING, CellPainter, ResultsModel


class ResultsTable(QTableView):
    previewed = Signal()
    """`selected` changed."""
    played = Signal()
    menu_opening = Signal(QMenu)

    def __init__(self, is_defined: Callable[[Any], bool]) -> None:
        super().__init__()
        self.results = ResultsModel(is_defined, self)
        self.selected: Any = None
        self.stale = False
        """The rows belong to an earlier position, and stay only so that typing does not flicker."""
        self._replacing = False
        self._sized: list[tuple[str, str]] = []
        self.setModel(self.results)
        self.setItemDelegate(CellPainter(self.results, self))
        self.setAccessibleName("Results")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        self.horizontalHeader().setHighlightSections(False)
        self.doubleClicked.connect(self._play)

    def replace(
        self,
        answer: Answer | None,
        rows: Sequence[int] | Array,
        arrangement: Arrangement,
        selected_row: int | None = None,
    ) -> None:
        """Show other rows. The selection moves to `selected_row`, at the same height on screen."""
        scroll = self.verticalScrollBar()
        fresh = self.stale or arrangement != self.results.arrangement
        top = 0 if fresh else scroll.value()
        if selected_row is not None:
            top = selected_row - (self.currentIndex().row() - scroll.value())
        self.stale, self._replacing = False, True
        self.results.show(answer, rows, arrangement)
        self._size_columns()
        if top or selected_row is not None:
            self.updateGeometries()
        if selected_row is not None:
            self.selectRow(selected_row)
        scroll.setValue(top)
        self._replacing = False
        self._announce()

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._replacing:
            self._announce()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._play()
        elif event.key() == Qt.Key.Key_Down and self.selected is None:
            self.selectRow(0)
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.selectRow(0 if event.key() == Qt.Key.Key_Home else len(self.results.rows) - 1)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt's own would read every row."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.ShortcutFocusReason and self.selected is None:
            self.selectRow(0)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            self.selectRow(self.rowAt(event.pos().y()))
        menu = widgets.popup_menu(self)
        self.menu_opening.emit(menu)
        menu.popup(event.globalPos())

    def _announce(self) -> None:
        chosen = self.selectionModel().selection()
        move = (
            None if self.stale or chosen.isEmpty() else self.results.row(chosen.first().top()).move
        )
        if move is not self.selected:
            self.selected = move
            self.previewed.emit()

    def _play(self) -> None:
        if self.selected is not None:
            self.played.emit()

    def _size_columns(self) -> None:
        wanted = [(column.title, column.widest) for column in self.results.columns]
        if wanted == self._sized:
            return
        self._sized = wanted
        header, width = self.horizontalHeader(), self.fontMetrics().horizontalAdvance
        for place, (title, widest) in enumerate(wanted):
            mode = QHeaderView.ResizeMode.Fixed if widest else QHeaderView.ResizeMode.Stretch
            header.setSectionResizeMode(place, mode)
            if widest:
                header.resizeSection(
                    place, max(width(widest), width(f"{title} ▾")) + 2 * PADDING + 2
                )
