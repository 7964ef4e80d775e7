"""The public library. A board is text in any form that the command line reads.

Every function raises InputError for bad input, and may be called from several threads at once.
Moves come best first, in a sequence that builds each one only when it is asked for.
"""

import os
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from wordbot.engine.control import Control
from wordbot.engine.errors import InputError
from wordbot.engine.results import Thought
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists

if TYPE_CHECKING:  # each function imports its own game, so that none pays for the others
    from wordbot.engine.duel.position import Move as DuelMove
    from wordbot.engine.letterpress.move import Move as LetterpressMove
    from wordbot.engine.scrabble.move import Move as ScrabbleMove
    from wordbot.engine.spellcast.move import Move as SpellCastMove
    from wordbot.engine.words.dictionary import Entry

__all__ = ["InputError", "WordList"]

type Words = str | os.PathLike[str] | WordList
"""A list's name, a file, or a list from `word_list` or `WordList.from_words`."""


def word_list(words: Words) -> WordList:
    """A built-in or imported list, or the one in a file, with the user's edits applied."""
    return words if isinstance(words, WordList) else word_lists.load(words)


def solve_scrabble(
    board: str,
    *,
    rack: str | None = None,
    rules: str | None = None,
    rank: Literal["score", "equity"] = "score",
    think: float = 0,
    words: Words = "standard",
) -> Sequence[ScrabbleMove]:
    """Every legal play. `rules` is a name or a file; `think` looks ahead for so many seconds."""
    from wordbot.engine.scrabble import board_text, formats, search
    from wordbot.storage import rule_sets

    _require(rank, "score", "equity")
    position = _only(formats.parse(board, None if rules is None else rule_sets.load(rules)))
    if rack is not None:
        position = replace(position, rack=board_text.parse_rack(rack, position.rules))
    if think:
        from wordbot.engine.scrabble import thinking

        return _last(thinking.think(position, word_list(words), Control(think)))
    return search.solve(position, word_list(words), rank)


def solve_spellcast(
    board: str,
    *,
    swaps: int = 0,
    min_length: int = 3,
    top: int | None = None,
    words: Words = "enable",
) -> Sequence[SpellCastMove]:
    """Each word by its best path. Asking for only the `top` few is much faster with swaps."""
    from wordbot.engine.spellcast import formats, search

    return search.solve(_only(formats.parse(board)), word_list(words), swaps, min_length, top)


def solve_letterpress(
    board: str,
    *,
    rank: Literal["best", "classic"] = "best",
    top: int | None = None,
    think: float = 0,
    words: Words = "letterpress",
) -> Sequence[LetterpressMove]:
    """A move for each board that can result. `think` looks ahead for so many seconds."""
    from wordbot.engine.letterpress import formats, search, thinking

    _require(rank, "best", "classic")
    position = _only(formats.parse(board, partial=False))
    if think:
        moves = _last(thinking.think(position, word_list(words), Control(think), top=top))
        return moves[:top] if top else moves
    return search.solve(position, word_list(words), rank, top=top)


def solve_duel(tiles: str, *, words: Words = "letterpress") -> Sequence[DuelMove]:
    """The words in up to sixteen tiles, by damage. The family filter is always on."""
    from wordbot.engine.duel import formats, search
    from wordbot.engine.words.offensive import offensive_words

    if isinstance(words, WordList):
        allowed = words.edited(removed=offensive_words())
    else:
        allowed = word_lists.load(words, family=True)
    return search.solve(_only(formats.parse(tiles)), allowed)


def find(pattern: str, *, words: Words = "standard") -> list[str]:
    """The words that fit a pattern: `?` is a letter, `*` any run and `[AEIOU]` a choice."""
    from wordbot.engine.words import finder

    return finder.matching(pattern, word_list(words)).spellings()


def anagrams(letters: str, *, words: Words = "standard") -> list[str]:
    """The words that use all of the letters. `?` is a blank."""
    from wordbot.engine.words import finder

    return finder.anagrams(letters, word_list(words)).spellings()


def define(word: str) -> list[Entry]:
    """A word's dictionary entries, the likeliest first; none if it is unknown."""
    from wordbot.storage import definitions

    return definitions.define(word)


def _only[P](positions: Sequence[P]) -> P:
    if len(positions) > 1:
        raise InputError(f"expected one position, not {len(positions)}")
    return positions[0]


def _last[R](thoughts: Iterator[Thought[R]]) -> R:
    return deque(thoughts, maxlen=1)[0].results


def _require(rank: str, *allowed: str) -> None:
    if rank not in allowed:
        raise InputError(f"rank must be {' or '.join(allowed)}, not {rank!r}")
