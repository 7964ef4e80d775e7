import random
from dataclasses import replace

import numpy as np
import pytest

from wordbot.engine.errors import InputError
from wordbot.engine.scrabble import checker, formats, search
from wordbot.engine.scrabble.generator.board import STRIDE
from wordbot.engine.scrabble.generator.rack import RACK_CAPACITY
from wordbot.engine.scrabble.match import sample_positions
from wordbot.engine.scrabble.move import PASS, Exchange, Play
from wordbot.engine.scrabble.move_list import Rating
from wordbot.engine.scrabble.position import Position, sorted_tiles
from wordbot.engine.scrabble.rules import BUILT_IN, MAX_RACK, MAX_SIZE, TILES, built_in
from wordbot.engine.scrabble.search import best_move, solve
from wordbot.engine.words.word_list import WordList


def opening(rack, rules=None):
    return replace(Position.empty(rules or built_in()), rack=rack)


def first(moves):
    return moves[0] if moves else None


def odd_position(rng):
    """Any size, premiums and tile values, with scattered tiles that spell nothing."""
    size = rng.choice([5, 6, 11, MAX_SIZE])
    rules = replace(
        built_in(),
        size=size,
        layout="".join(rng.choices("....dtqDTQ", k=size * size)),
        values=(*rng.choices([0, 1, 1, 4, 50], k=26), 0),
        rack_size=rng.randint(2, MAX_RACK),
        bingo=rng.choice([0, 50, 500]),
    )
    crowding = rng.choice([0, 0.05, 0.3])
    tiles = [rng.choice("AEIOSTRNes") if rng.random() < crowding else "." for _ in rules.layout]
    rack = rng.choices("AEEISTRNQ?", k=rng.randint(0, rules.rack_size))
    return Position(rules, "".join(tiles), "".join(rack).replace("???", "S?"))


def test_the_kernels_have_room_for_the_largest_rules():
    assert MAX_RACK <= RACK_CAPACITY
    assert MAX_SIZE + 2 <= STRIDE


def test_every_case_is_exact(cases, enable):
    for case in cases("scrabble-positions"):
        (position,) = formats.parse(case["cgp"])
        moves = solve(position, enable)
        assert (len(moves), moves.scores.sum()) == (case["plays"], case["score_sum"])
        assert moves.scores[:10].tolist() == case["top_scores"]
        assert set(case["best"]) <= {
            m.play for m in moves[: (moves.scores == moves[0].score).sum()]
        }


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("rank", ["score", "equity"])
def test_the_best_move_heads_the_full_list(name, rank, enable):
    for position in sample_positions(built_in(name), enable, 3, seed=1):
        assert best_move(position, enable, rank) == first(solve(position, enable, rank))


def test_odd_rules_and_boards(enable):
    rng = random.Random(1)
    for _ in range(120):
        position, rank = odd_position(rng), rng.choice(["score", "equity"])
        moves = solve(position, enable, rank)
        assert best_move(position, enable, rank) == first(moves)
        assert len(np.unique(moves.plays)) == len(moves)
        for move in rng.sample(moves, min(8, len(moves))):
            if isinstance(move.action, Play):
                scoring = checker.check(position, move.action, enable)
                assert (scoring.play, scoring.score) == (move.action, move.score)
                assert sorted_tiles(scoring.tiles + move.leave) == sorted_tiles(position.rack)


@pytest.mark.parametrize("rack", ["QZ?", "EES??", "AV???", "X????", "?????"])
def test_the_best_move_with_many_blanks(rack, game, enable):
    position = replace(game[9], rack=rack)
    for rank in "score", "equity":
        assert best_move(position, enable, rank) == solve(position, enable, rank)[0]


def test_seven_blanks_outgrow_the_usual_arrays(enable):
    placements = sum(length for length in enable.lengths.tolist() if length <= 7)
    assert len(solve(opening("???????"), enable)) == placements


def test_too_many_plays_are_refused(enable, monkeypatch):
    monkeypatch.setattr(search, "MAX_MOVES", 1000)
    with pytest.raises(InputError, match="more than 1,000 plays"):
        solve(opening("???????"), enable)


