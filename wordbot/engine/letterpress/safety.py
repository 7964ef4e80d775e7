"""Whether a player can win at once."""

from wordbot.engine.arrays import Int32s
from wordbot.engine.bits import popcount
from wordbot.engine.jit import kernel, subroutine
from wordbot.engine.letterpress.evaluation import locked
from wordbot.engine.letterpress.hauls import allows, spelling_range
from wordbot.engine.letterpress.lexicon import (
    ANY_TILE,
    NO_WORD,
    Lexicon,
    begins,
    is_banned,
    shortest_shelf,
    spelling_of,
)
from wordbot.engine.letterpress.tiles import BOARD, MAJORITY


@kernel
def targets_of(mine: int, theirs: int) -> int:
    """The tiles that the owner of `mine` can capture."""
    return BOARD & ~mine & ~locked(theirs)


@subroutine
def finishing_word(
    lexicon: Lexicon, neutral: int, targets: int, needed: int, line: Int32s, last: int
) -> int:
    """The longest word that takes every neutral tile and `needed` targets in all, or NO_WORD.

    The words of `line`, and then `last`, count as played.
    """
    length = max(needed, popcount(neutral))
    if length > popcount(targets) or lexicon.shelf_ends[ANY_TILE, length] == 0:
        return NO_WORD
    required = spelling_of(lexicon.twins, neutral)
    start, end = shortest_shelf(lexicon, required, length)
    if start == end:
        return NO_WORD
    useful = spelling_of(lexicon.twins, targets)
    spellings = lexicon.shelved_spellings[start:end]
    for place in range(len(spellings)):
        spelling = spellings[place]
        if (required & ~spelling == 0) & (popcount(spelling & useful) >= needed):
            word = lexicon.shelved[start + place]
            if not begins(lexicon, word, last) and not is_banned(lexicon, word, line):
                return word
    return NO_WORD


@kernel
def winning_word(lexicon: Lexicon, mine: int, theirs: int, line: Int32s, last: int) -> int:
    """A word with which the owner of `mine` wins at once, or NO_WORD."""
    neutral, needed = BOARD & ~mine & ~theirs, MAJORITY - popcount(mine)
    return finishing_word(lexicon, neutral, targets_of(mine, theirs), needed, line, last)


@subroutine
def saving_word(
    lexicon: Lexicon, mine: int, theirs: int, captured: int, threat: int, line: Int32s
) -> int:
    """A word for this capture that bans every winning reply, `threat` among them; or NO_WORD."""
    fewest, most = spelling_range(lexicon.twins, captured, targets_of(mine, theirs))
    for word in range(threat, lexicon.family_ends[threat]):
        if (
            allows(lexicon.spellings[word], fewest, most)
            and not is_banned(lexicon, word, line)
            and winning_word(lexicon, theirs & ~captured, mine | captured, line, word) == NO_WORD
        ):
            return word
    return NO_WORD
