"""The table with its filter, its summary line and the progress of a deep search."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QVBoxLayout, QWidget

from wordbot.engine.arrays import Array
from wordbot.ui import widgets
from wordbot.ui.results.answer import Answer, Arrangement, Column
from wordbot.ui.results.table import ResultsTable
from wordbot.ui.worker import Worker

_STALE_MILLISECONDS = 200
_PROGRESS_STEPS = 1000
_MAX_FILTER = 50


class ResultsPane(QWidget):
    shown = Signal()
    """The table has new rows."""
    stop_clicked = Signal()

    def __init__(self, is_defined: Callable[[Any], bool]) -> None:
        super().__init__()
        self.answer: Answer | None = None
        self._arrangement = Arrangement()
        self._worker = Worker()
        self._waiting_text = ""
        self._overdue = widgets.timer(
            self, _STALE_MILLISECONDS, lambda: self._say(self._waiting_text, busy=True)
        )

        self.table = ResultsTable(is_defined)
        self.table.horizontalHeader().sectionClicked.connect(self._header_clicked)
        self.filter = QLineEdit()
        self.filter.setPlaceholderText("Filter words")
        self.filter.setClearButtonEnabled(True)
        self.filter.setAccessibleName("Filter the results")
        self.filter.setMaxLength(_MAX_FILTER)
        self.filter.textChanged.connect(lambda text: self._rearrange(text=text))
        self.filter.returnPressed.connect(self.focus_table)
        widgets.shortcut(self.filter, "Down", self.focus_table)
        self.count = widgets.Label(tone="muted")
        self.summary = widgets.Label(wrap=True)
        self.summary.setAccessibleName("Summary")
        self.summary.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.progress = widgets.progress_bar("Look-ahead progress", _PROGRESS_STEPS, 70)
        self.preparing = widgets.Label("Getting ready to look ahead…", "muted")
        self.stop = widgets.button("Stop", self.stop_clicked.emit, "Stop looking ahead")

        self.message = widgets.Label(tone="muted", wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.busy = widgets.progress_bar("Working", 0, 160)
        self.offer = widgets.button("", lambda: self._on_offer(), primary=True)
        self._on_offer: Callable[[], object] = lambda: None
        overlay = QVBoxLayout(self.table.viewport())
        overlay.setContentsMargins(40, 0, 40, 0)
        overlay.setSpacing(14)
        overlay.addStretch()
        overlay.addWidget(self.message)
        for widget in self.busy, self.offer:
            overlay.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        overlay.addStretch()

        self.filter_row = widgets.row(
            self.filter, self.count, self.preparing, self.progress, self.stop
        )
        self.filter_row.setSpacing(10)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(self.filter_row)
        layout.addWidget(self.summary)
        layout.addWidget(self.table, 1)
        self.show_message("")

    @property
    def arranging(self) -> bool:
        return self._worker.busy

    def expect(self, waiting_text: str) -> None:
        """A new position is being searched: the rows are no longer to be trusted."""
        self._forget()
        self._waiting_text = waiting_text
        self._overdue.start()

    def show_message(
        self, text: str, offer: tuple[str, Callable[[], object]] | None = None
    ) -> None:
        """Empty the table and say why, perhaps with a button."""
        self._forget()
        self._say(text)
        if offer:
            label, self._on_offer = offer
            self.offer.setText(label)
            self.offer.show()

    def show_answer(self, answer: Answer) -> None:
        """The first answer for a position, or a refinement, which keeps the selected move."""
        self.answer = answer
        self.show_progress(answer.progress)
        self._rearrange()

    def show_progress(self, progress: float | None, *, preparing: bool = False) -> None:
        self.progress.setValue(round((progress or 0) * _PROGRESS_STEPS))
        self.progress.setVisible(progress is not None and not preparing)
        self.preparing.setVisible(preparing)
        self.stop.setVisible(progress is not None)

    def cancel(self) -> None:
        self._overdue.stop()
        self._worker.cancel()

    def focus_table(self) -> None:
        self.table.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def fill_sort_menu(self, menu: QMenu) -> None:
        title = self._arrangement.column
        widgets.add_action(
            menu, "Best First", lambda: self._rearrange(column=""), checked=not title
        )
        for column in self.table.results.columns:
            sort = partial(self._sort_by, column)
            widgets.add_action(menu, column.title, sort, checked=column.title == title)

    def _header_clicked(self, place: int) -> None:
        self._sort_by(self.table.results.columns[place])

    def _sort_by(self, column: Column) -> None:
        """One way, then the other, then back to the search's own order."""
        if column.title != self._arrangement.column:
            self._rearrange(column=column.title, descending=column.numeric)
        elif self._arrangement.descending == column.numeric:
            self._rearrange(descending=not column.numeric)
        else:
            self._rearrange(column="")

    def _forget(self) -> None:
        self.cancel()
        self.answer = None
        self.table.stale = True
        self.table.clearSelection()
        self.show_progress(None)

    def _say(self, text: str, *, busy: bool = False) -> None:
        self.table.replace(None, (), self._arrangement)
        self.summary.hide()
        self.count.hide()
        self._overlay(text, busy=busy)

    def _overlay(self, text: str, *, busy: bool = False) -> None:
        self.message.setText(text)
        self.message.setVisible(bool(text))
        self.busy.setVisible(busy)
        self.offer.hide()

    def _rearrange(self, **changes: Any) -> None:
        arrangement = self._arrangement = replace(self._arrangement, **changes)
        if (answer := self.answer) is None:
            return
        if arrangement.column or arrangement.letters:
            self._worker.start(
                lambda _control: arrangement.rows(answer), partial(self._fill, answer)
            )
        else:
            self._worker.cancel()
            self._fill(answer, arrangement.rows(answer))

    def _fill(self, answer: Answer, rows: Sequence[int] | Array) -> None:
        self._overdue.stop()
        self.table.replace(answer, rows, self._arrangement, self._selected_row(answer, rows))
        total = len(answer.results)
        count = (
            f"{len(rows):,} of {total:,}" if len(rows) < total else f"{total:,} {answer.counted}"
        )
        self.count.setText(f"best {total:,}…" if answer.partial else count)
        self.count.show()
        self.summary.setText(answer.summary)
        self.summary.setToolTip(widgets.tooltip(answer.summary))
        self.summary.setVisible(bool(answer.summary))
        nothing = "No word matches the filter." if total else answer.empty
        self._overlay("" if len(rows) or answer.partial else nothing)
        self.shown.emit()

    def _selected_row(self, answer: Answer, rows: Sequence[int] | Array) -> int | None:
        """Where the selected move is among the new rows."""
        before = self.table.results
        if self.table.selected is None or before.answer is None:
            return None
        index: int | None = int(before.rows[self.table.currentIndex().row()])
        # A partial answer is the start of the whole one, so indexes carry over.
        if answer.results is not before.answer.results and not before.answer.partial:
            index = answer.results.index_of(self.table.selected)
        if index is None or isinstance(rows, range):
            return index if index is not None and index < len(rows) else None
        places = np.flatnonzero(rows == index)
        return int(places[0]) if len(places) else None
