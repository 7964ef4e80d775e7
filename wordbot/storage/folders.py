"""The user's folders. WORDBOT_DATA and WORDBOT_CACHE move them."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

_SYSTEM = PlatformDirs("wordbot", appauthor=False)


def data() -> Path:
    """What the user would miss: boards, settings, own word lists."""
    return Path(os.environ.get("WORDBOT_DATA") or _SYSTEM.user_data_path)


def cache() -> Path:
    """What can be rebuilt: compiled kernels and word graphs."""
    return Path(os.environ.get("WORDBOT_CACHE") or _SYSTEM.user_cache_path)
