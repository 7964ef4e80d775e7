"""Positions for tests, made from moves."""

from dataclasses import replace

from wordbot.engine.scrabble import checker, notation
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import built_in


def after(*plays, rack="", rules=None):
    position = Position.empty(rules or built_in())
    for play in plays:
        board = checker.score(position, notation.parse(play, position.rules)).board
        position = replace(position, board=board)
    return replace(position, rack=rack)
