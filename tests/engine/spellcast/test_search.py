import itertools
from random import Random

import pytest

from tests.engine.spellcast import reference
from wordbot.engine.control import Control
from wordbot.engine.errors import InputError
from wordbot.engine.spellcast import formats
from wordbot.engine.spellcast.move import play
from wordbot.engine.spellcast.planning import WORTHLESS, gem_worth
from wordbot.engine.spellcast.position import Position, Tile
from wordbot.engine.spellcast.search import solve
from wordbot.engine.words.word_list import WordList


def board(text):
    (position,) = formats.parse(text)
    return position


def random_tile(random, letters):
    return Tile(
        random.choice(letters) * (random.random() > 0.05),
        random.choice([1, 1, 1, 2, 3]),
        random.choice([1, 1, 1, 2, 3]),
        gem=random.random() < 0.4,
        frozen=random.random() < 0.08,
        override=random.choice([None] * 12 + [0, 5, 99]),
    )


def check_against_reference(position, words, swaps, min_length, worth):
    moves = solve(position, words, swaps, min_length, worth=worth)
    rows = [(m.word, round(m.value * 10), len(m.swaps), m.gems) for m in moves]
    assert rows == reference.solve(position, words, swaps, min_length, worth)
    for move in moves:
        assert len(set(move.path)) == len(move.word)
        assert all(itertools.starmap(reference.touching, itertools.pairwise(move.path)))
        assert all(position[square].usable for square in move.path)
        outcome = reference.outcome(position, move.word, move.path)
        assert outcome == (move.score, len(move.swaps), move.gems)
    for top in 1, 4:
        assert solve(position, words, swaps, min_length, top, worth=worth)[:] == moves[:top]


@pytest.mark.parametrize("swaps", range(4))
def test_known_boards(cases, enable, swaps):
    for number, case in enumerate(cases("spellcast-boards")):
        position, expected = board(case["board"]), case["swaps"][str(swaps)]
        best = solve(position, enable, swaps, top=60)
        # The cases break ties by the alphabet alone.
        by_score = sorted([[m.word, m.score] for m in best], key=lambda row: (-row[1], row[0]))
        assert by_score[:10] == expected["top"]
        if swaps < 3 or number % 6 == 0:
            moves = solve(position, enable, swaps)
            assert (len(moves), moves.scores.sum()) == (expected["words"], expected["score_sum"])
            assert moves[:60] == best[:]


@pytest.mark.parametrize("seed", range(48))
def test_small_boards_agree_with_brute_force(seed):
    random = Random(seed)
    letters = random.sample("AEINSTDKQZ", 4)
    height, width = random.choice([(3, 3), (2, 4), (4, 2), (1, 7), (7, 1), (2, 5)])
    tiles = tuple(random_tile(random, letters[:3]) for _ in range(height * width))
    position = Position(tiles, width, gems=random.randint(0, 10), round=random.randint(1, 5))
    spelled = ("".join(random.choices(letters, k=random.randint(2, 7))) for _ in range(30))
    worth = gem_worth(position) if seed % 3 == 0 else WORTHLESS
    words = WordList.from_words(spelled)
    check_against_reference(position, words, seed % 4, random.randint(2, 4), worth)


@pytest.mark.parametrize("width", [1, 2, 8, 32, 64])
@pytest.mark.parametrize("swaps", [0, 1])
def test_largest_boards_agree_with_brute_force(width, swaps):
    random = Random(width)
    tiles = (*[random_tile(random, "AEINSTDK") for _ in range(63)], Tile("Z", word_bonus=3))
    spelled = ["".join(random.choices("AEINSTDKZZ", k=random.randint(2, 4))) for _ in range(25)]
    words = WordList.from_words(spelled)
    check_against_reference(Position(tiles, width), words, swaps, 2, WORTHLESS)


def test_a_board_with_more_trails_than_the_walk_holds():
    words = WordList.from_words(["A" * 3, "A" * 6, "A" * 12])
    moves = solve(board("AAAAA\nAAAAA\nAAA/TLAA\nAAAAA\nAAAAA"), words)
    assert [(len(move.word), move.score) for move in moves] == [(12, 24), (6, 18), (3, 5)]


def test_edits_to_the_list_apply(enable):
    position = board("C A T\nZ Q X")
    edited = enable.edited(added=["ZAQ"], removed=["CAT"])
    for swaps in 0, 1:
        found = {move.word for move in solve(position, edited, swaps)}
        assert found == {move.word for move in solve(position, enable, swaps)} - {"CAT"} | {"ZAQ"}


@pytest.mark.parametrize("swaps", [0, 3])
def test_nothing_to_find(enable, swaps):
    assert not solve(Position(), enable, swaps)
    assert not solve(board("C A T"), WordList.from_words([]), swaps)


def test_a_stopped_search_returns(enable):
    control = Control()
    control.stop()
    assert not solve(board("C A T\nS E R"), enable, 3, control=control)


@pytest.mark.parametrize(
    ("position", "swaps"),
    [
        (Position(), 4),
        (Position(gems=11), 0),
        (Position((Tile("A"),) * 65, 5), 0),
        (Position((Tile("A"),) * 7, 5), 0),
        (Position((Tile("é"),), 1), 0),
        (Position((Tile("A", word_bonus=9),), 1), 0),
        (Position((Tile("A", 3, 3, override=99),) * 64, 8), 0),
    ],
)
def test_limits(enable, position, swaps):
    with pytest.raises(InputError):
        solve(position, enable, swaps)


def test_results_filter_and_find_a_move_again(enable):
    position = board("C A T\nS E R")
    moves = solve(position, enable)
    assert moves.containing("AT").tolist() == ["AT" in move.word for move in moves]
    assert moves.index_of(moves[7]) == 7
    assert solve(position, enable, top=3).index_of(moves[7]) is None


def test_playing_empties_the_path_and_counts_the_gems():
    position = board("C* A X*\nS E R*\ngems: 4\nround: 2")
    (move,) = solve(position, WordList.from_words(["CAT"]), 1)
    assert move.swaps == ((0, 2, "T"),)
    after = play(position, move)
    assert after == board(". . .\nS E R*\ngems: 3\nround: 3")
    assert after.problems() == ["3 tiles have no letter yet"]
    assert play(board("CAX\nSER\ngems: 9\nround: 5"), move) == board("...\nSER")
