"""The generator and the checker agree with a brute force that shares no code with them."""

import itertools
import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from wordbot.engine.scrabble import checker
from wordbot.engine.scrabble.move import Play
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import BUILT_IN, built_in
from wordbot.engine.scrabble.search import solve
from wordbot.engine.words.word_list import WordList

LETTERS = "AEISTZ"
LETTER_BONUS = {"d": 2, "t": 3, "q": 4}
WORD_BONUS = {"D": 2, "T": 3, "Q": 4}


@pytest.fixture(scope="module")
def vocabulary(enable):
    return set(filter(re.compile(f"[{LETTERS}]{{2,7}}").fullmatch, enable))


def word_through(tiles, cell, step):
    while (cell[0] - step[0], cell[1] - step[1]) in tiles:
        cell = cell[0] - step[0], cell[1] - step[1]
    cells = []
    while cell in tiles:
        cells.append(cell)
        cell = cell[0] + step[0], cell[1] + step[1]
    return cells


def worth(rules, tiles, new, cells):
    total, factor = 0, 1
    for cell in cells:
        premium = rules.layout[cell[0] * rules.size + cell[1]] if cell in new else "."
        value = rules.values[ord(tiles[cell]) - ord("A")] if tiles[cell].isupper() else 0
        total, factor = (
            total + value * LETTER_BONUS.get(premium, 1),
            factor * WORD_BONUS.get(premium, 1),
        )
    return total * factor


def brute_force(position, vocabulary):
    """The score of each legal set of new tiles, from trying every word everywhere."""
    rules, size, rack = position.rules, position.rules.size, Counter(position.rack)
    board = {divmod(at, size): tile for at, tile in enumerate(position.board) if tile != "."}
    beside = {(r + dr, c + dc) for r, c in board for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    touching = beside - board.keys() or {(size // 2, size // 2)}
    found = {}
    for row, column, step, length in itertools.product(
        range(size), range(size), ((0, 1), (1, 0)), range(2, 8)
    ):
        cells = [(row + n * step[0], column + n * step[1]) for n in range(length)]
        if max(cells[-1]) >= size or touching.isdisjoint(cells):
            continue
        pattern = re.compile("".join(board.get(cell, ".").upper() for cell in cells))
        for word in filter(pattern.fullmatch, vocabulary):
            new = {
                cell: letter for cell, letter in zip(cells, word, strict=True) if cell not in board
            }
            tiles = board | new
            runs = [
                word_through(tiles, cells[0], step),
                *(word_through(tiles, cell, step[::-1]) for cell in new),
            ]
            runs = [run for run in runs if len(run) > 1]
            if any("".join(tiles[cell] for cell in run).upper() not in vocabulary for run in runs):
                continue
            for count in range(rack["?"] + 1):
                for blanks in itertools.combinations(new, count):
                    if Counter(new[cell] for cell in new if cell not in blanks) <= rack:
                        laid = new | {cell: new[cell].lower() for cell in blanks}
                        score = sum(worth(rules, board | laid, new, run) for run in runs)
                        key = frozenset((r * size + c, tile) for (r, c), tile in laid.items())
                        found[key] = score + rules.bingo * (len(new) == rules.rack_size)
    return found


@pytest.mark.parametrize("name", [*BUILT_IN, "random premiums"])
def test_generator_checker_and_brute_force_agree(name, vocabulary):
    chance, words = random.Random(name), WordList.from_words(vocabulary)
    rules = built_in(name if name in BUILT_IN else "wordfeud")
    if name not in BUILT_IN:
        rules = replace(rules, layout="".join(chance.choices(".dtqDTQ", k=len(rules.layout))))
    position, accepted = Position.empty(rules), 0
    for turn in range(5):
        rack = "".join(chance.choices("AEISTSTEZ", k=7 - turn % 2)) + "?" * (turn % 2)
        position = replace(position, rack=rack)
        expected = brute_force(position, vocabulary)
        moves = list(solve(position, words))
        scorings = [checker.check(position, move.action, vocabulary) for move in moves]
        assert [move.score for move in moves] == [scoring.score for scoring in scorings]
        generated = {frozenset(scoring.placed.items()): scoring.score for scoring in scorings}
        assert len(generated) == len(moves)
        if turn == 0 and name in BUILT_IN:  # a symmetric board's openings are listed across only
            across = {
                k: v for k, v in expected.items() if len({at // rules.size for at, _ in k}) == 1
            }
            assert generated == across
        else:
            assert generated == expected
        for near in chance.choices(moves, k=80):
            play = near.action
            row, column = play.row + chance.randint(-1, 1), play.column + chance.randint(-1, 1)
            play = Play(row, column, chance.random() < 0.5, play.word)
            try:
                scoring = checker.check(position, play, vocabulary)
            except checker.IllegalMoveError:
                continue
            accepted += 1
            assert expected[frozenset(scoring.placed.items())] == scoring.score
        position = replace(position, board=chance.choice(scorings[:20]).board)
    assert 0 < accepted < 5 * 80
