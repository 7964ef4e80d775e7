"""The shortcuts sheet and the About box."""

import html
from collections.abc import Iterable, Sequence
from importlib import metadata

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QVBoxLayout, QWidget

from wordbot.engine.bundled import DATA
from wordbot.ui import theme

_SHARED_KEYS = (
    ("A to Z", "Type a tile and move on"),
    ("Arrows, Home, End", "Move the cursor, or choose a result to preview"),
    ("Backspace, Delete", "Clear and step back; clear in place"),
    ("Enter", "Play the previewed move"),
    ("Esc", "Clear the preview"),
    ("Menu key, Shift+F10", "Everything that a tile or a result can do"),
    ("Tab, Shift+Tab", "Move between the controls"),
)


def show_shortcuts(
    parent: QWidget, game: str, keys: Sequence[tuple[str, str]], actions: Iterable[QAction]
) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    menus = [
        (action.shortcut().toString(native), action.text().replace("&", ""))
        for action in actions
        if not action.shortcut().isEmpty()
    ]
    rows = []
    for title, section in (game, keys), ("Boards and results", _SHARED_KEYS), ("Menus", menus):
        if section:
            rows.append(
                f"<tr><td colspan=2><h3 style='color: {theme.ACCENT}'>{title}</h3></td></tr>"
            )
        for key, effect in section:
            rows.append(
                f"<tr><td><b>{html.escape(key)}</b></td><td>{html.escape(effect)}</td></tr>"
            )
    _sheet(parent, "Keyboard Shortcuts").setHtml(f"<table cellpadding=4>{''.join(rows)}</table>")


def show_about(parent: QWidget) -> None:
    _sheet(parent, "About Wordbot").setMarkdown(
        f"# Wordbot {metadata.version('wordbot')}\n\n"
        "An offline companion for word games, built on Qt for Python (LGPL), Numba and NumPy."
        f"\n\n#{(DATA / 'CREDITS.md').read_text('utf-8')}"
    )


def _sheet(parent: QWidget, title: str) -> QTextBrowser:
    dialog = QDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    dialog.resize(660, 580)
    text = QTextBrowser()
    text.setOpenLinks(False)
    text.setAccessibleName(title)
    text.document().setDocumentMargin(14)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    layout = QVBoxLayout(dialog)
    layout.addWidget(text)
    layout.addWidget(buttons)
    dialog.show()
    return text
