"""Runs a page's searches: the instant one at once, then the deep one when the typing pauses."""

from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Any

from PySide6.QtCore import QObject

from wordbot.engine.control import Control
from wordbot.engine.errors import InputError
from wordbot.engine.words.word_list import WordList
from wordbot.storage import preparation, word_lists
from wordbot.ui import faults, widgets
from wordbot.ui.results.answer import Answer
from wordbot.ui.results.pane import ResultsPane
from wordbot.ui.worker import Worker

type Job[T] = Callable[[WordList, Control], T]
"""Runs on the worker, so it must not touch a widget or the page's state."""
type Search = Job[Iterable[Answer]]

PAUSE_MILLISECONDS = 300
_PREPARING = "Getting ready. This takes a few seconds, and only the first time."


def with_words[T](
    job: Job[T], package: str, list_name: str, *, family: bool, deep: bool
) -> Callable[[Control], Iterator[Any]]:
    """Work for a `Worker` that waits for the kernels, loads the list and runs the job."""

    def work(control: Control) -> Iterator[Any]:
        for stage in preparation.pending(package, None if deep else "instant"):
            preparation.complete(stage, control)
        if not control.stopped:
            outcome = job(word_lists.load(list_name, family=family), control)
            yield from outcome if isinstance(outcome, Generator) else [outcome]

    return work


class Searcher(QObject):
    def __init__(self, pane: ResultsPane, package: str) -> None:
        super().__init__(pane)
        self._pane, self._package = pane, package
        self._worker = Worker()
        self._deep: Callable[[Control], Iterator[Answer]] | None = None
        self._deep_is_automatic = False
        self._pause = widgets.timer(self, PAUSE_MILLISECONDS, self.think)
        pane.stop_clicked.connect(self.stop)

    @property
    def busy(self) -> bool:
        return self._worker.busy or self._pause.isActive() or self._pane.arranging

    @property
    def can_think(self) -> bool:
        return self._deep is not None and self._pane.answer is not None and not self._worker.busy

    def start(
        self, search: Search, deep: Search | None, list_name: str, *, family: bool, automatic: bool
    ) -> None:
        self.cancel()
        package = self._package
        self._deep = deep and with_words(deep, package, list_name, family=family, deep=True)
        self._deep_is_automatic = automatic
        self._pane.expect(_PREPARING if preparation.pending(package, "instant") else "Searching…")
        work = with_words(search, package, list_name, family=family, deep=False)
        self._worker.start(work, self._pane.show_answer, self._searched, self._failed)

    def think(self) -> None:
        """Start the deep search, if there is one and the instant answer is in."""
        self._pause.stop()
        if self._deep and self.can_think:
            self._pane.show_progress(0, preparing=bool(preparation.pending(self._package)))
            self._worker.start(self._deep, self._pane.show_answer, self._thought)

    def stop(self) -> None:
        """End the deep search with the best that it has."""
        self._pause.stop()
        if self._pane.stop.isVisibleTo(self._pane):
            self._worker.stop()

    def cancel(self) -> None:
        self._pause.stop()
        self._worker.cancel()
        self._deep = None

    def _searched(self) -> None:
        if self._deep and self._deep_is_automatic:
            self._pause.start()

    def _thought(self) -> None:
        self._pane.show_progress(None)

    def _failed(self, error: Exception) -> None:
        if isinstance(error, InputError):
            self._pane.show_message(faults.sentence(error))
        else:
            self._pane.show_message("The search failed. Your board is safe.")
            faults.report(error)
