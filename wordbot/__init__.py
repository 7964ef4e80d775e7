"""Wordbot's library. Its names are those of `wordbot.library`, imported at first use."""

from typing import TYPE_CHECKING

from wordbot.engine import kernel_cache
from wordbot.storage import folders

__all__ = [
    "InputError",
    "WordList",
    "anagrams",
    "define",
    "find",
    "solve_duel",
    "solve_letterpress",
    "solve_scrabble",
    "solve_spellcast",
    "word_list",
]

kernel_cache.root = folders.cache() / "kernels"

if TYPE_CHECKING:
    from wordbot.library import (
        InputError,
        WordList,
        anagrams,
        define,
        find,
        solve_duel,
        solve_letterpress,
        solve_scrabble,
        solve_spellcast,
        word_list,
    )
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'wordbot' has no attribute {name!r}")
        from wordbot import library

        return getattr(library, name)
