"""Imports word lists in the background, and shows the progress and the report."""

from collections import deque
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QVBoxLayout, QWidget

from wordbot.engine.control import Control
from wordbot.engine.errors import InputError
from wordbot.engine.words.list_reader import Report, Skip
from wordbot.storage import own_lists
from wordbot.ui import faults, widgets
from wordbot.ui.events import events, notify
from wordbot.ui.worker import Worker

_STEPS = 100
_POLL_MILLISECONDS = 50
_INVITATION = "To import a list, drop its file here: a word on each line, and perhaps a definition."


@dataclass(frozen=True, slots=True)
class Import:
    path: Path
    replacing: str = ""
    """The list that gets the words; without one, a new list is named after the file."""
    keep_names: bool = False


class ImportPanel(QWidget):
    imported = Signal(str)
    """A list's name."""

    def __init__(self) -> None:
        super().__init__()
        self._worker = Worker()
        self._waiting: deque[Import] = deque()
        self._last: Import | None = None
        self._done = 0.0
        """How far the import is. The worker writes it, and a timer shows it."""
        self._poll = widgets.timer(self, _POLL_MILLISECONDS, self._show_progress)
        self.status = widgets.Label(_INVITATION, "muted", wrap=True)
        self.progress = widgets.progress_bar("Import progress", _STEPS, 180)
        self.cancel = widgets.button("Cancel", self._worker.stop)
        self.keep_names = widgets.button("&Keep the Names Too", self._import_with_names)
        self.report = QPlainTextEdit()
        self.report.setAccessibleName("Import report")
        self.report.setReadOnly(True)
        self.report.setTabChangesFocus(True)
        self.report.setFixedHeight(6 * self.fontMetrics().lineSpacing() + 16)
        top = widgets.row(self.progress, self.cancel, self.keep_names)
        top.insertWidget(0, self.status, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(top)
        layout.addWidget(self.report)
        for widget in self.progress, self.cancel, self.keep_names, self.report:
            widget.hide()

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def start(self, job: Import) -> None:
        """Import a file, after those that are already under way."""
        if not self.busy:
            self.report.clear()
        self._waiting.append(job)
        self._next()

    def _next(self) -> None:
        if self._waiting and not self.busy:
            job = self._waiting.popleft()
            self._done = 0
            self.status.say(f"Importing {job.path.name}…")
            self.keep_names.hide()
            self._worker.start(partial(self._run, job), self._succeeded, self._next, self._failed)
        self._show_progress()

    def _run(self, job: Import, control: Control) -> tuple[Import, Report]:
        def advance(done: float) -> None:
            if control.stopped:
                raise InputError("the import was cancelled")
            self._done = done

        name = job.replacing or own_lists.name_for(job.path)
        report = own_lists.import_file(
            job.path, name, advance, replace=bool(job.replacing), keep_names=job.keep_names
        )
        return replace(job, replacing=name), report

    def _show_progress(self) -> None:
        self.progress.setValue(round(self._done * _STEPS))
        self.progress.setVisible(self.busy)
        self.cancel.setVisible(self.busy)
        if self.busy:
            self._poll.start()

    def _succeeded(self, outcome: tuple[Import, Report]) -> None:
        self._last, report = outcome
        name = self._last.replacing
        self._tell(f"“{name}” is ready, with {report.taken:,} words.", f"{name}: {report}")
        self.keep_names.setVisible(bool(report.counts[Skip.NAME]))
        events.words_changed.emit()
        self.imported.emit(name)

    def _failed(self, error: Exception) -> None:
        if isinstance(error, InputError):
            self._tell("Nothing was imported.", faults.sentence(error), error=True)
        else:
            self.status.say("Nothing was imported.", "bad")
            faults.report(error)

    def _tell(self, headline: str, details: str, *, error: bool = False) -> None:
        self.status.say(headline, "bad" if error else "good")
        self.report.appendPlainText(details)
        self.report.show()
        if not self.isVisible():
            notify(f"{headline} {details}" if error else headline, error=error)

    def _import_with_names(self) -> None:
        if self._last:
            self.start(replace(self._last, keep_names=True))
