"""The decorators that turn Python into compiled kernels.

All of them release the GIL and cache on disk. None checks bounds, so callers validate first. Only
an `allocating_kernel` may create arrays: the others do without reference counts, which otherwise
cost more than the work in a small helper. No kernel may recurse, since a cached caller of a
recursive function crashes when it is loaded.
"""

import contextlib
from collections.abc import Callable
from typing import Any, Self

import numba
from numba.core import caching
from numba.core.runtime import rtsys

from wordbot.engine import kernel_cache


def kernel[F: Callable[..., Any]](function: F) -> F:
    """A function that Python or another kernel calls."""
    return _compile(function, _nrt=False)


def allocating_kernel[F: Callable[..., Any]](function: F) -> F:
    """A kernel that creates or returns arrays."""
    return _compile(function, _nrt=True)


def subroutine[F: Callable[..., Any]](function: F) -> F:
    """A function that only kernels call. It compiles sooner than a `kernel`."""
    return _compile(function, _nrt=False, no_cpython_wrapper=True)


def inline[F: Callable[..., Any]](function: F) -> F:
    """A small subroutine that is always inlined."""
    return _compile(function, _nrt=False, no_cpython_wrapper=True, forceinline=True)


def _compile(function: Callable[..., Any], **options: bool) -> Any:
    compiled = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)
    dispatcher = compiled(function)
    dispatcher._cache = _Cache(function)
    return dispatcher


class _Locator(caching._CacheLocator):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        self._folder = kernel_cache.folder(function)

    @classmethod
    def from_function(cls, function: Callable[..., Any], _file: str) -> Self:
        return cls(function)

    def get_cache_path(self) -> str:
        return str(self._folder)

    def get_source_stamp(self) -> str:
        return self._folder.name

    def get_disambiguator(self) -> str:
        return numba.__version__


class _Store(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    """Numba's cache in our folders. A damaged entry or a full disk only costs a compile."""

    _impl_class = _Store

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Numba's own first imports all that compiling needs, a quarter of a command's whole time.
        rtsys.initialize(context)
        try:
            return self._load_overload(signature, context)
        except Exception:  # unpickling damaged bytes can raise anything
            with contextlib.suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with contextlib.suppress(OSError):
            super().save_overload(signature, result)
