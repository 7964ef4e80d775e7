"""Runs every Scrabble kernel once, so that it is compiled and cached before a user waits for it."""

from dataclasses import replace

from wordbot.engine.control import Control
from wordbot.engine.scrabble.levels import PLAYERS
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import built_in
from wordbot.engine.scrabble.search import best_move, solve
from wordbot.engine.words.word_list import WordList


def instant(words: WordList) -> None:
    moves = solve(_opening(), words)
    moves.containing("A")
    moves.word_keys.any()


def deep(words: WordList) -> None:
    from wordbot.engine.scrabble import endgame, match, simulation

    best_move(_opening(), words)
    simulation.Simulation(_opening(), words, candidates=1).roll(1)
    list(
        match.play_match([PLAYERS["equity"]] * 2, built_in(), words, words, 1, 0, Control(None, 1))
    )
    endgame.warm_up(words)


def _opening() -> Position:
    return replace(Position.empty(built_in()), rack="AT")
