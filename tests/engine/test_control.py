import itertools
import threading
import time

import pytest

from wordbot.engine.control import Control


@pytest.mark.parametrize("threads", [1, 3])
def test_map_keeps_the_order_and_stays_near_the_caller(threads):
    source = itertools.count()
    squares = Control(threads=threads).map(lambda n: n * n, source)
    assert list(itertools.islice(squares, 5)) == [0, 1, 4, 9, 16]
    assert next(source) <= 5 + 2 * threads


def test_map_runs_on_all_of_its_threads_at_once():
    meeting = threading.Barrier(3, timeout=60)
    assert sorted(Control(threads=3).map(lambda _: meeting.wait(), range(3))) == [0, 1, 2]


def test_an_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        list(Control(threads=2).map(lambda n: 1 / n, [2, 1, 0]))


def test_only_a_pause_holds_a_thread_and_only_for_what_is_left_of_it(monkeypatch):
    now, slept = 100, []
    monkeypatch.setattr(time, "perf_counter", lambda: now)
    monkeypatch.setattr(time, "sleep", slept.append)
    control = Control()
    control.wait_if_paused()
    control.pause(5)
    now = 102
    control.wait_if_paused()
    now = 105
    control.wait_if_paused()
    assert slept == [3]
