"""Colours and the style sheet, in light and dark."""

import functools
from dataclasses import dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from wordbot.engine.bundled import RESOURCES

MODES = {"system": "Follow the &System", "light": "&Light", "dark": "&Dark"}

_dark = False


@dataclass(frozen=True, slots=True)
class Colour:
    """A colour for each theme. Games define their own beside the shared ones below."""

    light: str
    dark: str

    def __str__(self) -> str:
        return self.dark if _dark else self.light

    def now(self) -> QColor:
        """Shared by every caller, so copy it before changing it."""
        return _parsed(str(self))


_parsed = functools.cache(QColor.fromString)


WINDOW = Colour("#f4f2ed", "#191c22")
SURFACE = Colour("#ffffff", "#22262e")
STRIPE = Colour("#faf9f6", "#262a33")
HOVER = Colour("#ebe8e0", "#303642")
BORDER = Colour("#d9d5ca", "#3a404d")
TEXT = Colour("#23262d", "#e8eaee")
MUTED = Colour("#686c75", "#9ba2b0")
DISABLED = Colour("#aeb0b5", "#5d6472")
ACCENT = Colour("#0d7a6b", "#45c9b3")
SELECTION = Colour("#d3eee8", "#1f4a47")
GOOD = Colour("#187a3c", "#6ad48f")
WARNING = Colour("#9a5b00", "#f2bb5c")
BAD = Colour("#bd2b2b", "#ff8c85")
BOARD = Colour("#d8d3c5", "#111318")
SQUARE = Colour("#ece8dd", "#2a2f39")
TILE = Colour("#fbe6b5", "#e6cf9c")
PREVIEW = Colour("#7fe0c3", "#63d6b8")
CURSOR = Colour("#0b5d52", "#ffffff")
DOUBLE_LETTER = Colour("#b9dcf0", "#2d5673")
TRIPLE_LETTER = Colour("#5b9fd6", "#2b6fb5")
DOUBLE_WORD = Colour("#f3c0c0", "#74414f")
TRIPLE_WORD = Colour("#e2705f", "#b2473c")


def is_dark() -> bool:
    return _dark


def ink_on(fill: QColor) -> QColor:
    """The colour of text that reads well on this fill."""
    brightness = 0.299 * fill.redF() + 0.587 * fill.greenF() + 0.114 * fill.blueF()
    return QColor("#22242a" if brightness > 0.52 else "#ffffff")


def apply(mode: str) -> None:
    """Restyle the whole application for one of MODES."""
    global _dark
    system = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _dark = mode == "dark" or (mode != "light" and system)
    colours = {name: value for name, value in globals().items() if isinstance(value, Colour)}
    sheet = (RESOURCES / "style.qss").read_text()
    sheet = Template(sheet).substitute(colours, RESOURCES=RESOURCES.as_posix())
    application = QApplication.instance()
    if isinstance(application, QApplication) and application.styleSheet() != sheet:
        application.setPalette(_palette())
        application.setStyleSheet(sheet)


def _palette() -> QPalette:
    palette, role = QPalette(SURFACE.now(), WINDOW.now()), QPalette.ColorRole
    for colour, roles in (
        (TEXT, [role.WindowText, role.Text, role.ButtonText, role.HighlightedText]),
        (SURFACE, [role.Base, role.ToolTipBase]),
        (STRIPE, [role.AlternateBase]),
        (SELECTION, [role.Highlight]),
        (MUTED, [role.PlaceholderText]),
        (ACCENT, [role.Link, role.Accent]),
    ):
        for each in roles:
            palette.setColor(each, colour.now())
    for each in role.WindowText, role.Text, role.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, each, DISABLED.now())
    return palette
