"""Plain minimax over the full rules, and small random endgames for it to solve."""

import functools
import re
from dataclasses import replace

from wordbot.engine.scrabble import checker
from wordbot.engine.scrabble.move import PASS
from wordbot.engine.scrabble.position import Position, rack_tiles, sorted_tiles
from wordbot.engine.scrabble.rules import MAX_SCORELESS_TURNS, TILES, Ending, Rules
from wordbot.engine.scrabble.search import solve
from wordbot.engine.words.word_list import WordList

LETTERS = "AEINQSTVZ"


def small_list(words):
    return WordList.from_words(filter(re.compile(f"[{LETTERS}]{{2,6}}").fullmatch, words))


def turn(position, action, score):
    """What an action gains at once, and the opponent's position, or None if the game is over."""
    rules, board, rack = position.rules, position.board, position.rack
    if action != PASS:
        scoring = checker.score(position, action)
        board, rack = scoring.board, checker.without(rack, scoring.tiles)
    scoreless = 0 if score else position.scoreless_turns + 1
    last_turns = rules.ending is Ending.LAST_TURNS
    if not last_turns and not rack:
        return score + 2 * rules.value(position.opponent_rack), None
    if scoreless >= MAX_SCORELESS_TURNS or position.last_turn:
        racks = 0 if last_turns else rules.value(position.opponent_rack) - rules.value(rack)
        return score + racks, None
    return score, Position(
        rules, board, position.opponent_rack, rack, (0, 0), scoreless, last_turns
    )


class Minimax:
    def __init__(self, words):
        self.words = words
        self.values = functools.cache(self._values)
        self._moves = functools.cache(lambda p: [(m.action, m.score) for m in solve(p, words)])

    def _values(self, position):
        """The exact gain of every action."""
        values = {}
        for action, score in [*self._moves(replace(position, scoreless_turns=0)), (PASS, 0)]:
            gain, after = turn(position, action, score)
            values[action] = gain - (max(self.values(after).values()) if after else 0)
        return values


def random_endgame(random, words, ending, sizes):
    """A small board, with odd premiums and values, and racks of these sizes."""
    size = random.choice([5, 6])
    layout = "".join(random.choices(".dtDT", [9, 2, 1, 1, 1], k=size * size))
    values = (*random.choices([0, 1, 1, 2, 4, 10], k=len(TILES) - 1), 0)
    rules = Rules("Small", size, layout, values, (9,) * len(TILES), max(2, *sizes), 20, ending)
    position = Position.empty(rules)

    def draw(count):
        return sorted_tiles(
            "".join(random.choices(LETTERS + "?", [4, 4, 3, 3, 1, 2, 3, 1, 1, 1], k=count))
        )

    for _ in range(random.choice([0, 2, 4, 6, 8])):
        if moves := solve(replace(position, rack=draw(rules.rack_size)), words):
            position = replace(
                position, board=checker.score(position, random.choice(moves).action).board
            )
    racks = draw(sizes[0]), draw(sizes[1])
    tiles = rack_tiles(position.board) + "".join(racks)
    rules = replace(rules, counts=tuple(map(tiles.count, TILES)))
    last_turn = ending is Ending.LAST_TURNS and random.random() < 0.3
    scoreless = random.choice([0, 0, 0, 1, 3, 4, 5])
    return Position(rules, position.board, *racks, (30, 20), scoreless, last_turn)
