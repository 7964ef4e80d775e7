"""The menu bar. Its commands act on whichever page is in front."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from wordbot.ui import board_menu, help, theme, transfer, widgets
from wordbot.ui.autosave import Preferences
from wordbot.ui.events import events
from wordbot.ui.games import GAMES, Pages
from wordbot.ui.lexicon import lists_dialog
from wordbot.ui.page import FAMILY_FILTER, LOOK_AHEAD, Page

_Key = QKeySequence.StandardKey


class Menus(QMenuBar):
    def __init__(self, pages: Pages, preferences: Preferences) -> None:
        super().__init__()
        self._pages, self._preferences = pages, preferences
        self._board_actions: list[QAction] = []
        self._fill_file(self.addMenu("&File"))
        self._fill_edit(self.addMenu("&Edit"))
        self._fill_view(self.addMenu("&View"))
        self._fill_search(self.addMenu("&Search"))
        menu = self.addMenu("&Help")
        self._command(menu, "&Keyboard Shortcuts", self._show_shortcuts, "F1")
        self._command(menu, "&About Wordbot", help.show_about)
        pages.changed.connect(self._enable)

    def _fill_file(self, menu: QMenu) -> None:
        self._board_command(menu, "&New Board", board_menu.new, _Key.New)
        widgets.add_action(menu, "&Open…", partial(transfer.ask_to_open, self._pages), _Key.Open)
        self._board_command(menu, "&Save As…", transfer.save, _Key.Save)
        menu.addSeparator()
        self._board_command(menu, "Ne&xt Board", partial(board_menu.step, by=1), "Ctrl+]")
        self._board_command(menu, "&Previous Board", partial(board_menu.step, by=-1), "Ctrl+[")
        self._board_command(menu, "&Rename Board…", board_menu.rename, "F2")
        self._board_command(menu, "&Delete Board", board_menu.delete)
        menu.addSeparator()
        self._command(menu, "Export Results as &CSV…", transfer.export_results)
        self._board_command(menu, "Export Board as PN&G…", transfer.export_image)
        menu.addSeparator()
        self._command(menu, "&Quit", lambda page: page.window().close(), "Ctrl+Q")

    def _fill_edit(self, menu: QMenu) -> None:
        self.undo = self._command(menu, "&Undo", lambda page: page.shelf.undo(), _Key.Undo)
        self.redo = self._command(menu, "&Redo", lambda page: page.shelf.redo(), _Key.Redo)
        self.redo.setShortcuts(list({*self.redo.shortcuts(), QKeySequence("Ctrl+Y")}))
        menu.addSeparator()
        self._board_command(menu, "&Copy Board", transfer.copy, _Key.Copy)
        widgets.add_action(menu, "&Paste", partial(transfer.paste, self._pages), _Key.Paste)
        menu.addSeparator()
        self.erase = self._command(
            menu, "C&lear", lambda page: _load(page, page.cleared()), "Ctrl+L"
        )
        self.example = self._command(
            menu, "Load the &Example", lambda page: _load(page, page.example()), "Ctrl+E"
        )

    def _fill_view(self, menu: QMenu) -> None:
        for number, (game, title) in enumerate(GAMES.items(), start=1):
            widgets.add_action(menu, title, partial(self._pages.show_game, game), f"Ctrl+{number}")
        menu.addSeparator()
        self._command(menu, "Go to the &Board", lambda page: page.focus_board(), "Ctrl+B")
        self._command(menu, "Go to the &Results", _focus_table, "Ctrl+R")
        self._command(menu, "&Filter the Results", _focus_filter, _Key.Find)
        menu.addSeparator()
        widgets.live_menu(menu.addMenu("&Theme"), self._fill_themes)

    def _fill_themes(self, menu: QMenu) -> None:
        def choose(mode: str) -> None:
            self._preferences.set("theme", mode)
            theme.apply(mode)

        current = self._preferences.get("theme", "system")
        for mode, label in theme.MODES.items():
            widgets.add_action(menu, label, partial(choose, mode), checked=mode == current)

    def _fill_search(self, menu: QMenu) -> None:
        self._command(menu, "Look Ahead &Now", lambda page: page.searcher.think(), "F5")
        self._command(menu, "&Stop", lambda page: page.searcher.stop(), "Ctrl+.")
        self._switch(menu, "Look Ahead &Automatically", LOOK_AHEAD, default=True)
        menu.addSeparator()
        self._switch(menu, "&Family Filter", FAMILY_FILTER, default=False)
        self._command(menu, "&Word Lists…", _manage_lists, "Ctrl+Shift+W")

    def _switch(self, menu: QMenu, text: str, setting: str, *, default: bool) -> None:
        def toggle() -> None:
            self._preferences.set(setting, action.isChecked())
            events.words_changed.emit()

        action = widgets.add_action(
            menu, text, toggle, checked=self._preferences.get(setting, default)
        )

    def _command(
        self, menu: QMenu, text: str, act: Callable[[Page[Any]], object], keys: widgets.Keys = ""
    ) -> QAction:
        return widgets.add_action(menu, text, lambda: act(self._pages.current), keys)

    def _board_command(
        self, menu: QMenu, text: str, act: Callable[[Page[Any]], object], keys: widgets.Keys = ""
    ) -> None:
        self._board_actions.append(self._command(menu, text, act, keys))

    def _enable(self) -> None:
        page = self._pages.current
        self.undo.setEnabled(bool(page.shelf.history.past))
        self.redo.setEnabled(bool(page.shelf.history.future))
        for action in self._board_actions:
            action.setEnabled(page.has_boards)

    def _show_shortcuts(self, page: Page[Any]) -> None:
        help.show_shortcuts(page, GAMES[page.game], page.shortcuts, self.findChildren(QAction))


def _load(page: Page[Any], state: Any) -> None:
    page.edit(state)
    page.focus_board()


def _focus_table(page: Page[Any]) -> None:
    page.reveal_results()
    page.results.focus_table()


def _focus_filter(page: Page[Any]) -> None:
    page.reveal_results()
    page.results.filter.setFocus()
    page.results.filter.selectAll()


def _manage_lists(page: Page[Any]) -> None:
    lists_dialog.open_dialog(page.window(), page.list_name)
