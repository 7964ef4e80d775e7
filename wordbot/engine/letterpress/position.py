"""A Letterpress position, and the rules that lead from one to the next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordbot.engine.errors import InputError
from wordbot.engine.letterpress.tiles import BOARD, TILES, locked, mask, members

MISSING = "?"
"""Stands for a letter that has not been typed yet."""
PASS = "-"
"""Stands for a pass among the played words."""
BLUE, RED, NEUTRAL = "B", "R", "."
MAX_PLAYED = 1000

_OWNER_OF_DIGIT = str.maketrans("012", NEUTRAL + BLUE + RED)


def owners_text(blue: int, red: int) -> str:
    """BLUE, RED or NEUTRAL for each tile."""
    digits = int(f"{blue:b}", 16) + 2 * int(f"{red:b}", 16)  # one hexadecimal digit a tile
    return f"{digits:0{TILES}x}"[::-1].translate(_OWNER_OF_DIGIT)


@dataclass(frozen=True, slots=True)
class Position:
    """The letters, who owns them, and the words so far. Blue moves unless `red_to_move`."""

    letters: str = MISSING * TILES
    owners: str = NEUTRAL * TILES
    played: tuple[str, ...] = ()
    red_to_move: bool = False

    def owned_by(self, owner: str) -> int:
        return mask(tile for tile, mark in enumerate(self.owners) if mark == owner)

    @property
    def mine(self) -> int:
        """The mover's tiles."""
        return self.owned_by(RED if self.red_to_move else BLUE)

    @property
    def theirs(self) -> int:
        return self.owned_by(BLUE if self.red_to_move else RED)

    @property
    def locks(self) -> int:
        """The locked tiles of both sides."""
        return locked(self.mine) | locked(self.theirs)

    @property
    def is_complete(self) -> bool:
        return MISSING not in self.letters

    @property
    def after_pass(self) -> bool:
        """Whether the last turn was a pass, so that another would end the game."""
        return self.played[-1:] == (PASS,)

    @property
    def is_over(self) -> bool:
        return NEUTRAL not in self.owners or self.played[-2:] == (PASS, PASS)

    def problems(self) -> list[str]:
        """What keeps this from being a position of a real game, a sentence for each."""
        if missing := self.letters.count(MISSING):
            return [f"{missing} of the {TILES} letters {'is' if missing == 1 else 'are'} missing."]
        supply = Counter(self.letters)
        unspellable = [word for word in self.played if word != PASS and Counter(word) - supply]
        return [f"{word} was played, but these tiles cannot spell it." for word in unspellable]

    def objection(self, word: str) -> str | None:
        """Why the tiles or the played words rule the word out, if they do."""
        if lacking := Counter(word) - Counter(self.letters):
            letter = next(iter(lacking))
            return f"{word} needs {'another' if letter in self.letters else 'the letter'} {letter}"
        for earlier in self.played:
            if earlier.startswith(word):
                what = "been played" if earlier == word else f"been ruled out by {earlier}"
                return f"{word} has {what}"
        return None

    def taps(self, word: str, wanted: int) -> tuple[int, ...]:
        """Tiles that spell a word which the board allows, in the word's order.

        It takes `wanted` tiles first, and then tiles that would not change colour.
        """
        idle = self.mine | self.locks
        order = members(wanted) + members(idle & ~wanted) + members(BOARD & ~idle & ~wanted)
        spelling: list[int] = []
        for letter in word:
            spelling.append(next(tile for tile in order if self.letters[tile] == letter))
            order.remove(spelling[-1])
        return tuple(spelling)

    def play(self, taps: Sequence[int] = ()) -> Position:
        """The position after the mover taps these distinct tiles, or passes by tapping none.

        Raises InputError if the rules forbid it. The word list is not consulted.
        """
        word = "".join(self.letters[tile] for tile in taps)
        if self.is_over:
            raise InputError("the game is over")
        if len(self.played) >= MAX_PLAYED:
            raise InputError(f"a game may have at most {MAX_PLAYED:,} turns")
        if word and (objection := self.objection(word)):
            raise InputError(objection)
        owners = self.owners_after(mask(taps))
        played = (*self.played, word or PASS)
        return replace(self, owners=owners, played=played, red_to_move=not self.red_to_move)

    def owners_after(self, tapped: int) -> str:
        """The colours once the mover has used these tiles."""
        captured = tapped & ~locked(self.theirs)
        mine, theirs = self.mine | captured, self.theirs & ~captured
        return owners_text(theirs, mine) if self.red_to_move else owners_text(mine, theirs)
