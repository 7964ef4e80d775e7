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
        results.shown.connect(lambda: self.select() if self.waiting else None)

    @property
    def rows(self) -> Rows | None:
        answer = self._results.answer
        return answer.results if answer and isinstance(answer.results, Rows) else None

    def select(self) -> None:
        self.waiting = False
        self._results.filter.clear()
        rows, table = self.rows, self._results.table
        self.waiting = rows is None or self._results.arranging
        if rows is not None and not self.waiting:
            table.selectRow(int(np.flatnonzero(np.asarray(table.results.rows) == rows.best)[0]))
            table.scrollTo(table.currentIndex())
            self._results.focus_table()
