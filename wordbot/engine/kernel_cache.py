"""Which folder holds a module's compiled kernels.

Numba notices an edit to a kernel's own file, but not to a callee or constant in another. So each
module's folder is named by a hash of its source and of every engine module that it imports.
"""

import functools
import hashlib
import importlib.util
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path

root = Path()
"""Set by `wordbot/__init__.py`, since the engine knows no user folders."""

_ENGINE = Path(__file__).parent
_IMPORT = re.compile(rb"^from wordbot\.engine\.?([\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


def folder(function: Callable[..., object]) -> Path:
    """The cache folder for the kernels in this function's module."""
    module = function.__module__.removeprefix("wordbot.engine.")
    return root / _mode() / f"{module}-{fingerprint_of(function)}"


def fingerprint_of(function: Callable[..., object]) -> str:
    """A hash of the function's module and of every engine module that it imports."""
    return _fingerprint(Path(str(sys.modules[function.__module__].__file__)))


def _mode() -> str:
    """Kernels with bounds checks are cached apart from the fast ones."""
    return "checked" if os.environ.get("NUMBA_BOUNDSCHECK") == "1" else "fast"


@functools.cache
def engine_folder() -> Path:
    """A folder for notes that hold only while the whole engine, Python and Numba stay the same."""
    numba = importlib.util.find_spec("numba")
    version = Path(str(numba and numba.origin)).parent.glob("_version.py")
    sources = {*_ENGINE.rglob("*.py"), *version}
    return root / _mode() / f"engine-{_digest(sources)}-{sys.implementation.cache_tag}"


@functools.cache
def _fingerprint(source: Path) -> str:
    reached, pending = {source}, [source]
    while pending:
        found = _imports(pending.pop()) - reached
        reached |= found
        pending += found
    return _digest(reached)


@functools.cache
def _imports(source: Path) -> set[Path]:
    candidates: set[Path] = set()
    for package, names in _IMPORT.findall(_read(source)):
        path = _ENGINE.joinpath(*package.decode().split("."))
        modules = [path / name.decode() for name in re.findall(rb"\w+", names)]
        candidates.update(modules if path.is_dir() else [path])
    return {file for path in candidates if (file := path.with_suffix(".py")).is_file()}


def _digest(sources: set[Path]) -> str:
    return hashlib.sha256(b"".join(map(_read, sorted(sources)))).hexdigest()[:16]


_read = functools.cache(Path.read_bytes)
