"""A whole game: its score sheet, the racks, and the bag if we deal the tiles."""

import random
from dataclasses import dataclass, field, replace

from wordbot.engine.errors import InputError
from wordbot.engine.scrabble import checker
from wordbot.engine.scrabble.move import Exchange, Play
from wordbot.engine.scrabble.position import Position, sorted_tiles
from wordbot.engine.scrabble.rules import Ending, Rules
from wordbot.engine.scrabble.sheet import EndRack, Entry, Setup, Standing, Turn

MAX_ENTRIES = 1_000


@dataclass(frozen=True, slots=True)
class Player:
    nickname: str
    name: str


@dataclass(frozen=True, slots=True)
class Deal:
    """A game against the bot, in which we hold the bag."""

    seed: int
    """With the turn's number it fixes each draw, so the bag is just the tiles not yet seen."""
    level: str


@dataclass(frozen=True, slots=True)
class Game:
    """Immutable. A step is a count of entries: step 0 is before the first."""

    rules: Rules
    players: tuple[Player, Player] = (Player("You", "You"), Player("Opponent", "Opponent"))
    entries: tuple[Entry, ...] = ()
    racks: tuple[str, str] = ("", "")
    """After the last entry, as far as they are known."""
    seat: int = 0
    """The player whom we advise."""
    deal: Deal | None = None
    header: tuple[str, ...] = field(default=(), compare=False)
    """The lines that its file had before the first entry."""

    @classmethod
    def from_position(cls, position: Position) -> Game:
        """A game whose `position()` is this one."""
        return cls(position.rules).edited(position)

    @classmethod
    def against_bot(cls, rules: Rules, deal: Deal, seat: int = 0) -> Game:
        """A fresh game with both racks drawn. Seat 0 moves first."""
        you, bot = Player("You", "You"), Player("Bot", f"Bot ({deal.level})")
        game = cls(rules, (bot, you) if seat else (you, bot), seat=seat, deal=deal)
        for player in (0, 1):
            game = game.with_rack(player, game._drawn(player, rules.rack_size))
        return game

    @property
    def has_turns(self) -> bool:
        return any(entry.is_turn for entry in self.entries)

    def standing(self, step: int | None = None) -> Standing:
        """The state at a step; by default, the last."""
        step = len(self.entries) if step is None else step
        return self.entries[step - 1].after if step else Standing(Position.empty(self.rules).board)

    def position(self, step: int | None = None) -> Position:
        """What the player of the step's entry faced; after the last entry, what the seat faces."""
        if step is None or step == len(self.entries):
            return self.position_of(self.seat)
        entry = self.entries[step]
        return self.standing(step).seen_by(entry.player, self.rules, entry.rack)

    def position_of(self, player: int) -> Position:
        """What a player faces now. A rack that we dealt stays hidden from the other side."""
        other_rack = "" if self.deal else self.racks[1 - player]
        return self.standing().seen_by(player, self.rules, self.racks[player], other_rack)

    def bag(self) -> str:
        """The tiles that are neither on the board nor known to be on a rack, sorted."""
        return checker.without(self.position_of(0).unseen(), self.racks[1])

    def with_rack(self, player: int, rack: str) -> Game:
        return replace(self, racks=(self.racks[0], rack) if player else (rack, self.racks[1]))

    def with_entry(self, entry: Entry) -> Game:
        """Raises InputError beyond MAX_ENTRIES."""
        if len(self.entries) >= MAX_ENTRIES:
            raise InputError(f"a game may have at most {MAX_ENTRIES:,} entries")
        return replace(self, entries=(*self.entries, entry))

    def edited(self, position: Position) -> Game:
        """The game with the seat facing this position, on a board of the same size.

        The sheet is kept, and shows a run of edits as one entry.
        """
        game = replace(self, rules=position.rules, deal=None)
        game = game.with_rack(self.seat, position.rack)
        game = game.with_rack(1 - self.seat, position.opponent_rack)
        if game.position() != position and game.entries and game.entries[-1].event == Setup():
            game = replace(game, entries=game.entries[:-1])
        if game.position() == position:
            return game
        return game.with_entry(Entry(self.seat, "", Setup(), 0, Standing.of(position, self.seat)))

    def until(self, step: int) -> Game:
        """The game as it was at a step, to be played on from there."""
        if step == len(self.entries):
            return self
        game = replace(self, entries=self.entries[:step])
        for entry in reversed(self.entries[step:]):
            if entry.is_turn:
                game = game.with_rack(entry.player, entry.rack)
        if self.deal:
            return game
        seat = self.entries[step].player
        return replace(game, seat=seat).with_rack(1 - seat, "")

    def played(self, turn: Turn, player: int | None = None) -> Game:
        """The game after a turn, by default of the player to move, and after its ending if any.

        Words are not judged here, and racks only if we dealt them. Raises IllegalMoveError for a
        play that does not fit the board.
        """
        before = self.standing()
        player = before.to_move if player is None else player
        board, score, used = before.board, 0, ""
        if isinstance(turn, Play):
            scoring = checker.score(self.position_of(player), turn)
            turn, board, score, used = scoring.play, scoring.board, scoring.score, scoring.tiles
        elif isinstance(turn, Exchange):
            used = turn.tiles
        rack = self.racks[player]
        if self.deal:
            checker.check_rack(rack, used)
        elif checker.without(used, rack):  # what we knew of the rack was partial or out of date
            rack = sorted_tiles(used)
        drawn = self._drawn(player, len(used)) if self.deal else ""
        kept = checker.without(rack, used) if isinstance(turn, Play | Exchange) else ""
        after = before.after_turn(self.rules, player, board, score)
        game = self.with_entry(Entry(player, rack, turn, score, after))
        game = game.with_rack(player, sorted_tiles(kept + drawn))
        if self.rules.ending is Ending.LAST_TURNS:
            return game
        if isinstance(turn, Play) and not before.bag_size(self.rules):
            left = after.seen_by(player, self.rules, "").unseen()
            if self._goes_out(player, used, left):
                return game._with_end_rack(player, left, 2 * self.rules.value(left))
        if after.over and not before.over:
            for loser in (1 - player, player):
                left = game.racks[loser]
                game = game._with_end_rack(loser, left, -self.rules.value(left))
        return game

    def _drawn(self, player: int, count: int) -> str:
        assert self.deal
        bag, draws = self.bag(), random.Random(f"{self.deal.seed} {len(self.entries)} {player}")
        return sorted_tiles("".join(draws.sample(bag, min(count, len(bag)))))

    def _goes_out(self, player: int, used: str, left: str) -> bool:
        """Whether the tiles left off the board are all on the other rack, which may be unknown."""
        size = self.rules.rack_size
        if len(left) > size:
            return False
        if player == self.seat:
            return len(used) >= len(self.racks[player])
        return len(used) == size or len(left) == len(self.racks[self.seat])

    def _with_end_rack(self, player: int, tiles: str, points: int) -> Game:
        if not tiles:
            return self
        after = replace(self.standing().credited(player, points), over=True)
        return self.with_entry(Entry(player, self.racks[player], EndRack(tiles), points, after))
