import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from wordbot.storage import preparation
from wordbot.ui import app, faults, searcher, worker
from wordbot.ui.window import Window

PATIENCE = 200_000  # a cold cache compiles the kernels in this process


class User:
    """Works a real window by keys and clicks."""

    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.windows = []

    def open(self, game=None):
        """Starts the app, and returns the page in front."""
        self.window = Window(game)
        self.windows.append(self.window)
        self.window.resize(1280, 720)
        with self.qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()
        return self.page

    def restart(self):
        self.window.close()
        return self.open()

    @property
    def page(self):
        return self.window.pages.current

    @property
    def notice(self):
        return "\n".join(self.window.notices.texts)

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def settle(self):
        """Waits for the page's searches and tasks."""
        self.wait(lambda: not self.page.busy)

    def type(self, text):
        """Types into whatever has the focus. Capitals are typed with Shift."""
        for character in text:
            shift = Qt.ShiftModifier if character.isupper() else Qt.NoModifier
            self.qtbot.keyClick(QApplication.focusWidget(), character, shift)

    def press(self, *keys):
        """Presses keys such as "Backspace" or "Ctrl+Z"."""
        for key in keys:
            combination = QKeySequence(key)[0]
            focus = QApplication.focusWidget()
            self.qtbot.keyClick(focus, combination.key(), combination.keyboardModifiers())

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def click(self, widget):
        self.qtbot.mouseClick(widget, Qt.LeftButton)

    def click_square(self, square, grid=None):
        grid = grid or self.page.grid
        self.qtbot.mouseClick(grid, Qt.LeftButton, pos=grid.square_rect(square).center())

    def click_row(self, row):
        table = self.page.results.table
        self.qtbot.mouseClick(table.viewport(), Qt.LeftButton, pos=self._row_centre(row))

    def click_header(self, title):
        header = self.page.results.table.horizontalHeader()
        point = header.rect().center()
        point.setX(header.sectionViewportPosition(self._place(title)) + 15)
        self.qtbot.mouseClick(header.viewport(), Qt.LeftButton, pos=point)

    def choose(self, choice, key):
        """Picks from a drop-down with the arrow keys."""
        steps = choice.findData(key) - choice.currentIndex()
        for _ in range(abs(steps)):
            self.qtbot.keyClick(choice, Qt.Key_Down if steps > 0 else Qt.Key_Up)

    def right_click_square(self, square, grid=None):
        grid = grid or self.page.grid
        self._right_click(grid, grid.square_rect(square).center())

    def right_click_row(self, row):
        self._right_click(self.page.results.table.viewport(), self._row_centre(row))

    def pick(self, *texts):
        """Clicks through the open menu, by how each entry's text starts."""
        for text in texts:
            menu = QApplication.activePopupWidget()
            action = next(a for a in menu.actions() if a.text().replace("&", "").startswith(text))
            self.qtbot.mouseClick(menu, Qt.LeftButton, pos=menu.actionGeometry(action).center())
            self.wait(lambda menu=menu: QApplication.activePopupWidget() is not menu)
        self.reactivate()

    def menu(self, title, *texts):
        """Clicks through the menu bar."""
        bar = self.window.menus
        action = next(a for a in bar.actions() if a.text().replace("&", "") == title)
        self.qtbot.mouseClick(bar, Qt.LeftButton, pos=bar.actionGeometry(action).center())
        self.pick(*texts)

    def open_button_menu(self, button):
        """A click on the button would block until the menu closed."""
        button.menu().popup(button.mapToGlobal(button.rect().bottomLeft()))

    def answer_file_dialog(self, path):
        dialog = next(d for d in self.window.findChildren(QFileDialog) if d.isVisible())
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.reactivate()

    def column(self, title, count=10):
        """The first cells of a column, once the search is done."""
        self.settle()
        model = self.page.results.table.model()
        rows = range(min(count, model.rowCount()))
        return [model.index(row, self._place(title)).data() for row in rows]

    def reactivate(self):
        """With no window manager, nothing else gives the focus back."""
        (QApplication.activeModalWidget() or self.window).activateWindow()
        QApplication.processEvents()

    def _place(self, title):
        return [column.title for column in self.page.results.table.results.columns].index(title)

    def _row_centre(self, row):
        table = self.page.results.table
        return table.visualRect(table.model().index(row, 0)).center()

    def _right_click(self, widget, point):
        event = QContextMenuEvent(QContextMenuEvent.Mouse, point, widget.mapToGlobal(point))
        QApplication.sendEvent(widget, event)


@pytest.fixture(scope="session")
def application(qapp):
    app.configure(qapp)


@pytest.fixture
def user(application, qtbot, monkeypatch, caplog):
    """Fails the test if a worker met a bug."""
    monkeypatch.setattr(preparation, "STAGES", ())
    monkeypatch.setattr(searcher, "PAUSE_MILLISECONDS", 0)
    monkeypatch.setattr(faults.log, "handlers", [faults.NoticeHandler()])
    user = User(qtbot)
    yield user
    for window in user.windows:
        window.hide()
    assert worker.stop_all(PATIENCE / 1000)
    for window in user.windows:
        window.autosave.flush()
        window.deleteLater()
    assert not [record.exc_info for record in caplog.get_records("call") if record.exc_info]
