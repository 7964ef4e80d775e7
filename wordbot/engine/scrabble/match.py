"""Matches between two players, and positions from self-play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from wordbot.engine.arrays import Array, Int64s, Record
from wordbot.engine.control import Control
from wordbot.engine.scrabble.generator import encoding, self_play
from wordbot.engine.scrabble.generator.word_map import lexicon
from wordbot.engine.scrabble.leaves import leaves_of
from wordbot.engine.scrabble.levels import PLAYERS, Player
from wordbot.engine.scrabble.players import choose, vocabulary
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import Rules
from wordbot.engine.scrabble.search import solve
from wordbot.engine.words.word_list import WordList

_BATCH = 20
"""Games for one kernel call: enough to hide the call, and few enough to share out evenly."""


@dataclass(frozen=True, slots=True)
class Tally:
    """The games so far. Pairs are in the order of the players."""

    games: int = 0
    wins: tuple[int, int] = (0, 0)
    points: tuple[int, int] = (0, 0)

    @property
    def ties(self) -> int:
        return self.games - sum(self.wins)

    @property
    def mean_scores(self) -> tuple[float, float]:
        return self.points[0] / max(1, self.games), self.points[1] / max(1, self.games)

    @property
    def win_share(self) -> tuple[float, float]:
        """The first player's share of the games, with a tie as half, and its 95% half-width."""
        share = (self.wins[0] + self.ties / 2) / max(1, self.games)
        return share, 1.96 * (share * (1 - share) / max(1, self.games)) ** 0.5

    def __add__(self, other: Tally) -> Tally:
        wins = self.wins[0] + other.wins[0], self.wins[1] + other.wins[1]
        points = self.points[0] + other.points[0], self.points[1] + other.points[1]
        return Tally(self.games + other.games, wins, points)


def play_match(
    players: Sequence[Player],
    rules: Rules,
    words: WordList,
    common: WordList,
    games: int,
    seed: int,
    control: Control,
) -> Iterator[Tally]:
    """Running totals of a match between two players, who play each deal from both sides.

    A seed gives the same games on any number of threads.
    """
    table = _Table(players, rules, words, common, seed)
    looks_ahead = any(player.looks_ahead for player in players)
    batch, play = (1, table.play_by_turns) if looks_ahead else (_BATCH, table.play_compiled)
    batches = (range(first, min(first + batch, games)) for first in range(0, games, batch))
    tally = Tally()
    for scores in control.map(lambda numbers: play(numbers, control), batches):
        if control.stopped:
            return
        wins = (scores > scores[:, ::-1]).sum(0)
        tally += Tally(len(scores), tuple(wins.tolist()), tuple(scores.sum(0).tolist()))
        yield tally


def sample_positions(
    rules: Rules, words: WordList, games: int, seed: int, leaves: Record | None = None
) -> list[Position]:
    """Every turn, with both racks, of games between equity players, who may have other `leaves`."""
    table = _Table([PLAYERS["equity"]] * 2, rules, words, words, seed)
    table.leaves = table.leaves if leaves is None else leaves
    mind, game = encoding.new_record(self_play.MIND), encoding.new_record(self_play.GAME)
    positions = []
    for number in range(games):
        table.deal(game, number)
        while not game["over"]:
            positions.append(encoding.position_of(game, rules))
            table.take_turn(mind, game, 0)
    return positions


def styles_of(players: Sequence[Player]) -> Array:
    """A STYLE for each player."""
    own_words = len({player.common_words for player in players}) > 1
    return np.array([(p.by_equity, p.longest_play, own_words) for p in players], self_play.STYLE)


class _Table:
    """What all the games of a match share. Threads only read it."""

    def __init__(
        self, players: Sequence[Player], rules: Rules, words: WordList, common: WordList, seed: int
    ) -> None:
        self._players, self._rules, self._words, self._common = players, rules, words, common
        self._seed = seed % (1 << 63)
        self._setup, self.leaves = encoding.setup_of(rules), leaves_of(rules)
        first, second = (lexicon(vocabulary(player, words, common)) for player in players)
        self._lexicons = first, second
        self._styles = styles_of(players)

    def deal(self, game: Record, number: int) -> None:
        self_play.deal(game, self._setup, self._seed, number)

    def take_turn(self, mind: Record, game: Record, player: int) -> None:
        own = self._lexicons[player], self._styles[player]
        self_play.take_turn(mind, game, self._setup, self.leaves, *own)

    def play_compiled(self, numbers: range, control: Control) -> Int64s:
        scores = np.zeros((len(numbers), 2), np.int64)
        scratch = encoding.new_record(self_play.MIND), encoding.new_record(self_play.GAME)
        given = self._setup, self.leaves, self._lexicons, self._styles, self._seed
        arguments = *scratch, *given, numbers.start, scores, control.flag
        self_play.play_games(*arguments)
        return scores

    def play_by_turns(self, numbers: range, control: Control) -> Int64s:
        """One game, as `play_games` would play it but for the turns of a player who looks ahead."""
        mind, game = encoding.new_record(self_play.MIND), encoding.new_record(self_play.GAME)
        deal, starter = divmod(numbers.start, 2)
        self.deal(game, deal)
        while not (game["over"] or control.stopped):
            player = game["mover"] ^ starter
            if self._players[player].looks_ahead:
                self._look_ahead(game, player)
            else:
                self.take_turn(mind, game, player)
        return game["scores"][np.newaxis, [starter, 1 - starter]]

    def _look_ahead(self, game: Record, player: int) -> None:
        position = encoding.position_of(game, self._rules)
        # Rollouts must not share the game's own stream, or they would foresee its draws.
        seed = hash((self._seed, int(game["board"]["tile_count"]), *position.scores))
        action = choose(self._players[player], position, self._words, self._common, seed)
        moves = solve(position, self._words, exchanges=True)
        move = moves.plays[moves.find(action)]
        self_play.make_move(game, self._setup, self._lexicons[player].gaddag, move)
