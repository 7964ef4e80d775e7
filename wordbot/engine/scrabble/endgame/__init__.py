"""Solves a game exactly once the bag is empty, when both racks are known."""

from wordbot.engine.scrabble.endgame.racks import obstacle
from wordbot.engine.scrabble.endgame.results import EndgameResults
from wordbot.engine.scrabble.endgame.thinking import best_action, think, warm_up

__all__ = ["EndgameResults", "best_action", "obstacle", "think", "warm_up"]
