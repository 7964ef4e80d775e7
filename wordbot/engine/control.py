"""How a caller stops a long search, and how the search uses the cores."""

import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cached_property

import numpy as np

CORES = os.process_cpu_count() or 1


class Control:
    """The limits of one search: its threads, its time, and a flag that any thread may raise.

    Python code polls `stopped`; a kernel takes `flag` and polls it with `bits.is_raised`. A stopped
    search returns soon, with the best that it has.
    """

    def __init__(self, seconds: float | None = None, threads: int | None = None) -> None:
        self.seconds = seconds
        self.threads = threads or CORES
        self.flag = np.zeros(1, np.uint8)
        self._started = self._paused_until = time.perf_counter()
        self._timer = None
        if seconds is not None:
            self._timer = threading.Timer(seconds, self.stop)
            self._timer.daemon = True
            self._timer.start()

    def stop(self) -> None:
        self.flag[0] = 1
        if self._timer:
            self._timer.cancel()

    def pause(self, seconds: float) -> None:
        """Hold each thread at its next `wait_if_paused`, until this much time has passed."""
        self._paused_until = time.perf_counter() + seconds

    def wait_if_paused(self) -> None:
        if (remaining := self._paused_until - time.perf_counter()) > 0:
            time.sleep(remaining)

    @property
    def stopped(self) -> bool:
        return bool(self.flag[0])

    @property
    def elapsed(self) -> float:
        return time.perf_counter() - self._started

    def map[T, R](self, function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """`function` of each item, in order, on all threads, and never far ahead of the caller.

        `function` must not call `map` on this same control, whose threads it occupies.
        """
        if self.threads == 1:
            yield from map(function, items)
            return
        pending: deque[Future[R]] = deque()
        try:
            for item in items:
                pending.append(self._pool.submit(function, item))
                if len(pending) > 2 * self.threads:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except KeyboardInterrupt:
            self.stop()  # or the wait below would be for whole searches
            raise
        finally:
            wait([future for future in pending if not future.cancel()])

    @cached_property
    def _pool(self) -> ThreadPoolExecutor:
        """Its threads, and so their scratch memory, last for the search and end with it."""
        return ThreadPoolExecutor(self.threads)
