"""The page's state, and the word that the user is putting together."""

from dataclasses import dataclass, replace
from typing import Any

from wordbot.engine.letterpress import formats
from wordbot.engine.letterpress.levels import LEVELS, Level
from wordbot.engine.letterpress.position import BLUE, RED, Position
from wordbot.engine.letterpress.tiles import TILES, members
from wordbot.ui.letterpress.look import NAMES, SYMBOLS

LEVELS_BY_NAME = {level.name.lower(): level for level in LEVELS}


@dataclass(frozen=True, slots=True)
class Game:
    position: Position = Position()  # noqa: RUF009 (it is immutable)
    opponent: Level | None = None
    """The engine's level, if it plays red."""
    last_taps: tuple[int, ...] = ()
    """The tiles of the word just played."""

    @property
    def is_on(self) -> bool:
        """Whether a move can be made."""
        return self.position.is_complete and not self.position.is_over

    @property
    def awaits_engine(self) -> bool:
        return self.is_on and self.opponent is not None and self.position.red_to_move

    @property
    def mover(self) -> str:
        return "Red" if self.position.red_to_move else "Blue"

    def score_line(self, owners: str) -> str:
        """The count of tiles, on this board or on a preview."""
        blue, red = ("You", self.opponent.name) if self.opponent else (NAMES[BLUE], NAMES[RED])
        sides = (BLUE, blue), (RED, red)
        return "     ".join(f"{SYMBOLS[side]} {name} {owners.count(side)}" for side, name in sides)

    def story(self) -> str:
        """Where the game stands, for when there are no moves to list."""
        position = self.position
        if position.letters == Position().letters:
            return "Type the board's letters, row by row, or start a new game against the engine."
        if not position.is_complete:
            return position.problems()[0]
        engine = self.opponent.name if self.opponent else NAMES[RED]
        if position.is_over:
            blue, red = position.owners.count(BLUE), position.owners.count(RED)
            winner = f"{engine} wins" if red > blue else "You win" if self.opponent else "Blue wins"
            result = "Tied" if red == blue else winner
            return f"The game is over. {result}, {max(blue, red)} to {min(blue, red)}."
        if self.awaits_engine:
            return f"{engine} is thinking…"
        if not position.played:
            return "Your move. Tap tiles or type a word, then press Enter."
        turn = "passed" if position.after_pass else f"played {position.played[-1]}"
        return f"{engine} {turn}. Your move."

    def changed(self, **fields: Any) -> Game:
        """With these fields of the position edited."""
        return Game(replace(self.position, **fields), self.opponent)

    def play(self, taps: tuple[int, ...]) -> Game:
        return Game(self.position.play(taps), self.opponent, taps)

    def stored(self) -> dict[str, Any]:
        return {
            "board": formats.write(self.position),
            "opponent": self.opponent and self.opponent.name.lower(),
            "last taps": list(self.last_taps),
        }

    @classmethod
    def restored(cls, stored: dict[str, Any]) -> Game:
        """Raises ValueError, LookupError or TypeError for anything that `stored` does not give."""
        (position,), name = formats.parse(str(stored["board"])), stored["opponent"]
        taps = tuple(map(range(TILES).index, stored["last taps"]))
        return cls(position, None if name is None else LEVELS_BY_NAME[name], taps)


@dataclass(frozen=True, slots=True)
class Draft:
    """A word being typed or tapped. The taps stop short where the board lacks a letter."""

    word: str = ""
    taps: tuple[int, ...] = ()
    guessed: frozenset[int] = frozenset()
    """Taps for typed letters that another tile could have supplied."""

    def typed(self, position: Position, word: str) -> Draft:
        """Letters that were there keep their tiles; new ones take tiles that they would capture."""
        idle = members(position.mine | position.locks)
        free = sorted(range(TILES), key=lambda tile: (tile not in self.taps, tile in idle))
        free[: len(self.taps)] = self.taps
        taps: list[int] = []
        for letter in word:
            tile = next((tile for tile in free if position.letters[tile] == letter), None)
            if tile is None:
                break
            free.remove(tile)
            taps.append(tile)
        spare = {position.letters[tile] for tile in free}
        unchosen = set(taps) - (set(self.taps) - self.guessed)
        guessed = frozenset(tile for tile in unchosen if position.letters[tile] in spare)
        return Draft(word, tuple(taps), guessed)

    def tapped(self, position: Position, tile: int) -> Draft:
        """A tap confirms or corrects a guess; otherwise it adds the tile, or takes it back."""
        letters, taps = position.letters, list(self.taps)
        twins = (other for other in taps if letters[other] == letters[tile])
        guess = tile if tile in taps else next((t for t in twins if t in self.guessed), None)
        if guess in self.guessed:
            taps[taps.index(guess)] = tile
        elif tile in taps:
            taps.remove(tile)
        else:
            taps.append(tile)
        return Draft("".join(letters[tile] for tile in taps), tuple(taps), self.guessed - {guess})
