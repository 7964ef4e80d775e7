"""Short names for the array types that kernels take."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]
type Bools = NDArray[np.bool_]
type Bytes = NDArray[np.uint8]
type Int32s = NDArray[np.int32]
type Int64s = NDArray[np.int64]
type Floats = NDArray[np.floating[Any]]
type Record = Any
"""One element of a structured array; kernels reach its fields as attributes."""
