"""Two casts for kernels, typed as the plain integers that kernels treat them as."""

from collections.abc import Callable
from typing import Any

import numpy as np

wide: Callable[[Any], int] = np.int64  # type: ignore[assignment]
"""Widens a narrow field, or a constant for which Numba would compile the callee again."""
unsigned: Callable[[Any], int] = np.uint64  # type: ignore[assignment]
"""Spares an index in a hot loop Numba's test for counting from the end."""
