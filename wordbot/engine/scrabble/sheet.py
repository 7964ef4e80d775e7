"""The lines of a score sheet, and how each changes the state of the game."""

from dataclasses import dataclass, field, replace

from wordbot.engine.scrabble.move import Exchange, Play
from wordbot.engine.scrabble.position import EMPTY, Position
from wordbot.engine.scrabble.rules import MAX_SCORELESS_TURNS, Ending, Rules


@dataclass(frozen=True, slots=True)
class HiddenExchange:
    """An exchange as the other side sees it."""

    count: int

    def __str__(self) -> str:
        return f"exchange {self.count}"


@dataclass(frozen=True, slots=True)
class Withdrawal:
    """The last play was challenged off the board."""

    def __str__(self) -> str:
        return "withdrawn"


@dataclass(frozen=True, slots=True)
class Adjustment:
    reason: str
    """`challenge` for a bonus after a failed one, or `time` for a penalty."""

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True, slots=True)
class EndRack:
    """Points won or lost for the tiles left when the game ends."""

    tiles: str

    def __str__(self) -> str:
        return f"left over {self.tiles}"


@dataclass(frozen=True, slots=True)
class Setup:
    """The board or the scores were set by hand. The entry's player is to move."""

    def __str__(self) -> str:
        return "board set up"


type Turn = Play | Exchange | HiddenExchange
type Event = Turn | Withdrawal | Adjustment | EndRack | Setup


@dataclass(frozen=True, slots=True)
class Standing:
    """What both players can see between turns. Players are numbered 0 and 1."""

    board: str
    scores: tuple[int, int] = (0, 0)
    to_move: int = 0
    scoreless_turns: int = 0
    last_turn: bool = False
    over: bool = False

    @classmethod
    def of(cls, position: Position, mover: int) -> Standing:
        scores = position.scores[mover], position.scores[1 - mover]
        return cls(position.board, scores, mover, position.scoreless_turns, position.last_turn)

    def seen_by(self, player: int, rules: Rules, rack: str, other_rack: str = "") -> Position:
        scores = self.scores[player], self.scores[1 - player]
        turns = self.scoreless_turns
        return Position(rules, self.board, rack, other_rack, scores, turns, self.last_turn)

    def tiles_left(self, rules: Rules) -> int:
        """How many tiles are on the racks or in the bag."""
        return sum(rules.counts) - len(self.board) + self.board.count(EMPTY)

    def bag_size(self, rules: Rules) -> int:
        """Exact without the racks, since both are full until the bag is empty."""
        return max(0, self.tiles_left(rules) - 2 * rules.rack_size)

    def credited(self, player: int, points: int) -> Standing:
        first, second = self.scores
        return replace(
            self, scores=(first, second + points) if player else (first + points, second)
        )

    def after_turn(self, rules: Rules, player: int, board: str, points: int) -> Standing:
        scoreless = 0 if points else min(self.scoreless_turns + 1, MAX_SCORELESS_TURNS)
        last_round = rules.ending is Ending.LAST_TURNS and not self.bag_size(rules)
        over = scoreless >= MAX_SCORELESS_TURNS or (last_round and self.last_turn)
        scores = self.credited(player, points).scores
        return Standing(board, scores, 1 - player, scoreless, last_round, over)


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of the sheet."""

    player: int
    rack: str
    """The player's tiles before it, as far as they are known."""
    event: Event
    score: int
    after: Standing
    remark: str = field(default="", compare=False)
    """What does not add up in a recorded line."""
    lines: tuple[str, ...] = field(default=(), compare=False)
    """The line as its file had it, and the notes that follow; kept so that saving loses nothing."""

    @property
    def is_turn(self) -> bool:
        return isinstance(self.event, Play | Exchange | HiddenExchange)

    @property
    def note(self) -> str:
        """What the record says about this entry."""
        lines = [line.removeprefix("#note").strip() for line in self.lines[1:]]
        return " ".join([line for line in lines if line and not line.startswith("#")])
