"""The table's model and painter. Only rows on screen ever become Python objects."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from wordbot.engine.arrays import Array
from wordbot.ui import theme, widgets
from wordbot.ui.results.answer import Answer, Arrangement, Column

type AnyIndex = QModelIndex | QPersistentModelIndex

PADDING = 8
_CACHED_ROWS = 500
_ROOT = QModelIndex()
_LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
_RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
_ELIDE = Qt.TextElideMode.ElideRight
_Role = Qt.ItemDataRole
_TEXT_ROLES = {_Role.DisplayRole, _Role.AccessibleTextRole}


@dataclass(frozen=True, slots=True)
class _Row:
    move: Any
    cells: list[str]
    defined: bool


class ResultsModel(QAbstractTableModel):
    def __init__(self, is_defined: Callable[[Any], bool], parent: QObject) -> None:
        super().__init__(parent)
        self.answer: Answer | None = None
        self.rows: Sequence[int] | Array = ()
        self.columns: Sequence[Column] = ()
        self.arrangement = Arrangement()
        self._is_defined = is_defined
        self._built: dict[int, _Row] = {}

    def show(
        self, answer: Answer | None, rows: Sequence[int] | Array, arrangement: Arrangement
    ) -> None:
        self.beginResetModel()
        self.answer, self.rows, self.arrangement = answer, rows, arrangement
        self.columns = answer.columns if answer else ()
        self._built.clear()
        self.endResetModel()

    def forget_rows(self) -> None:
        """Build the visible rows again."""
        self._built.clear()
        self.dataChanged.emit(self.index(0, 0), self.index(0, len(self.columns) - 1))

    def row(self, number: int) -> _Row:
        if (row := self._built.get(number)) is None:
            assert self.answer
            if len(self._built) > _CACHED_ROWS:
                self._built.clear()
            move = self.answer.results.move(int(self.rows[number]))
            cells = [column.text(move) for column in self.columns]
            row = self._built[number] = _Row(move, cells, self._is_defined(move))
        return row

    def rowCount(self, parent: AnyIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: AnyIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: AnyIndex, role: int = _Role.DisplayRole) -> str | None:
        if role in _TEXT_ROLES:
            return self.row(index.row()).cells[index.column()]
        if role == _Role.ToolTipRole and not self.columns[index.column()].widest:
            return widgets.tooltip(self.row(index.row()).cells[index.column()])
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self.columns):
            return None
        column, sorting = self.columns[section], self.arrangement
        if role == _Role.DisplayRole:
            arrow = " ▾" if sorting.descending else " ▴"
            return column.title + (arrow if column.title == sorting.column else "")
        if role == _Role.TextAlignmentRole:
            return _RIGHT if column.numeric else _LEFT
        return widgets.tooltip(column.tip) if role == _Role.ToolTipRole else None


class CellPainter(QStyledItemDelegate):
    """Paints a cell in one call, where Qt's own would ask the model seven questions."""

    def __init__(self, model: ResultsModel, table: QTableView) -> None:
        super().__init__(model)
        self._model, self._selection = model, table.selectionModel()
        plain, bold, underlined = (QFont(table.font()) for _ in range(3))
        bold.setWeight(QFont.Weight.DemiBold)
        underlined.setWeight(QFont.Weight.DemiBold)
        underlined.setUnderline(True)
        self._faces = [(font, QFontMetrics(font)) for font in (plain, bold, underlined)]

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        number, place, box = index.row(), index.column(), option.rect  # type: ignore[attr-defined]
        row, column = self._model.row(number), self._model.columns[place]
        if self._selection.isSelected(index):
            painter.fillRect(box, theme.SELECTION.now())
        elif number % 2:
            painter.fillRect(box, theme.STRIPE.now())
        if text := row.cells[place]:
            font, metrics = self._faces[1 + row.defined if column.word else 0]
            box = box.adjusted(PADDING, 0, -PADDING, 0)
            if not column.numeric:
                text = metrics.elidedText(text, _ELIDE, box.width())
            painter.setFont(font)
            painter.setPen(((column.ink and column.ink(row.move)) or theme.TEXT).now())
            painter.drawText(box, _RIGHT if column.numeric else _LEFT, text)
