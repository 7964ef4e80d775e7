"""Wordbot's library."""

from wordbot.engine import kernel_cache
from wordbot.storage import folders

kernel_cache.root = folders.cache() / "kernels"
