"""Writes each change at once, off the UI thread."""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from wordbot.engine.errors import InputError
from wordbot.storage import settings
from wordbot.ui import faults


class Autosave:
    """A queue of writes, in which a newer write replaces a waiting one with the same key."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._lock = threading.Lock()
        self._waiting: dict[Hashable, Callable[[], object]] = {}
        self._failed: dict[Hashable, Callable[[], object]] = {}

    def submit(self, key: Hashable, write: Callable[[], object]) -> None:
        with self._lock:
            self._waiting[key] = write
        self._thread.submit(self._write)

    def flush(self) -> bool:
        """Wait for the writes, and say whether everything is now on disk."""
        self._thread.submit(self._write).result()
        return not self._failed

    def _write(self) -> None:
        with self._lock:
            writes, self._waiting = self._failed | self._waiting, {}
        was_failing, self._failed = bool(self._failed), {}
        for key, write in writes.items():
            try:
                write()
            except Exception as error:
                if not was_failing and not self._failed:  # one message for a run of failures
                    _report(error)
                self._failed[key] = write


def _report(error: Exception) -> None:
    if isinstance(error, InputError):
        faults.log.warning("%s. Your work stays on screen, and saving will be tried again.", error)
    else:
        faults.report(error)


class Preferences:
    """The settings as this window knows them."""

    def __init__(self, autosave: Autosave) -> None:
        self.autosave = autosave
        self._values: dict[str, Any] = {}
        with faults.shown():
            self._values = settings.load()

    def get[T](self, key: str, default: T) -> T:
        value = self._values.get(key)
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        if self._values.get(key) != value:
            self._values[key] = value
            self.autosave.submit(key, partial(settings.save, {key: value}))
