"""A page's named boards, each with its own undo history, saved at every change."""

import itertools
from collections import deque
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from wordbot.storage import boards, documents
from wordbot.storage.boards import Board
from wordbot.ui import faults
from wordbot.ui.autosave import Preferences

UNDO_STEPS = 500


class History[S]:
    def __init__(self, state: S) -> None:
        self.state = state
        self.past: deque[S] = deque(maxlen=UNDO_STEPS)
        self.future: deque[S] = deque(maxlen=UNDO_STEPS)


class Shelf[S](QObject):
    changed = Signal()
    """The current board, its name or its state."""

    def __init__(
        self,
        game: str,
        preferences: Preferences,
        blank: Callable[[], S],
        store: Callable[[S], Any],
        restore: Callable[[Any], S],
    ) -> None:
        super().__init__()
        self._game, self._preferences = game, preferences
        self._blank, self._store, self._restore = blank, store, restore
        self._boards = boards.load(game)
        self._histories: dict[Board, History[S]] = {}
        self.current: Board
        last = preferences.get(f"{game}/board", "")
        self.switch(next((board for board in self.boards if board.id == last), None))

    @property
    def boards(self) -> list[Board]:
        return [board for board in self._boards if not board.deleted]

    @property
    def deleted(self) -> list[Board]:
        return [board for board in self._boards if board.deleted]

    @property
    def history(self) -> History[S]:
        return self._histories[self.current]

    def edit(self, state: S, *, undoable: bool = True) -> None:
        history = self.history
        if state != history.state:
            if undoable:
                history.past.append(history.state)
            history.future.clear()
            history.state = state
            self._save(self.current)

    def undo(self) -> None:
        self._travel(self.history.past, self.history.future)

    def redo(self) -> None:
        self._travel(self.history.future, self.history.past)

    def add(self, state: S, name: str = "") -> None:
        """Start another board, and switch to it."""
        self._start(state, name)
        self._save(self.current)

    def switch(self, board: Board | None) -> None:
        """Show this board; failing that, the newest that opens, or a blank one."""
        for candidate in [board, *reversed(self.boards)]:
            if candidate and self._open(candidate):
                self.current = candidate
                self._preferences.set(f"{self._game}/board", candidate.id)
                break
        else:
            self._start(self._blank(), "")
        self.changed.emit()

    def rename(self, name: str) -> None:
        if (name := _tidy(name)) and name != self.current.name:
            self.current.name = self._unused(name)
            self._save(self.current)

    def delete(self) -> None:
        self.current.deleted = True
        self._save(self.current)
        self.switch(None)

    def undelete(self, board: Board) -> None:
        if board.deleted and self._open(board):
            board.name, board.deleted = self._unused(board.name), False
            self.current = board
            self._save(board)

    def _start(self, state: S, name: str) -> None:
        self.current = Board(self._game, self._unused(_tidy(name)))
        self._boards.append(self.current)
        self._histories[self.current] = History(state)

    def _open(self, board: Board) -> bool:
        if board not in self._histories and board in self._boards:
            try:
                self._histories[board] = History(self._restore(board.state))
            except ValueError, LookupError, TypeError:
                self._boards.remove(board)
                with faults.shown():
                    documents.set_aside(board.path, f"(the board “{board.name}”) cannot be opened")
        return board in self._histories

    def _unused(self, name: str) -> str:
        numbered = (f"{name or 'Board'} {n}" for n in itertools.count(2 if name else 1))
        taken = {"", *(board.name for board in self.boards)}
        return next(each for each in itertools.chain([name], numbered) if each not in taken)

    def _travel(self, source: deque[S], target: deque[S]) -> None:
        if source:
            target.append(self.history.state)
            self.history.state = source.pop()
            self._save(self.current)

    def _save(self, board: Board) -> None:
        state = self._histories[board].state

        def write() -> None:
            board.state = self._store(state)
            boards.save(board)
            if board is self.current:  # saving may have made it a copy, with a new id
                self._preferences.set(f"{self._game}/board", board.id)

        self.changed.emit()
        self._preferences.autosave.submit(board, write)


def _tidy(name: str) -> str:
    return " ".join(name.split())[: boards.MAX_NAME_LENGTH]
