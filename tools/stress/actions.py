"""Presses random keys and clicks at random in the real window, with bounds checks on."""

import faulthandler
import json
import logging
import string
import time

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QTabBar,
    QWidget,
)

from benchmarks import driver
from tools.stress.mutation import mutated
from wordbot.engine.bundled import DATA
from wordbot.ui import worker
from wordbot.ui.tile_view import TileView

HANG_SECONDS = 60
KEYS = [
    *string.ascii_uppercase * 2,
    *"AEIOUST" * 3,
    *"0123456789?*!=.[]",
    *["Space", "Left", "Right", "Up", "Down", "Down", "Home", "End", "Tab", "Esc", "F5", "F2"],
    *["Backspace", "Del", "Return", "Shift+S", "Ctrl+Z", "Ctrl+R", "Ctrl+B", "Ctrl+E"] * 3,
    *[f"Ctrl+{key}" for key in "12345YLCVF].N"],
]
CLICKABLE = QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QTabBar, TileView


class Bugs(logging.Handler):
    count = 0

    def emit(self, record):
        self.count += bool(record.exc_info)


class Monkey:
    def __init__(self, window, random):
        self.window, self.random = window, random
        self.samples = [path.read_text() for path in sorted((DATA / "examples").iterdir())]

    def act(self):
        popup = QApplication.activePopupWidget()
        dialogs = [d for d in self.window.findChildren(QDialog) if d.isVisible()]
        if isinstance(popup, QMenu):
            self.pick(popup)
        elif popup:
            driver.press(
                self.random.choice(["Down", "Up", "Return", "Return"]), popup.focusWidget()
            )
        elif dialogs and (isinstance(dialogs[-1], QFileDialog) or self.random.random() < 0.15):
            dialogs[-1].reject()  # a file dialog would let the monkey out of its scratch folder
        else:
            top = dialogs[-1] if dialogs else self.window
            if not top.isActiveWindow():
                top.activateWindow()
            choices = [self.key, self.click, self.paste, self.menu, self.preview]
            self.random.choices(choices, [60, 26, 2, 2, 10])[0](top)

    def key(self, top):
        focus = top.focusWidget() or top
        if not (isinstance(focus, QAbstractButton) and self.open_menu(focus)):
            driver.press(self.random.choice(KEYS), focus)

    def click(self, top):
        shown = [w for w in top.findChildren(QWidget) if isinstance(w, CLICKABLE) and w.isVisible()]
        widget = self.random.choices(shown, [1 + 5 * isinstance(w, TileView) for w in shown])[0]
        if isinstance(widget, QAbstractButton) and self.open_menu(widget):
            return
        target = widget.viewport() if isinstance(widget, QAbstractItemView) else widget
        point = QPoint(*(self.random.randint(1, max(1, n - 1)) for n in target.size().toTuple()))
        if self.random.random() < 0.15 and isinstance(widget, TileView | QAbstractItemView):
            event = QContextMenuEvent(QContextMenuEvent.Mouse, point, target.mapToGlobal(point))
            QApplication.sendEvent(target, event)
        else:
            self.random.choices([QTest.mouseClick, QTest.mouseDClick], [9, 1])[0](
                target, Qt.LeftButton, pos=point
            )

    def open_menu(self, button):
        """A button's own way of showing its menu would block until the menu closed."""
        menu = button.findChild(QMenu)
        if menu:
            menu.popup(button.mapToGlobal(QPoint()))
        return menu

    def paste(self, top):
        whole = self.random.random() < 0.5
        text = self.random.choice(self.samples) if whole else mutated(self.samples, self.random)
        QApplication.clipboard().setText(text)
        driver.press("Ctrl+V", top.focusWidget() or top)

    def menu(self, top):
        if top is self.window:
            bar = self.window.menus
            title = bar.actionGeometry(self.random.choice(bar.actions()))
            QTest.mouseClick(bar, Qt.LeftButton, pos=title.center())

    def preview(self, top):
        page = self.window.pages.current
        if top is self.window:
            driver.wait(lambda: driver.has_results(page) or not page.busy, 0.2)
            driver.press("Ctrl+R")
            driver.press(self.random.choice(["Down", "End", "Return", "Return"]))

    def pick(self, menu):
        entries = [a for a in menu.actions() if a.isEnabled() and a.text() not in ("", "&Quit")]
        if entries and self.random.random() < 0.9:
            point = menu.actionGeometry(self.random.choice(entries)).center()
            QTest.mouseClick(menu, Qt.LeftButton, pos=point)
        else:
            menu.close()


def run(count, random):
    window, bugs = driver.open_window(), Bugs()
    logging.getLogger("wordbot").addHandler(bugs)
    logging.root.handlers[0].setLevel(logging.ERROR)
    monkey, slowest, checked = Monkey(window, random), 0, None
    for _ in range(count):
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        started = time.perf_counter()
        monkey.act()
        driver.wait(lambda: True)
        page = window.pages.current
        if page.state is not checked:  # whatever a user can reach must come back after a restart
            stored = json.loads(json.dumps(page.store(checked := page.state)))
            if json.loads(json.dumps(page.store(page.restore(stored)))) != stored:
                bugs.count += 1
                print(f"{page.game} does not restore {stored}")
        slowest = max(slowest, time.perf_counter() - started)
    window.hide()
    stuck = not worker.stop_all(HANG_SECONDS / 2) or not window.autosave.flush()
    faulthandler.cancel_dump_traceback_later()
    print(f"{count:,} actions; the slowest took {slowest:.2f} s")
    return bugs.count + stuck
