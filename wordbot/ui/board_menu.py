"""The menu of a game's named boards."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from wordbot.ui import widgets
from wordbot.ui.events import notify
from wordbot.ui.page import Page

_RESTORABLE = 20


def fill(menu: QMenu, page: Page[Any]) -> None:
    shelf = page.shelf
    for board in shelf.boards:
        switch = partial(shelf.switch, board)
        widgets.add_action(
            menu, widgets.literal(board.name), switch, checked=board is shelf.current
        )
    menu.addSeparator()
    widgets.add_action(menu, "&New Board\tCtrl+N", partial(new, page))
    widgets.add_action(menu, "&Rename…\tF2", partial(rename, page))
    widgets.add_action(menu, "&Delete", partial(delete, page))
    if shelf.deleted:
        deleted = menu.addMenu("Re&store Deleted")
        for board in reversed(shelf.deleted[-_RESTORABLE:]):
            widgets.add_action(deleted, widgets.literal(board.name), partial(shelf.undelete, board))


def new(page: Page[Any]) -> None:
    page.shelf.add(page.cleared())
    page.focus_board()


def step(page: Page[Any], by: int) -> None:
    boards = page.shelf.boards
    page.shelf.switch(boards[(boards.index(page.shelf.current) + by) % len(boards)])


def rename(page: Page[Any]) -> None:
    label = "Name, such as who you are playing:"
    widgets.ask_text(page, "Rename Board", label, page.shelf.current.name, page.shelf.rename)


def delete(page: Page[Any]) -> None:
    board = page.shelf.current
    page.shelf.delete()
    notify(f"“{board.name}” was deleted.", action=("Undo", partial(page.shelf.undelete, board)))
