"""Word graphs and other indexes, kept in the cache folder between runs."""

import contextlib
from collections.abc import Callable
from pathlib import Path

import numpy as np

from wordbot.engine.errors import InputError
from wordbot.engine.words.word_list import Arrays
from wordbot.storage import files, folders

MAX_BYTES = 1_000_000_000


def cached_arrays(key: str, build: Callable[[], Arrays]) -> Arrays:
    """The arrays stored under `key`, built afresh if they are missing or damaged.

    Kernels check no bounds, so the archive's checksums are what keeps a damaged file from them.
    """
    path = folders.cache() / "indexes" / f"{key}.npz"
    # A damaged archive can raise nearly anything.
    with contextlib.suppress(Exception), path.open("rb") as file, np.load(file) as archive:
        arrays = tuple(archive[f"arr_{i}"] for i in range(archive["count"].item()))
        with contextlib.suppress(OSError):
            path.touch()
        return arrays
    arrays = build()
    with contextlib.suppress(InputError), files.replacing(path) as output:
        np.savez(output, *arrays, count=len(arrays))
    _trim(path.parent)
    return arrays


def _trim(folder: Path) -> None:
    """Remove the indexes that were used longest ago, once all of them pass the limit."""
    with contextlib.suppress(OSError):  # another process may be doing the same
        total = 0
        for path in sorted(folder.iterdir(), key=lambda path: -path.stat().st_mtime):
            if total > MAX_BYTES:
                path.unlink()
            else:
                total += path.stat().st_size
