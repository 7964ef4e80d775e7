"""A painted grid of tiles that scales with its widget."""

import itertools
import string
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QHelpEvent, QImage, QPainter, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from wordbot.ui import theme, tiles, widgets
from wordbot.ui.tiles import Tile

_FRAME = 5
_COORDINATES = 19
_MIN_PITCH = 14
_USUAL_SIDE = 600
_IMAGE_RATIO = 2
_ARROW = (0.12, 0), (-0.09, -0.1), (-0.04, 0), (-0.09, 0.1)


class TileView(QWidget):
    """Squares are numbered row by row."""

    def __init__(
        self, name: str, rows: int, columns: int, *, coordinates: bool = False, max_pitch: int = 150
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.rows, self.columns = rows, columns
        self.tiles: Sequence[Tile] = [Tile()] * (rows * columns)
        self.path: Sequence[int] = ()
        self._margin = _COORDINATES if coordinates else 0
        self._max_pitch = max_pitch
        grows = QSizePolicy.Policy.Expanding
        self.setSizePolicy(grows, grows if rows > 1 else QSizePolicy.Policy.Fixed)

    def show_tiles(
        self, shown: Sequence[Tile], columns: int | None = None, path: Sequence[int] = ()
    ) -> None:
        """Show these tiles, in rows of `columns` if that changes, with arrows along `path`."""
        self.columns = columns or self.columns
        self.rows = len(shown) // self.columns
        self.tiles, self.path = shown, path
        self.update()

    def square_name(self, square: int) -> str:
        row, column = divmod(square, self.columns)
        return f"{string.ascii_uppercase[column]}{row + 1}" if self.rows > 1 else str(column + 1)

    def square_rect(self, square: int) -> QRect:
        return self._rect(square, *self._layout(self.size()))

    def square_at(self, point: QPoint) -> int | None:
        corner, pitch = self._layout(self.size())
        row, column = (point.y() - corner.y()) // pitch, (point.x() - corner.x()) // pitch
        inside = 0 <= row < self.rows and 0 <= column < self.columns
        return row * self.columns + column if inside else None

    def image(self) -> QImage:
        """The board as a picture, the same at any window size."""
        size, ratio = self.sizeHint(), _IMAGE_RATIO
        image = QImage(size * ratio, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(ratio)
        image.fill(theme.WINDOW.now())
        with QPainter(image) as painter:
            self._paint(painter, size, ratio)
        return image

    def sizeHint(self) -> QSize:
        return self._size_for(min(self._max_pitch, _USUAL_SIDE // max(self.rows, self.columns)))

    def minimumSizeHint(self) -> QSize:
        return self._size_for(_MIN_PITCH)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            square = self.square_at(event.pos())
            text = "" if square is None else self.tiles[square].description
            QToolTip.showText(event.globalPos(), widgets.tooltip(text), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint(painter, self.size(), self.devicePixelRatio())
            self.paint_over(painter)

    def paint_over(self, painter: QPainter) -> None:
        """Paint what belongs on the screen but not in an exported image."""

    def _size_for(self, pitch: int) -> QSize:
        border = 2 * _FRAME + self._margin
        return QSize(self.columns * pitch + border, self.rows * pitch + border)

    def _layout(self, size: QSize) -> tuple[QPoint, int]:
        """The first square's corner, and the distance from one square to the next."""
        room = size - self._size_for(0)
        fitting = min(room.width() // self.columns, room.height() // self.rows, self._max_pitch)
        pitch = max(4, fitting)
        spare, inset = size - self._size_for(pitch), _FRAME + self._margin
        return QPoint(spare.width() // 2 + inset, spare.height() // 2 + inset), pitch

    def _rect(self, square: int, corner: QPoint, pitch: int) -> QRect:
        row, column = divmod(square, self.columns)
        gap = max(1, round(pitch * 0.038))
        left, top = corner.x() + column * pitch + gap, corner.y() + row * pitch + gap
        return QRect(left, top, pitch - 2 * gap, pitch - 2 * gap)

    def _paint(self, painter: QPainter, size: QSize, ratio: float) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        corner, pitch = self._layout(size)
        area = QRectF(corner, QSize(self.columns * pitch, self.rows * pitch))
        frame = area.adjusted(-_FRAME, -_FRAME, _FRAME, _FRAME)
        tiles.rounded(painter, frame, pitch * tiles.ROUNDING + _FRAME, theme.BOARD.now())
        if self._margin:
            self._paint_coordinates(painter, frame, pitch)
        first = self._rect(0, corner, pitch)
        left, top, side = first.x(), first.y(), first.width()
        for square, tile in enumerate(self.tiles):
            row, column = divmod(square, self.columns)
            picture = tiles.picture(tile, side, ratio)
            painter.drawPixmap(left + column * pitch, top + row * pitch, picture)
        self._paint_path(painter, corner, pitch)

    def _paint_coordinates(self, painter: QPainter, frame: QRectF, pitch: int) -> None:
        ink, height, margin = theme.MUTED.now(), min(12, pitch * 0.5), self._margin
        for column in range(self.columns):
            box = QRectF(frame.x() + _FRAME + column * pitch, frame.y() - margin, pitch, margin)
            tiles.write(painter, box, string.ascii_uppercase[column], height, ink)
        for row in range(self.rows):
            box = QRectF(frame.x() - margin - 1, frame.y() + _FRAME + row * pitch, margin, pitch)
            tiles.write(painter, box, str(row + 1), height, ink)

    def _paint_path(self, painter: QPainter, corner: QPoint, pitch: int) -> None:
        """An arrowhead in the gap between each two squares of the path."""
        painter.setPen(QPen(theme.BOARD.now(), max(1, pitch * 0.02)))
        painter.setBrush(theme.TEXT.now())
        arrow = QPolygonF([QPointF(x * pitch, y * pitch) for x, y in _ARROW])
        centres = [QRectF(self._rect(square, corner, pitch)).center() for square in self.path]
        for link in itertools.starmap(QLineF, itertools.pairwise(centres)):
            middle = link.center()
            placed = QTransform().translate(middle.x(), middle.y()).rotate(-link.angle())
            painter.drawPolygon(placed.map(arrow))
