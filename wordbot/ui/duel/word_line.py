"""The word being built, in large letters."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QMouseEvent

from wordbot.ui import widgets


class WordLine(widgets.Line):
    """A word with a definition is underlined, and a click asks for it."""

    def __init__(self, on_define: Callable[[str], None]) -> None:
        super().__init__()
        self._on_define = on_define
        self.setAccessibleName("Word")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        font = self.font()
        font.setPixelSize(28)
        font.setWeight(QFont.Weight.Bold)
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 3)
        self.setFont(font)
        self.setFixedHeight(42)

    def show_text(self, text: str, tone: widgets.Tone, *, defined: bool = False) -> None:
        self.say(text, tone)
        font = self.font()
        font.setUnderline(defined)
        self.setFont(font)
        self.setCursor(Qt.CursorShape.PointingHandCursor if defined else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.font().underline():
            self._on_define(self.text())
