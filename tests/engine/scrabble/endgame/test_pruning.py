import random
from collections import Counter

import numpy as np

from tests.engine.scrabble.endgame.reference import random_endgame, small_list
from wordbot.engine.scrabble.endgame.pruning import playable
from wordbot.engine.scrabble.rules import Ending


def fits(word, lane, tiles):
    for start in range(1, len(lane) - len(word)):
        under = lane[start : start + len(word)]
        if lane[start - 1] == lane[start + len(word)] == ".":
            needed = Counter(new for new, old in zip(word, under, strict=True) if old == ".")
            agrees = all(old in (".", new) for new, old in zip(word, under, strict=True))
            if agrees and (needed - tiles).total() <= tiles["?"]:
                return True
    return False


def test_the_playable_words_are_those_that_fit_a_lane(enable):
    words, source = small_list(enable), random.Random(2)
    for _ in range(8):
        position = random_endgame(source, words, Ending.GOING_OUT, (3, 2))
        board, size = position.board.upper(), position.rules.size
        lanes = [board[at * size :][:size] for at in range(size)]
        lanes += [board[at::size] for at in range(size)]
        tiles = Counter(position.rack + position.opponent_rack)
        expected = [any(fits(word, f".{lane}.", tiles) for lane in lanes) for word in words]
        assert playable(position, words, np.zeros(1, np.uint8)).tolist() == expected
