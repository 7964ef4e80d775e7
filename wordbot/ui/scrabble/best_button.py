"""The button that selects the starred move, wherever the sorting has put it."""

import numpy as np
from PySide6.QtWidgets import QWidget

from wordbot.ui import widgets
from wordbot.ui.results.pane import ResultsPane
from wordbot.ui.scrabble.search import Rows


class BestButton(QWidget):
    def __init__(self, results: ResultsPane) -> None:
        super().__init__()
        self._results = results
        self.waiting = False
        """The move is to be selected once the table has it."""
        self.button = widgets.button("★ Best", self.select, "Show the best move (Ctrl+G)")
        self.setLayout(widgets.row(self.button))
        results.shown.connect(self._select_if_waiting)

    @property
    def rows(self) -> Rows | None:
        answer = self._results.answer
        return answer.results if answer and isinstance(answer.results, Rows) else None

    def select(self) -> None:
        self.waiting = True
        self._results.filter.clear()
        if not self._results.arranging:
            self._select_if_waiting()

    def _select_if_waiting(self) -> None:
        rows, table = self.rows, self._results.table
        if self.waiting and rows is not None:
            self.waiting = False
            for row in np.flatnonzero(np.asarray(table.results.rows) == rows.best):
                table.selectRow(int(row))
                table.scrollTo(table.currentIndex())
                self._results.focus_table()
