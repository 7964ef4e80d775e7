"""The bridge that runs plain functions off the UI thread."""

import weakref
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, QThreadPool, Signal

from wordbot.engine.control import Control
from wordbot.ui import faults

_THREADS = 12  # jobs mostly wait, and a long one must never hold up a key press

_pool = QThreadPool()
_pool.setMaxThreadCount(_THREADS)
_running: weakref.WeakSet[Control] = weakref.WeakSet()


class _Courier(QObject):
    sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.sent.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def _call(self, function: Callable[[], None]) -> None:
        function()


_courier = _Courier()


class Worker:
    """One job at a time. Starting a job cancels the last, whose late results never arrive."""

    def __init__(self) -> None:
        self._control: Control | None = None

    @property
    def busy(self) -> bool:
        return self._control is not None

    def start(
        self,
        work: Callable[[Control], Any],
        on_result: Callable[[Any], object],
        on_end: Callable[[], object] | None = None,
        on_error: Callable[[Exception], object] = faults.report,
    ) -> None:
        """Run `work` on the pool. `on_result` gets what it returns, or each thing it yields.

        The callbacks run on the UI thread. `on_end` follows the last result or the error.
        """
        self.cancel()
        control = self._control = Control()
        _running.add(control)

        def send(callback: Callable[..., object], *arguments: object) -> None:
            _courier.sent.emit(partial(self._deliver, control, callback, *arguments))

        def finish() -> None:
            self._control = None
            if on_end:
                on_end()

        def job() -> None:
            try:
                outcome = work(control)
                if isinstance(outcome, Generator):
                    with closing(outcome):
                        for result in outcome:
                            if self._control is not control:
                                break
                            send(on_result, result)
                else:
                    send(on_result, outcome)
            except Exception as error:
                send(on_error, error)
            send(finish)

        _pool.start(job)

    def stop(self) -> None:
        """Ask the job to wrap up. What it still yields is delivered."""
        if self._control:
            self._control.stop()

    def cancel(self) -> None:
        """Stop the job and drop its results."""
        self.stop()
        self._control = None

    def _deliver(self, control: Control, callback: Callable[..., object], *args: object) -> None:
        if control is self._control:
            callback(*args)


def stop_all(wait_seconds: float) -> bool:
    """Stop every job, and say whether they all ended in time."""
    for control in list(_running):
        control.stop()
    return _pool.waitForDone(round(wait_seconds * 1000))
