"""The score sheet with its review, the chart, and the record's notes."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QPlainTextEdit, QTableView, QVBoxLayout, QWidget

from wordbot.engine.scrabble.sheet import Entry, Setup
from wordbot.ui import theme
from wordbot.ui.results.model import AnyIndex
from wordbot.ui.scrabble import story
from wordbot.ui.scrabble.chart import ScoreChart
from wordbot.ui.scrabble.sitting import Sitting

if TYPE_CHECKING:
    from wordbot.engine.scrabble.review import Verdict

TITLES = ("Player", "Move", "Score", "Total", "Best", "Lost")
_NUMBERS = {TITLES.index(title) for title in ("Score", "Total", "Lost")}
_REVIEW = [TITLES.index(title) for title in ("Best", "Lost")]
_NOTABLE_LOSS = 10
_PADDING = 5
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


class _Sheet(QAbstractTableModel):
    """A row for each entry, and a last one for the present."""

    def __init__(self, sitting: Sitting, parent: QWidget) -> None:
        super().__init__(parent)
        self.sitting = sitting
        self.verdicts: Mapping[int, Verdict] = {}

    def rowCount(self, parent: AnyIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.sitting.game.entries) + 1

    def columnCount(self, parent: AnyIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(TITLES)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if role == _Role.TextAlignmentRole:
            return _alignment(section)
        is_title = role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return TITLES[section] if is_title else None

    def data(self, index: AnyIndex, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.DisplayRole:
            return self._cells(index.row())[index.column()]
        if role == _Role.TextAlignmentRole:
            return _alignment(index.column())
        if role == _Role.ForegroundRole and index.column() in _REVIEW:
            verdict = self.verdicts.get(index.row())
            notable = verdict and verdict.equity_lost >= _NOTABLE_LOSS
            return (theme.BAD if notable else theme.MUTED).now()
        return None

    def _cells(self, step: int) -> list[str]:
        game = self.sitting.game
        if step == len(game.entries):
            return ["", "end of game" if game.standing().over else "now", "", "", "", ""]
        entry, verdict = game.entries[step], self.verdicts.get(step)
        if entry.event == Setup():
            return ["", str(entry.event), "", "", "", ""]
        move = f"{self.sitting.event_of(entry)}{' ⚠' * bool(entry.remark)}{' ✎' * bool(entry.note)}"
        total = entry.after.scores[entry.player]
        cells = [story.name(game, entry.player), move, f"{entry.score:+}", str(total)]
        if verdict is None:
            return [*cells, "", ""]
        best = "✓" if verdict.best.action == entry.event else verdict.best.play
        return [*cells, best, f"{verdict.equity_lost:.1f}" if verdict.equity_lost else ""]


class SheetPanel(QWidget):
    step_chosen = Signal(int)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._model = _Sheet(sitting, self)
        self.table = QTableView()
        self.table.setShowGrid(False)
        self.table.setTabKeyNavigation(False)
        self.table.setAlternatingRowColors(True)
        self.table.setAccessibleName("Score sheet")
        self.table.setModel(self._model)
        self.table.setStyleSheet(f"QTableView::item {{ border: none; padding: 0 {_PADDING}px; }}")
        self.table.setWordWrap(False)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        header = self.table.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for column in _NUMBERS:
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(
                column, self.fontMetrics().horizontalAdvance("Score") + 6 * _PADDING
            )
        self.table.selectionModel().currentRowChanged.connect(self._row_chosen)
        self.chart = ScoreChart()
        self.chart.step_chosen.connect(self.step_chosen)
        self.notes = QPlainTextEdit()
        self.notes.setReadOnly(True)
        self.notes.setAccessibleName("Notes on the turn")
        self.notes.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 22)
        self._syncing = False
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.table, 1)
        layout.addWidget(self.chart)
        layout.addWidget(self.notes)

    def show_game(self, sitting: Sitting) -> None:
        before, self._syncing = self._model.sitting, True
        if (before.game.entries, before.game.rules) != (sitting.game.entries, sitting.game.rules):
            self._model.beginResetModel()
            self._model.sitting, self._model.verdicts = sitting, {}
            self._model.endResetModel()
        self._model.sitting = sitting
        for column in _REVIEW:
            self.table.setColumnHidden(column, sitting.against_bot)
        self.table.selectRow(sitting.shown_step)
        self.table.scrollTo(self._model.index(sitting.shown_step, 0))
        self._syncing = False
        self.chart.show_game(sitting)
        self.notes.setVisible(not sitting.against_bot)
        self._show_notes()

    def show_review(self, verdicts: list[Verdict]) -> None:
        """The review of the game that is shown."""
        self._model.verdicts = {verdict.step: verdict for verdict in verdicts}
        self._show_notes()

    def _row_chosen(self, index: QModelIndex) -> None:
        if index.isValid() and not self._syncing:
            self.step_chosen.emit(index.row())

    def _show_notes(self) -> None:
        entry = self._model.sitting.entry
        self.notes.setPlainText(self._on_entry(entry) if entry else self._on_game())
        self.table.viewport().update()

    def _on_entry(self, entry: Entry) -> str:
        sitting = self._model.sitting
        sentences, caveats = [story.happened(sitting, entry)], [entry.remark]
        if verdict := self._model.verdicts.get(sitting.shown_step):
            caveats += verdict.caveats
            if verdict.equity_lost:
                best = f"{verdict.best.play} for {verdict.best.score}"
                sentences.append(
                    f"Best was {best}, worth {verdict.equity_lost:.1f} more in equity."
                )
        sentences += [f"{caveat[0].upper()}{caveat[1:]}." for caveat in caveats if caveat]
        return "\n".join(filter(None, [" ".join(sentences), entry.note]))

    def _on_game(self) -> str:
        game, verdicts = self._model.sitting.game, self._model.verdicts.values()
        if not game.has_turns:
            return "Moves that you play or enter are listed here. Open a GCG file to review a game."
        lost = [0.0, 0.0]
        for verdict in verdicts:
            lost[game.entries[verdict.step].player] += verdict.equity_lost
        losses = ", ".join([f"{story.name(game, n)} {lost[n]:.1f}" for n in (0, 1)])
        result = story.result(game) + " " if game.standing().over else ""
        return result + (f"Equity lost: {losses}. Click a turn to go to it." if verdicts else "")


def _alignment(column: int) -> int:
    side = Qt.AlignmentFlag.AlignRight if column in _NUMBERS else Qt.AlignmentFlag.AlignLeft
    return int(side | Qt.AlignmentFlag.AlignVCenter)