@pytest.mark.parametrize("rack", ["AEINRST", "??????"])
def test_the_longest_play_limits_the_best_move(rack, enable):
    moves = solve(opening(rack), enable)
    best = best_move(opening(rack), enable, "score", longest_play=3)
    assert best.score == moves.scores[moves.tiles_used <= 3].max()
    assert len(best.action.word) <= 3


def test_a_lopsided_board_opens_down_too():
    words, rules = WordList.from_words(["AT"]), built_in()
    lopsided = replace(rules, layout=rules.layout.replace("d", "t", 1))
    assert {m.play for m in solve(opening("AT"), words)} == {"8G AT", "8H AT"}
    assert len(solve(opening("AT", lopsided), words)) == 4


def test_edits_to_the_list_apply(enable):
    edited = enable.edited(added=["QZX"], removed=["AT"])
    assert best_move(opening("QZX"), edited, "score").action.word == "QZX"
    assert {move.action.word for move in solve(opening("AT"), edited)} == {"TA"}
    assert best_move(opening("AT"), edited, "score").action.word == "TA"


def test_nothing_to_play(enable):
    empty = WordList.from_words([])
    assert not solve(opening("AT"), empty)
    assert best_move(opening("AT"), empty, "score") is None
    assert not solve(opening(""), enable, "equity")


def test_each_exchange_is_listed_once_or_else_the_pass(game, enable):
    def others(position):
        return [
            m.action for m in solve(position, enable, "equity") if not isinstance(m.action, Play)
        ]

    assert sorted(others(opening("VVW")), key=str) == [
        Exchange(tiles) for tiles in ("V", "VV", "VVW", "VW", "W")
    ]
    assert others(game[-1]) == [PASS]


@pytest.mark.parametrize(
    "change",
    [{"rack": "A" * 9}, {"rack": "é"}, {"rack": "a"}, {"board": "."}, {"board": "1" * 225}],
)
def test_a_malformed_position_is_refused(change, enable):
    with pytest.raises(InputError):
        solve(replace(opening("AT"), **change), enable)


def test_columns_agree_with_the_moves(game, enable):
    moves = solve(replace(game[8], rack="AERT?"), enable, "equity")
    objects = moves[:]
    words = [getattr(move.action, "word", "").upper() for move in objects]
    assert moves.equities.tolist() == sorted([move.equity for move in objects], reverse=True)
    assert moves.tiles_used.tolist() == [5 - len(move.leave) for move in objects]
    assert moves.lengths.tolist() == list(map(len, words))
    assert moves.containing("ER").tolist() == ["ER" in word for word in words]
    assert not moves.containing("8D").any()
    assert [words[i] for i in np.argsort(moves.word_keys)] == sorted(words)
    leaves = [move.leave for move in objects]
    assert [leaves[i] for i in np.argsort(moves.leave_keys)] == sorted(leaves)
    assert moves.texts() == ([move.play for move in objects], leaves)
    assert all(moves.index_of(objects[i]) == i for i in range(0, len(moves), 37))
    assert moves.find(Play(0, 0, True, TILES[:20])) is None


def test_rated_moves_come_first(game, enable):
    moves = solve(game[3], enable)
    rated = moves.rated([2], [Rating(win_chance=0.5, spread=3.0)])
    assert rated[:4] == [replace(moves[2], win_chance=0.5, spread=3.0), *moves[:2], moves[3]]
    assert rated.index_of(moves[2]) == 0
    np.testing.assert_array_equal(rated.win_chances[:2], [0.5, np.nan])


def test_any_action_has_the_equity_that_the_list_gives_it(game, enable):
    for position in replace(game[8], rack="EER?T"), game[-1]:
        for move in solve(position, enable, "equity")[::7]:
            assert search.equity(position, move.action, move.score) == move.equity
    with pytest.raises(InputError, match="not on the rack"):
        search.equity(opening("AT"), Exchange("AA"), 0)
