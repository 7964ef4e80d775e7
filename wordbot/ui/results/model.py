"""The table's model and painter. Only rows on screen ever become Python objects."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from wordbot.engine.arrays import Array
from wordbot.ui import theme, widgets
from wordbot.ui.results.answer import Answer, Arrangement, Column

type AnyIndex = QModelIndex | QPersistentModelIndex

PADDING = 8
_CACHED_ROWS = 500
_ROOT = QModelIndex()
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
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
            return int(_RIGHT if column.numeric else _LEFT)
        return widgets.tooltip(column.tip) if role == _Role.ToolTipRole else None


class CellPainter(QStyledItemDelegate):
    """Paints a cell in one call, where Qt's own would ask the model seven questions."""

    def __init__(self, model: ResultsModel) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        style: Any = option  # its fields are missing from Qt's stubs
        number, place, box = index.row(), index.column(), style.rect
        row, column = self._model.row(number), self._model.columns[place]
        if style.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, theme.SELECTION.now())
        elif number % 2:
            painter.fillRect(box, theme.STRIPE.now())
        font = QFont(style.font)
        if column.word:
            font.setWeight(QFont.Weight.DemiBold)
            font.setUnderline(row.defined)
        painter.setFont(font)
        painter.setPen(((column.ink and column.ink(row.move)) or theme.TEXT).now())
        box, text = box.adjusted(PADDING, 0, -PADDING, 0), row.cells[place]
        if not column.numeric:
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, _RIGHT if column.numeric else _LEFT, text)
