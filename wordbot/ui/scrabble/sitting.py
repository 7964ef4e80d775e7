"""The page's state: a game, and the step of it that is on the board."""

from dataclasses import dataclass, replace
from functools import cached_property

from wordbot.engine.scrabble import gcg
from wordbot.engine.scrabble.game import Game
from wordbot.engine.scrabble.move import Exchange, Play
from wordbot.engine.scrabble.position import EMPTY, Position
from wordbot.engine.scrabble.rules import Rules
from wordbot.engine.scrabble.sheet import Entry, Event, HiddenExchange, Turn
from wordbot.engine.scrabble.squares import recentred


@dataclass(frozen=True)
class Sitting:
    game: Game
    step: int | None = None
    """An earlier step that is being looked at; None for the present."""

    @cached_property
    def position(self) -> Position:
        position = self.game.position(self.step)
        return replace(position, rack="") if self.entry and self.is_secret(self.entry) else position

    @property
    def entry(self) -> Entry | None:
        """What happened next, at an earlier step."""
        return None if self.step is None else self.game.entries[self.step]

    @property
    def shown_step(self) -> int:
        return len(self.game.entries) if self.step is None else self.step

    @property
    def player(self) -> int:
        """Whose rack is shown."""
        return self.entry.player if self.entry else self.game.seat

    @property
    def against_bot(self) -> bool:
        """A game against the bot is under way, so the board cannot be edited."""
        return self.game.deal is not None and not self.game.standing().over

    @property
    def bot_to_move(self) -> bool:
        return self.against_bot and self.game.standing().to_move != self.game.seat

    @property
    def can_move(self) -> bool:
        """Whether the position shown is one to play from."""
        if self.entry:
            return self.entry.is_turn and not self.is_secret(self.entry)
        return self.game.deal is None or (self.against_bot and not self.bot_to_move)

    @property
    def has_moves(self) -> bool:
        return self.can_move and bool(self.position.rack)

    def is_secret(self, entry: Entry) -> bool:
        return self.against_bot and entry.player != self.game.seat

    def event_of(self, entry: Entry) -> Event:
        """What the user may know of an entry."""
        match entry.event:
            case Exchange(tiles) if tiles and self.is_secret(entry):
                return HiddenExchange(len(tiles))
        return entry.event

    def last_tiles(self) -> set[int]:
        """The squares that the play just before this step filled."""
        step, game = self.shown_step, self.game
        if not step or not isinstance(play := game.entries[step - 1].event, Play):
            return set()
        before = game.standing(step - 1).board
        return {square for square in play.squares(game.rules.size) if before[square] == EMPTY}

    def at(self, step: int) -> Sitting:
        earlier = max(0, step) < len(self.game.entries)
        return Sitting(self.game, max(0, step) if earlier else None)

    def resumed(self) -> Sitting:
        """With the entries after this step dropped."""
        return Sitting(self.game.until(self.shown_step))

    def played(self, turn: Turn, player: int) -> Sitting:
        return Sitting(self.resumed().game.played(turn, player))

    def with_rules(self, rules: Rules) -> Sitting:
        """The same tiles under other rules, less what `cost_of` names."""
        if self._keeps_sheet(rules):  # replayed, since its remarks depend on the rules
            return Sitting(
                gcg.parse(gcg.write(replace(self.game, rules=rules, deal=None))), self.step
            )
        old = self.position
        board = recentred(old.board, old.rules.size, rules.size)
        return Sitting(
            Game.from_position(Position(rules, board, old.rack[: rules.rack_size], "", old.scores))
        )

    def cost_of(self, rules: Rules) -> str:
        """What switching to these rules would do beyond that; empty if nothing."""
        lost = _tile_count(self.position) - _tile_count(self.with_rules(rules).position)
        if lost:
            return f"drop {lost} of the tiles, for lack of room"
        if self.against_bot:
            return "end the game against the bot"
        if not self._keeps_sheet(rules) and self.game.has_turns:
            return "clear the score sheet"
        return ""

    def _keeps_sheet(self, rules: Rules) -> bool:
        return rules.size == self.game.rules.size and rules.rack_size == self.game.rules.rack_size


def _tile_count(position: Position) -> int:
    return len(position.board.replace(EMPTY, "") + position.rack)
