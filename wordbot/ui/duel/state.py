"""What the Duel tab shows, and its stored form."""

from dataclasses import asdict, dataclass, field
from typing import Any

from wordbot.engine.duel import formats
from wordbot.engine.duel.enemies import LADDER
from wordbot.engine.duel.game import Fighter, Game, Turn
from wordbot.engine.duel.position import Position
from wordbot.engine.duel.rules import Kind


@dataclass(frozen=True, slots=True)
class State:
    """Each mode keeps its own tiles, so switching loses nothing."""

    typed: Position = field(default_factory=Position)
    game: Game | None = None
    playing: bool = False

    @property
    def fight(self) -> Game | None:
        """The game, while it is on screen."""
        return self.game if self.playing else None

    @property
    def position(self) -> Position:
        return self.fight.position if self.fight else self.typed


def store(state: State) -> dict[str, Any]:
    game = state.game and asdict(state.game) | {"position": formats.write(state.game.position)}
    return {"typed": formats.write(state.typed), "game": game, "playing": state.playing}


def restore(stored: dict[str, Any]) -> State:
    """Raises ValueError, LookupError or TypeError for what `store` did not write."""
    game = stored["game"] and _game(stored["game"])
    return State(formats.parse(stored["typed"])[0], game, bool(game and stored["playing"]))


def _game(stored: dict[str, Any]) -> Game:
    log = [Turn(**turn | {"effects": tuple(map(Kind, turn["effects"]))}) for turn in stored["log"]]
    game = Game(
        stored["seed"],
        stored["level"],
        formats.parse(stored["position"])[0],
        Fighter(**stored["hero"]),
        Fighter(**stored["foe"]),
        stored["hero_to_move"],
        tuple(log),
    )
    if not {game.level, *(turn.level for turn in log)} <= set(range(len(LADDER))):
        raise ValueError("there is no such enemy")
    return game
