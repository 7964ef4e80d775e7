"""Compiles kernels and builds indexes ahead of their first use.

Compiling is mostly Python code, which would take the GIL from the window, so each stage runs in a
child process and leaves its work in the cache.
"""

import contextlib
import importlib
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from wordbot.engine import kernel_cache
from wordbot.engine.control import Control
from wordbot.engine.errors import InputError
from wordbot.storage import files

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess


@dataclass(frozen=True, slots=True)
class Stage:
    """One function of an engine package's `warm_up` module, and the list to run it on."""

    package: str
    depth: str
    words: str


STAGES = (
    Stage("scrabble", "instant", "standard"),
    Stage("letterpress", "instant", "letterpress"),
    Stage("spellcast", "instant", "enable"),
    Stage("words", "instant", "standard"),
    Stage("duel", "instant", "letterpress"),
    Stage("scrabble", "deep", "standard"),
)
_POLL_SECONDS = 0.02

_children: dict[Stage, BaseProcess] = {}
_lock = threading.Lock()


def pending(package: str | None = None, depth: str | None = None) -> list[Stage]:
    """The stages, of all packages or of one, whose work is not in the cache."""
    return [
        stage
        for stage in STAGES
        if package in (None, stage.package)
        and depth in (None, stage.depth)
        and not _marker(stage).exists()
    ]


def complete(stage: Stage, control: Control) -> None:
    """Wait for the stage's child, starting it if nobody has. Stopping leaves the child at work.

    If the child fails, the kernels compile where they are first called, and any fault shows there.
    """
    import multiprocessing

    with _lock:
        if stage not in _children:
            spawn = multiprocessing.get_context("spawn")
            _children[stage] = spawn.Process(target=_warm_up, args=[stage], daemon=True)
            _children[stage].start()
    while _children[stage].is_alive() and not control.stopped:
        _children[stage].join(_POLL_SECONDS)


def abandon() -> None:
    """End the children. What they have compiled so far stays in the cache."""
    with _lock:
        for child in _children.values():
            child.kill()


def _warm_up(stage: Stage) -> None:
    from wordbot.storage import word_lists

    with contextlib.suppress(KeyboardInterrupt, InputError):
        module = importlib.import_module(f"wordbot.engine.{stage.package}.warm_up")
        getattr(module, stage.depth)(word_lists.load(stage.words))
        files.write_bytes(_marker(stage), b"")


def _marker(stage: Stage) -> Path:
    return kernel_cache.engine_folder() / f"{stage.package}-{stage.depth}"
