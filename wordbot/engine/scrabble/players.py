"""How each player of `levels.py` chooses a move."""

import functools
from dataclasses import replace

from wordbot.engine.control import Control
from wordbot.engine.scrabble import endgame
from wordbot.engine.scrabble.levels import Player
from wordbot.engine.scrabble.move import PASS, Action
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.search import Rank, best_move
from wordbot.engine.scrabble.simulation import Simulation
from wordbot.engine.words.word_list import WordList

# Effort is counted in work and not in time, so that a seed always gives the same game.
ROLLOUTS = 4_000
ENDGAME_NODES = 100_000

_CANDIDATES = 14
_FIRST_DEALS = 40
_DOUBT = 1.7
_MARGIN = 0.0005


def choose(
    player: Player,
    position: Position,
    words: WordList,
    common: WordList,
    seed: int,
    control: Control | None = None,
) -> Action:
    """A legal action, chosen without a look at the opponent's rack.

    It depends only on the arguments, unless `control` stops a player who is looking ahead.
    """
    position, words = replace(position, opponent_rack=""), vocabulary(player, words, common)
    if player.looks_ahead and position.rack:
        if position.bag_size():
            return _simulated(position, words, seed, control or Control(threads=1))
        if not endgame.obstacle(position):
            return endgame.best_action(position, words, nodes=ENDGAME_NODES)
    rank: Rank = "equity" if player.by_equity else "score"
    move = best_move(position, words, rank, exchanges=True, longest_play=player.longest_play)
    return move.action if move else PASS


def vocabulary(player: Player, words: WordList, common: WordList) -> WordList:
    """Those of the game's words that the player knows."""
    return _shared(words, common) if player.common_words else words


@functools.lru_cache(maxsize=2)
def _shared(words: WordList, common: WordList) -> WordList:
    return WordList.from_words(set(common).intersection(words), common.name)


def _simulated(position: Position, words: WordList, seed: int, control: Control) -> Action:
    simulation = Simulation(position, words, _CANDIDATES, seed)
    while len(simulation.contenders) > 1:
        affordable = (ROLLOUTS - simulation.total) // len(simulation.contenders)
        simulation.roll(min(max(_FIRST_DEALS, simulation.deals // 2), affordable), control)
        if control.stopped or not affordable:
            break
        simulation.prune(_DOUBT, _MARGIN)
    return simulation.moves()[0].action
