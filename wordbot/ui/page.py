"""The frame that every game's page fills in: board, results, definition, undo and autosave."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from functools import partial
from typing import Any, ClassVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMenu, QSplitter, QVBoxLayout, QWidget

from wordbot.storage import definitions
from wordbot.ui import widgets
from wordbot.ui.autosave import Preferences
from wordbot.ui.events import events
from wordbot.ui.lexicon.definition_pane import DefinitionPane
from wordbot.ui.lexicon.picker import ListPicker
from wordbot.ui.lexicon.word_actions import add_word_actions
from wordbot.ui.results.pane import ResultsPane
from wordbot.ui.searcher import Job, Search, Searcher, with_words
from wordbot.ui.shelf import Shelf
from wordbot.ui.tile_grid import TileGrid
from wordbot.ui.worker import Worker

FAMILY_FILTER = "family filter"
LOOK_AHEAD = "look ahead"


class Fit(IntEnum):
    """How surely a text that this page can parse was meant for it."""

    ODD = 0
    USUAL = 1
    CERTAIN = 2


class Page[S](QWidget):
    """A game's tab. `S` is its state: one immutable value, which `edit` replaces.

    A subclass builds its widgets in `build` and overrides what it needs of the methods down to
    `fill_result_menu`. The frame calls `refresh` and then `search` after every change of state.
    """

    game: ClassVar[str]
    """The engine package's name, which also names the page's settings and boards."""
    default_words: ClassVar[str]
    hint: str = ""
    """The one line under the board."""
    shortcuts: ClassVar[Sequence[tuple[str, str]]] = ()
    """Keys and what they do, for the shortcuts sheet."""
    file_types: ClassVar[Mapping[str, str]] = {".txt": "Board"}
    """What Save As offers, by suffix."""
    has_boards: ClassVar[bool] = True
    always_family: ClassVar[bool] = False
    idle_text: str = ""
    """What the table says when `search` has nothing to run."""
    grid: TileGrid | None = None
    """The main grid: it has the focus at first, takes a pasted word, and exports as an image."""

    changed = Signal()
    """The state or the current board changed, and is now on screen."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self._outdated = True
        self._tasks = Worker()
        self.results = ResultsPane(self._is_defined)
        self.searcher = Searcher(self.results, self.game)
        self.definition = DefinitionPane()
        self.picker = ListPicker(self._choose_list)
        self.hint_line = widgets.Line(self.hint, "muted")
        self.hint_line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.board_area, self.options, self.side = QVBoxLayout(), widgets.row(), QVBoxLayout()
        self._reload_lists()
        self._lay_out()
        self.shelf = Shelf[S](self.game, preferences, self.blank, self.store, self.restore)
        self.build()
        self._order_tabs()
        self._connect()
        self.refresh()

    # What a game fills in

    def build(self) -> None:
        """Add widgets to `board_area`, to `options` above the results, and perhaps to `side`."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Show `state`, with `preview` on it if a move is selected."""
        raise NotImplementedError

    def blank(self) -> S:
        raise NotImplementedError

    def cleared(self) -> S:
        """What Clear leaves."""
        return self.blank()

    def example(self) -> S:
        raise NotImplementedError

    def parse(self, text: str) -> Sequence[S]:
        """The boards in a file or on the clipboard. Raises InputError."""
        raise NotImplementedError

    def fit(self, state: S, text: str) -> Fit:
        return Fit.USUAL

    def write(self, state: S) -> str:
        """The board for the clipboard."""
        raise NotImplementedError

    def file_bytes(self, state: S, suffix: str) -> bytes:
        return self.write(state).encode()

    def store(self, state: S) -> Any:
        """All of the state as JSON values. It runs off the UI thread, and is a released format."""
        return self.write(state)

    def restore(self, stored: Any) -> S:
        return self.parse(stored)[0]

    def search(self) -> Search | None:
        """A generator function for the worker that yields the table's contents."""
        raise NotImplementedError

    def deep_search(self) -> Search | None:
        """The same, to refine the table while the user does not type."""
        return None

    def words_of(self, move: Any) -> Sequence[str]:
        """The move's upper-case words, the main one first: they are defined and can be rejected."""
        return [move.word]

    def play(self, move: Any) -> None:
        """Enter or a double-click on a result."""

    def focus_board(self) -> None:
        if self.grid:
            self.grid.setFocus()

    def reveal_results(self) -> None:
        """Bring the table to the front, on a page where something can cover it."""

    def escape(self) -> None:
        self.results.table.clearSelection()

    def fill_result_menu(self, menu: QMenu, move: Any) -> None:
        widgets.add_action(menu, "&Play\tEnter", lambda: self.play(move))

    # What a game calls

    @property
    def state(self) -> S:
        return self.shelf.history.state

    @property
    def preview(self) -> Any:
        """The selected move, which always belongs to the current state; or None."""
        return self.results.table.selected

    @property
    def list_name(self) -> str:
        return self.picker.key

    def edit(self, state: S, *, undoable: bool = True) -> None:
        """Replace the state. A step that is not `undoable` is undone with the one before it."""
        self.shelf.edit(state, undoable=undoable)

    def update_results(self) -> None:
        """Search again, as after a change of options. A hidden page waits until it is shown."""
        self.searcher.cancel()
        self._tasks.cancel()
        self._outdated = not self.isVisible()
        search = None if self._outdated else self.search()
        if search is None:
            offer = "Try an Example", lambda: self.edit(self.example())
            self.results.show_message(self.idle_text, offer if self._is_blank() else None)
        else:
            automatic = self.preferences.get(LOOK_AHEAD, default=True)
            deep = self.deep_search()
            self.searcher.start(
                search, deep, self.list_name, family=self.family, automatic=automatic
            )

    def run_task[T](
        self, job: Job[T], on_result: Callable[[Any], object], *, deep: bool = False
    ) -> None:
        """Run a job beside the search, such as a bot's turn. The next `update_results` cancels it.

        So start any job that the state calls for in `search`: it then resumes after an undo or a
        restart. `deep` says that the job needs the look-ahead kernels.
        """
        work = with_words(job, self.game, self.list_name, family=self.family, deep=deep)
        self._tasks.start(work, on_result)

    def option(self, name: str, labels: Mapping[str, str]) -> widgets.Choice:
        """A remembered drop-down that searches again when it changes. The first is the default."""

        def choose(key: str) -> None:
            self.preferences.set(f"{self.game}/{name}", key)
            self.update_results()

        choice = widgets.Choice(name, labels, choose)
        choice.select(self.preferences.get(f"{self.game}/{name}", ""))
        return choice

    def show_problems(self, problems: Sequence[str]) -> None:
        """Flag what is wrong with the position, in place of the hint."""
        if problems:
            self.hint_line.say("⚠ " + " · ".join(problems), "warning")
        else:
            self.hint_line.say(self.hint, "muted")

    # The frame

    @property
    def family(self) -> bool:
        return self.always_family or self.preferences.get(FAMILY_FILTER, default=False)

    @property
    def busy(self) -> bool:
        return self.searcher.busy or self._tasks.busy

    def play_preview(self) -> None:
        if self.preview is not None:
            self.play(self.preview)

    def showEvent(self, event: QShowEvent) -> None:
        if self._outdated:
            self.update_results()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.busy:
            self._outdated = True
            self.searcher.cancel()
            self.results.cancel()
            self._tasks.cancel()

    def _lay_out(self) -> None:
        left, right = QWidget(), QWidget()
        board = QVBoxLayout(left)
        board.setContentsMargins(0, 0, 6, 0)
        board.addLayout(self.board_area, 1)
        board.addWidget(self.hint_line)
        top = widgets.row(None, widgets.Label("Words", "muted"), self.picker)
        top.insertLayout(0, self.options)
        right.setLayout(self.side)
        self.side.setContentsMargins(6, 0, 0, 0)
        self.side.addLayout(top)
        self.side.addWidget(self.results, 1)
        self.side.addWidget(self.definition)
        self.splitter = QSplitter()
        self.splitter.setChildrenCollapsible(False)
        self.splitter.addWidget(left)
        self.splitter.addWidget(right)
        self.splitter.setSizes(self.preferences.get(f"{self.game}/split", [1000, 1000]))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(14, 10, 14, 10)
        layout.addWidget(self.splitter)

    def _order_tabs(self) -> None:
        """The grids, so that Tab goes from a board to its rack, and then the rest as they lie."""
        controls = sorted(widgets.controls(self), key=lambda each: not isinstance(each, TileGrid))
        for first, second in itertools.pairwise(controls):
            self.setTabOrder(first, second)

    def _connect(self) -> None:
        table, remember = self.results.table, partial(self.preferences.set, f"{self.game}/split")
        self.splitter.splitterMoved.connect(lambda *_: remember(self.splitter.sizes()))
        self.shelf.changed.connect(self._state_changed)
        table.previewed.connect(self._preview_changed)
        table.played.connect(widgets.guarded(self.play_preview))
        table.menu_opening.connect(self._fill_table_menu)
        if self.grid:
            self.grid.submitted.connect(widgets.guarded(self.play_preview))
        events.words_changed.connect(self._words_changed)
        events.definitions_changed.connect(self._definitions_changed)
        widgets.shortcut(self, "Esc", self.escape)

    def _is_blank(self) -> bool:
        return self.state in (self.blank(), self.cleared())

    def _is_defined(self, move: Any) -> bool:
        words = self.words_of(move)
        return bool(words) and definitions.is_defined(words[0], self.list_name)

    def _state_changed(self) -> None:
        self.results.expect("")  # drops the preview before the new state is drawn
        self.refresh()
        self.update_results()
        self.changed.emit()

    def _preview_changed(self) -> None:
        self.refresh()
        words = [] if self.preview is None else self.words_of(self.preview)
        self.definition.show_words(words, self.list_name)

    def _definitions_changed(self) -> None:
        self.results.table.results.forget_rows()
        self._preview_changed()

    def _reload_lists(self) -> None:
        self.picker.reload(self.preferences.get(f"{self.game}/words", ""), self.default_words)

    def _choose_list(self, name: str) -> None:
        self.preferences.set(f"{self.game}/words", name)
        self.update_results()

    def _words_changed(self) -> None:
        self._reload_lists()
        self.update_results()

    def _fill_table_menu(self, menu: QMenu) -> None:
        if self.preview is not None:
            self.fill_result_menu(menu, self.preview)
            if words := self.words_of(self.preview):
                widgets.add_action(menu, "&Copy Word", partial(_copy, words[0]))
                menu.addSeparator()
                add_word_actions(menu, words, self.list_name)
            menu.addSeparator()
        self.results.fill_sort_menu(menu.addMenu("&Sort By"))


def _copy(text: str) -> None:
    QApplication.clipboard().setText(text)
