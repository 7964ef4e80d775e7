"""Small controls, made the same way on every page."""

import html
from collections.abc import Callable, Iterator, Mapping
from typing import Literal

from PySide6.QtCore import QObject, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QInputDialog,
    QLabel,
    QLayout,
    QMenu,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QSplitter,
    QWidget,
)

from wordbot.ui import faults

type Tone = Literal["", "muted", "good", "warning", "bad", "heading"]
type Keys = str | QKeySequence.StandardKey


class Label(QLabel):
    """Plain text, whatever markup it holds."""

    def __init__(self, text: str = "", tone: Tone = "", *, wrap: bool = False) -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setProperty("tone", tone)

    def say(self, text: str, tone: Tone = "") -> None:
        self.setText(text)
        if self.property("tone") != tone:
            self.setProperty("tone", tone)
            self.style().polish(self)


class Line(Label):
    """One line of plain text that shortens to fit, with the whole of it as its tooltip."""

    def __init__(self, text: str = "", tone: Tone = "") -> None:
        super().__init__("", tone)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.say(text, tone)

    def say(self, text: str, tone: Tone = "") -> None:
        super().say(text, tone)
        self.setToolTip(tooltip(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


def tooltip(text: str) -> str:
    """Text for a tooltip, which would otherwise take markup in it as rich text."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def literal(text: str) -> str:
    """A user's text for a menu or button, where `&` would mark a shortcut."""
    return text.replace("&", "&&")


def guarded(function: Callable[[], object]) -> Callable[[], None]:
    """A slot that takes no arguments and shows bad input as a message."""

    def slot() -> None:
        with faults.shown():
            function()

    return slot


def button(
    text: str, on_click: Callable[[], object], tip: str = "", *, primary: bool = False
) -> QPushButton:
    """A click leaves the keyboard's focus where it was, so that typing goes on."""
    control = QPushButton(text)
    control.setToolTip(tooltip(tip))
    control.setProperty("primary", primary)
    control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    control.setAutoDefault(False)
    control.clicked.connect(guarded(on_click))
    return control


def menu_button(text: str, fill: Callable[[QMenu], object]) -> QPushButton:
    """A button whose menu `fill` makes afresh each time it opens."""
    control = button(text, lambda: None)
    control.setProperty("popup", True)
    control.setMenu(live_menu(QMenu(control), fill))
    return control


def live_menu(menu: QMenu, fill: Callable[[QMenu], object]) -> QMenu:
    def refill() -> None:
        menu.clear()
        for child in menu.children():
            if isinstance(child, QMenu):
                child.deleteLater()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu


def popup_menu(parent: QWidget) -> QMenu:
    """A context menu, which goes when it closes. Show it with `popup`."""
    menu = QMenu(parent)
    menu.aboutToHide.connect(menu.deleteLater)
    return menu


def add_action(
    menu: QMenu,
    text: str,
    on_trigger: Callable[[], object],
    keys: Keys = "",
    *,
    checked: bool | None = None,
) -> QAction:
    action = QAction(text, menu)
    action.setShortcuts([QKeySequence(keys)] if isinstance(keys, str) else keys)
    action.setCheckable(checked is not None)
    action.setChecked(bool(checked))
    action.triggered.connect(guarded(on_trigger))
    menu.addAction(action)
    return action


class Choice(QComboBox):
    """A drop-down of keys and their labels. `on_choose` hears only the user's choices."""

    def __init__(
        self, name: str, labels: Mapping[str, str], on_choose: Callable[[str], object]
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip(tooltip(name))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.offer(labels)
        chosen = guarded(lambda: on_choose(self.key))
        self.currentIndexChanged.connect(lambda _index: chosen())

    @property
    def key(self) -> str:
        return self.currentData()

    def offer(self, labels: Mapping[str, str]) -> None:
        key = self.key
        with QSignalBlocker(self):
            self.clear()
            for each, label in labels.items():
                self.addItem(label, each)
        self.select(key)

    def select(self, key: str) -> None:
        with QSignalBlocker(self):
            self.setCurrentIndex(max(0, self.findData(key)))


def timer(parent: QObject, milliseconds: int, on_timeout: Callable[[], object]) -> QTimer:
    """A timer that fires once for each `start`."""
    made = QTimer(parent)
    made.setSingleShot(True)
    made.setInterval(milliseconds)
    made.timeout.connect(on_timeout)
    return made


def shortcut(owner: QWidget, keys: str, on_press: Callable[[], object]) -> QShortcut:
    """A key that works while the focus is in `owner`."""
    made = QShortcut(QKeySequence(keys), owner)
    made.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    made.activated.connect(guarded(on_press))
    return made


def progress_bar(name: str, steps: int, width: int) -> QProgressBar:
    """With no steps, it only shows that something is going on."""
    bar = QProgressBar()
    bar.setAccessibleName(name)
    bar.setMaximum(steps)
    bar.setTextVisible(False)
    bar.setFixedWidth(width)
    return bar


def ask_text(
    parent: QWidget, title: str, label: str, text: str, on_chosen: Callable[[str], object]
) -> None:
    dialog = _input_dialog(parent, title, label)
    dialog.setTextValue(text)
    dialog.textValueSelected.connect(on_chosen)
    dialog.open()


def ask_number(
    parent: QWidget,
    title: str,
    label: str,
    value: int,
    highest: int,
    on_chosen: Callable[[int], object],
) -> None:
    dialog = _input_dialog(parent, title, label)
    dialog.setIntRange(0, highest)
    dialog.setIntValue(value)
    dialog.intValueSelected.connect(on_chosen)
    dialog.open()


def _input_dialog(parent: QWidget, title: str, label: str) -> QInputDialog:
    dialog = QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    dialog.setLabelText(label)
    return dialog


def controls(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    """The widgets that Tab can reach, in the order of their layouts."""
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from controls(item.widget() or item.layout())
    elif isinstance(part, QSplitter):
        for place in range(part.count()):
            yield from controls(part.widget(place))
    elif part and part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
    elif part:
        yield from controls(part.layout())


def row(*items: QWidget | None) -> QHBoxLayout:
    """Widgets side by side; None is a stretch."""
    layout = QHBoxLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(6)
    for item in items:
        if item is None:
            layout.addStretch()
        else:
            layout.addWidget(item, int(isinstance(item, Line)))
    return layout
