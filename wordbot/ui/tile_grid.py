"""A grid to type into. It keeps the cursor and reports intentions; its page keeps the state."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QMenu

from wordbot.engine.alphabet import LETTERS, fold, is_word
from wordbot.ui import theme, tiles, widgets
from wordbot.ui.tile_view import TileView

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


class TileGrid(TileView):
    """With `turns`, typing runs across or down to the edge; without, it wraps from row to row."""

    typed = Signal(object, str)
    """Squares, and a character for each: a letter, in lower case if Shift was held, or one of
    `extra_tiles`."""
    erased = Signal(int)
    marked = Signal(int, str)
    """Any other character, pressed with the cursor on this square."""
    overflowed = Signal()
    """There was no square left to type into."""
    moved = Signal()
    pressed = Signal(int)
    dragged = Signal(int)
    """The mouse entered this square with its button held."""
    submitted = Signal()
    menu_opening = Signal(int, QMenu)
    """Add the game's own actions to this square's context menu."""

    def __init__(
        self,
        name: str,
        rows: int,
        columns: int,
        *,
        coordinates: bool = False,
        turns: bool = False,
        max_pitch: int = 150,
    ) -> None:
        super().__init__(name, rows, columns, coordinates=coordinates, max_pitch=max_pitch)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.across = True
        self.extra_tiles = ""
        """Characters other than letters that fill a square, as `?` does in a rack."""
        self.editable = True
        """Whether the context menu offers letters and erasing."""
        self._turns = turns
        self._square = 0
        self._had_focus = False  # the click that brings the focus does not also turn the cursor
        self.just_typed: int | None = None
        """The square last typed into, until the user moves the cursor."""

    @property
    def square(self) -> int:
        """Where the cursor is."""
        return min(self._square, len(self.tiles) - 1)

    def move_cursor(self, square: int, *, just_typed: int | None = None) -> None:
        self._square, self.just_typed = square, just_typed
        tile = self.tiles[self.square]
        content = tile.description or tile.letter or tile.label or "empty"
        self.setAccessibleDescription(f"{self.square_name(self.square)}: {content}")
        self.update()
        self.moved.emit()

    def skip_to_hole(self, last: int) -> None:
        """After typing into the empty square `last`, go on to the next one that is empty."""
        holes = (at for at in range(last + 1, len(self.tiles)) if not self._filled(at))
        self.move_cursor(next(holes, self.square), just_typed=last)

    def type_text(self, text: str) -> None:
        """Fill squares from the cursor on, as one edit."""
        at_the_end = self.just_typed == self.square and self._filled(self.square)
        squares: list[int] = []
        square = None if at_the_end else self.square
        while square is not None and len(squares) < len(text):
            squares.append(square)
            square = self._neighbour(square, 1)
        if len(squares) < len(text):
            self.overflowed.emit()
            return
        self.move_cursor(squares[-1] if square is None else square, just_typed=squares[-1])
        self.typed.emit(squares, text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), fold(event.text())
        altgr = event.modifiers() & Qt.KeyboardModifier.AltModifier  # Ctrl+Alt, on Windows
        if event.modifiers() & _COMMAND_KEYS and not altgr:
            super().keyPressEvent(event)
        elif key in _ARROWS:
            self._arrow(*_ARROWS[key])
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            start = self.square - self.square % self.columns
            self.move_cursor(start if key == Qt.Key.Key_Home else start + self.columns - 1)
        elif key == Qt.Key.Key_Backspace:
            self._backspace()
        elif key == Qt.Key.Key_Delete:
            self.move_cursor(self.square)
            self.erased.emit(self.square)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.submitted.emit()
        elif is_word(text) or (text and text in self.extra_tiles):
            shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self.type_text(text.lower() if shifted else text)
        elif text and text.isprintable():
            self.marked.emit(self.square, text)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        square = self.square_at(event.position().toPoint())
        if square is not None and event.button() == Qt.MouseButton.LeftButton:
            if self._turns and square == self.square and self._had_focus:
                self.across = not self.across
            self.move_cursor(square)
            self.pressed.emit(square)
        self._had_focus = True

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        square = self.square_at(event.position().toPoint())
        held = event.buttons() & Qt.MouseButton.LeftButton
        if held and square is not None and square != self.square:
            self.move_cursor(square)
            self.dragged.emit(square)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._had_focus = event.reason() != Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        square = self.square_at(event.pos()) if by_mouse else self.square
        if square is None:
            return
        self.move_cursor(square)
        menu = widgets.popup_menu(self)
        if self.editable:
            letters = menu.addMenu("&Letter")
            for letter in LETTERS:
                widgets.add_action(letters, letter, partial(self.type_text, letter))
            widgets.add_action(menu, "&Erase\tDel", lambda: self.erased.emit(square))
            menu.addSeparator()
        self.menu_opening.emit(square, menu)
        menu.popup(self.mapToGlobal(self.square_rect(square).center()))

    def paint_over(self, painter: QPainter) -> None:
        if not self.hasFocus():
            return
        box, ink = QRectF(self.square_rect(self.square)), theme.CURSOR.now()
        side = box.width()
        width = max(2.5, side * 0.04)
        tiles.ring(painter, box.adjusted(-2, -2, 2, 2), side * tiles.ROUNDING + 1, ink, width)
        if self._turns:
            painter.translate(box.center())
            painter.rotate(0 if self.across else 90)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink)
            corners = (0.52, -0.2), (0.76, 0), (0.52, 0.2)
            painter.drawPolygon([QPointF(x * side, y * side) for x, y in corners])

    def _filled(self, square: int) -> bool:
        return bool(self.tiles[square].letter) and not self.tiles[square].preview

    def _shifted(self, square: int, down: int, right: int) -> int | None:
        row, column = divmod(square, self.columns)
        inside = 0 <= row + down < self.rows and 0 <= column + right < self.columns
        return square + down * self.columns + right if inside else None

    def _neighbour(self, square: int, step: int) -> int | None:
        """The next or previous square in the direction of typing."""
        if not self._turns:
            return square + step if 0 <= square + step < len(self.tiles) else None
        return self._shifted(square, 0, step) if self.across else self._shifted(square, step, 0)

    def _arrow(self, down: int, right: int) -> None:
        target = self._shifted(self.square, down, right)
        if self._turns and self.across != bool(right):
            self.across, target = bool(right), None
        self.move_cursor(self.square if target is None else target)

    def _backspace(self) -> None:
        """Clear the tile just typed, or else the one at the cursor, or else the one before it."""
        previous = self._neighbour(self.square, -1)
        previous = self.square if previous is None else previous
        if self.just_typed is not None and self.just_typed < len(self.tiles):
            erased = previous = self.just_typed
        else:
            erased = self.square if self._filled(self.square) else previous
        self.move_cursor(previous)
        self.erased.emit(erased)
