"""Both players' scores through a game. A click goes to that step."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from wordbot.ui import theme, tiles
from wordbot.ui.scrabble import story
from wordbot.ui.scrabble.sitting import Sitting

_HEIGHT = 116
_STYLES = (theme.ACCENT, Qt.PenStyle.SolidLine), (theme.WARNING, Qt.PenStyle.DashLine)
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ScoreChart(QWidget):
    step_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Chart of the scores")
        self.setFixedHeight(_HEIGHT)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._scores = [(0, 0)]
        self._names = ["", ""]
        self._step = 0

    def show_game(self, sitting: Sitting) -> None:
        game = sitting.game
        self._scores = [(0, 0), *(entry.after.scores for entry in game.entries)]
        self._names, self._step = [story.name(game, n) for n in (0, 1)], sitting.shown_step
        self.update()

    def point(self, step: int, score: int) -> QPointF:
        plot, (low, high) = self._plot(), self._range()
        across, up = step / max(1, len(self._scores) - 1), (score - low) / (high - low)
        return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        across = (event.position().x() - self._plot().left()) / self._plot().width()
        self.step_chosen.emit(round(across * (len(self._scores) - 1)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            tiles.rounded(painter, QRectF(self.rect()), 8, theme.SURFACE.now())
            tiles.ring(painter, QRectF(self.rect()), 8, theme.BORDER.now(), 1)
            self._paint_axes(painter)
            for player in (0, 1):
                self._paint_player(painter, player)

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(44, 14, -14, -14)

    def _range(self) -> tuple[int, int]:
        """The scores at the foot and the top, in whole hundreds."""
        low, high = min(map(min, self._scores)), max(map(max, self._scores))
        return low // 100 * 100, max(1, -(-high // 100)) * 100

    def _paint_axes(self, painter: QPainter) -> None:
        plot, (low, high) = self._plot(), self._range()
        for score in low, (low + high) // 2, high:
            y = self.point(0, score).y()
            painter.setPen(theme.HOVER.now())
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(theme.MUTED.now())
            painter.drawText(QRectF(0, y - 10, plot.left() - 8, 20), _RIGHT, str(score))
        x = self.point(self._step, 0).x()
        painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()))

    def _paint_player(self, painter: QPainter, player: int) -> None:
        colour, style = _STYLES[player]
        points = [self.point(step, scores[player]) for step, scores in enumerate(self._scores)]
        key = self._plot().topLeft() + QPointF(10, 10 + player * self.fontMetrics().height())
        painter.setPen(QPen(colour.now(), 2, style))
        painter.drawPolyline(points)
        painter.drawLine(key, key + QPointF(22, 0))
        painter.drawText(key + QPointF(28, 4), self._names[player])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour.now())
        painter.drawEllipse(points[self._step], 4, 4)
