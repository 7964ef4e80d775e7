"""The main window: tabs and board tools along the top, and the current page below."""

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QMoveEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QMessageBox, QTabBar, QVBoxLayout, QWidget

from wordbot.ui import board_menu, faults, theme, transfer, widgets
from wordbot.ui.autosave import Autosave, Preferences
from wordbot.ui.games import GAMES, Pages
from wordbot.ui.menus import Menus
from wordbot.ui.notices import Notices

_SETTLE_MILLISECONDS = 200
_NAME_WIDTH = 200


class Window(QMainWindow):
    def __init__(self, game: str | None = None) -> None:
        """Opens on this game, or on the one last used."""
        super().__init__()
        self.notices = Notices(self)
        self.autosave = Autosave()
        self.preferences = Preferences(self.autosave)
        self._restyle()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        self.pages = Pages(self.preferences)
        self.menus = Menus(self.pages, self.preferences)
        self.setMenuBar(self.menus)
        self.setAcceptDrops(True)
        self.setCentralWidget(body := QWidget())
        layout = QVBoxLayout(body)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self._header())
        layout.addWidget(self.pages, 1)

        self._settled = widgets.timer(self, _SETTLE_MILLISECONDS, self._remember_geometry)
        self.resize(self.screen().availableSize().boundedTo(QSize(1280, 800)))
        self.restoreGeometry(QByteArray.fromHex(self.preferences.get("geometry", "").encode()))
        self.pages.changed.connect(self._refresh)
        game = game or self.preferences.get("game", "")
        self.pages.show_game(game if game in GAMES else next(iter(GAMES)))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        with faults.shown():
            transfer.drop(self.pages, event.mimeData())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notices.place()
        self._settled.start()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._settled.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._remember_geometry()
        self._settled.stop()
        if not self.autosave.flush():
            choices = QMessageBox.StandardButton
            text = (
                "Your latest changes could not be saved. Cancel, and use Save As to keep a board."
            )
            answer = QMessageBox.warning(self, "Not Saved", text, choices.Close | choices.Cancel)
            event.setAccepted(answer == choices.Close)

    def _header(self) -> QWidget:
        self.tabs = QTabBar()
        self.tabs.setObjectName("games")
        self.tabs.setExpanding(False)
        self.tabs.setAccessibleName("Games")
        for title in GAMES.values():
            self.tabs.addTab(title)
        self.tabs.currentChanged.connect(self._tab_chosen)
        self.boards = widgets.menu_button(
            "", lambda menu: board_menu.fill(menu, self.pages.current)
        )
        self.boards.setAccessibleName("Boards")
        self.boards.setToolTip("Keep several games going: switch, add, rename or delete boards")
        menus = self.menus
        tools = {
            "Undo": menus.undo,
            "Redo": menus.redo,
            "Clear": menus.erase,
            "Example": menus.example,
        }
        self.tools = {text: widgets.button(text, action.trigger) for text, action in tools.items()}
        for text, action in tools.items():
            action.enabledChanged.connect(self.tools[text].setEnabled)
            self.tools[text].setToolTip(action.shortcut().toString())
        header = QWidget()
        layout = widgets.row(self.tabs, None, self.boards, *self.tools.values())
        layout.setContentsMargins(8, 0, 14, 0)
        header.setLayout(layout)
        return header

    def _tab_chosen(self, index: int) -> None:
        if (game := list(GAMES)[index]) != self.pages.current.game:
            arrowing = self.tabs.hasFocus()
            self.pages.show_game(game)
            if arrowing:
                self.tabs.setFocus()

    def _refresh(self) -> None:
        page = self.pages.current
        name = page.shelf.current.name
        short = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
        self.tabs.setCurrentIndex(list(GAMES).index(page.game))
        self.boards.setText(widgets.literal(short))
        self.boards.setVisible(page.has_boards)
        self.setWindowTitle(f"{name} – Wordbot" if page.has_boards else "Wordbot")

    def _restyle(self) -> None:
        theme.apply(self.preferences.get("theme", "system"))

    def _remember_geometry(self) -> None:
        self.preferences.set("geometry", bytes(self.saveGeometry().data()).hex())
