"""Word graphs and other indexes, kept in the cache folder between runs."""

import contextlib
from collections.abc import Callable

import numpy as np

from wordbot.engine.errors import InputError
from wordbot.engine.words.word_list import Arrays
from wordbot.storage import files, folders


def cached_arrays(key: str, build: Callable[[], Arrays]) -> Arrays:
    """The arrays stored under `key`, built afresh if they are missing or damaged.

    Kernels check no bounds, so the archive's checksums are what keeps a damaged file from them.
    """
    path = folders.cache() / "indexes" / f"{key}.npz"
    # A damaged archive can raise nearly anything.
    with contextlib.suppress(Exception), path.open("rb") as file, np.load(file) as archive:
        return tuple(archive[f"arr_{i}"] for i in range(archive["count"].item()))
    arrays = build()
    with contextlib.suppress(InputError), files.replacing(path) as output:
        np.savez(output, *arrays, count=len(arrays))
    return arrays
