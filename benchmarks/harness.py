"""What a suite is given and what it returns. A suite is a module with `rows(run)`."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Run:
    seed: int
    """Every input is made afresh from this."""
    peers: dict[str, Path]
    scratch: Path


@dataclass(frozen=True, slots=True)
class Row:
    """One measurement. Lower is better, so a rate is given as the time for one."""

    work: str
    ours: float
    unit: str = "s"
    """`s` for seconds, or `MB`."""
    peer: str = ""
    """The peer's name, or what else `ours` is compared with."""
    theirs: float | None = None
    """None when the peer's executable was not given."""
    floor: float | None = None
    goal: float | None = None
    """The least and the hoped-for `theirs / ours`."""
    budget: float | None = None
    """The most that `ours` may be."""


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The shortest wall time of a few runs."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return min(times)
