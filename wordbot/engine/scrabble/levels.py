"""The players that a match or the bot can be. `players.py` plays them."""

from dataclasses import dataclass

from wordbot.engine.errors import InputError, quoted
from wordbot.engine.scrabble.rules import MAX_RACK


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    description: str
    common_words: bool = False
    """Every word that it makes is in the `common` list, as well as the game's."""
    by_equity: bool = False
    longest_play: int = MAX_RACK
    """The most tiles that it lays in a turn."""
    looks_ahead: bool = False

    @property
    def title(self) -> str:
        return self.name.title()


LEVELS = (
    Player("beginner", "Short, everyday words", common_words=True, longest_play=3),
    Player("casual", "The highest score in everyday words", common_words=True),
    Player("club", "Knows every word, and takes the highest score"),
    Player("expert", "Knows every word, and minds the tiles it keeps", by_equity=True),
    Player("champion", "Looks ahead, and solves the endgame", by_equity=True, looks_ahead=True),
)
"""The bot's levels, weakest first."""

PLAYERS = {
    player.name: player
    for player in (
        Player("score", "Takes the highest score"),
        Player("equity", "Takes the highest equity", by_equity=True),
        *LEVELS,
    )
}


def player_named(name: str) -> Player:
    """Raises InputError for a name that is not in PLAYERS."""
    if name.lower() not in PLAYERS:
        raise InputError(f"there is no player {quoted(name)}; choose from {', '.join(PLAYERS)}")
    return PLAYERS[name.lower()]
