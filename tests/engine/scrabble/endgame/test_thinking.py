import random
from dataclasses import replace

import pytest

from tests.engine.scrabble.endgame.reference import Minimax, random_endgame, small_list, turn
from wordbot.engine.control import Control
from wordbot.engine.errors import InputError
from wordbot.engine.scrabble import checker, endgame, formats
from wordbot.engine.scrabble.endgame import team, thinking
from wordbot.engine.scrabble.move import PASS
from wordbot.engine.scrabble.rules import Ending
from wordbot.engine.words.word_list import WordList


@pytest.fixture(scope="module")
def few_words(enable):
    return small_list(enable)


@pytest.fixture(scope="module")
def hard(cases):
    return [(formats.parse(case["cgp"])[0], case) for case in cases("scrabble-endgames-hard")]


def last_thought(position, words, control=None):
    *_, last = endgame.think(position, words, control or Control(threads=1))
    return last


def proof(position, words, threads=1):
    thoughts = endgame.think(position, words, Control(threads=threads))
    return next(thought.results for thought in thoughts if thought.results.proven)


def gain_of(line, position, words):
    """What a line gains. It must be legal, and end the game."""
    total, sign, actions = 0, 1, [*line, *[PASS] * 4 * (line[-2:] == (PASS, PASS))]
    for at, action in enumerate(actions):
        score = 0 if action == PASS else checker.check(position, action, words).score
        gain, position = turn(position, action, score)
        total, sign = total + sign * gain, -sign
        if position is None:
            assert at >= len(line) - 1
            return total
    raise AssertionError("the game goes on")


@pytest.mark.parametrize("ending", Ending)
def test_small_endgames_agree_with_minimax(few_words, ending):
    source = random.Random(1)
    for _ in range(40):
        sizes = source.choice([(1, 1), (2, 1), (1, 3), (2, 2), (3, 1), (3, 2)])
        position = random_endgame(source, few_words, ending, sizes)
        values = Minimax(few_words).values(position)
        results = last_thought(replace(position, opponent_rack=""), few_words).results
        leading = sorted(values.values(), reverse=True)[: thinking.LEADING]
        assert results.proven
        assert results.spread == leading[0] == results.margin - 10
        assert [move.spread for move in results[: len(leading)]] == leading
        assert {move.action for move in results} == values.keys()
        for index, move in enumerate(results[: len(leading)]):
            assert results.is_exact(index)
            assert results.line(index)[0] == move.action
            assert values[move.action] == move.spread
            assert gain_of(results.line(index), position, few_words) == move.spread


def test_known_endgames_are_proven(enable, cases):
    for case in cases("scrabble-endgames"):
        position = formats.parse(case["cgp"])[0]
        results = proof(position, enable)
        assert results.spread == case["spread_gain"] == gain_of(results.line(0), position, enable)
        assert results[0].play in case["all_best"]


@pytest.mark.parametrize(
    ("threads", "limits"),
    [(1, {}), (3, {}), (1, {"PRUNE_AFTER": 0}), (2, {"USUAL_PLAYS": 512})],
    ids=["alone", "threads", "pruned", "cramped"],
)
def test_a_hard_endgame_is_proven(enable, hard, monkeypatch, threads, limits):
    for name, limit in limits.items():
        monkeypatch.setattr(team, name, limit)
    position, case = hard[4]
    results = proof(position, enable, threads)
    assert results.spread == case["spread_gain"] == gain_of(results.line(0), position, enable)
    assert results[0].play in case["all_best"]


def test_too_many_plays_are_refused(enable, hard, monkeypatch):
    monkeypatch.setattr(team, "USUAL_PLAYS", 512)
    monkeypatch.setattr(team, "MOST_PLAYS", 512)
    with pytest.raises(InputError, match="too many plays"):
        last_thought(hard[1][0], enable)


def test_a_stopped_search_gives_a_whole_line_and_claims_no_proof(enable, hard):
    control, position = Control(), hard[-1][0]
    control.stop()
    (thought,) = endgame.think(position, enable, control)
    assert not any([thought.settled, thought.results.proven, thought.results.is_exact(0)])
    assert "not proven" in thought.summary
    gain_of(thought.results.line(0), position, enable)
    assert thought.results[1].spread is None
    assert thought.results.line(1) == (thought.results[1].action,)


def test_a_search_with_no_time_limit_gives_up_in_the_end(enable, hard, monkeypatch):
    monkeypatch.setattr(thinking, "MOST_NODES", 3_000)
    thought = last_thought(hard[-1][0], enable)
    assert thought.settled
    assert not thought.results.proven


def test_the_summary_gives_the_move_and_the_margin(enable, cases):
    position = formats.parse(cases("scrabble-endgames")[0]["cgp"])[0]
    for scores, outcome in ((10, 0), "wins by 27"), ((0, 17), "ties"), ((0, 20), "loses by 3"):
        thought = last_thought(replace(position, scores=scores), enable)
        assert (thought.summary, thought.settled) == (f"12M QAT {outcome}, proven", True)


def test_with_no_words_both_pass(cases):
    position = formats.parse(cases("scrabble-endgames")[0]["cgp"])[0]
    results = last_thought(position, WordList.from_words([])).results
    assert (results.line(0), results.spread, len(results)) == ((PASS, PASS), 2 - 11, 1)


def test_a_node_budget_gives_one_move_and_enough_gives_the_best(enable, hard):
    position, case = hard[0]
    assert len({endgame.best_action(position, enable, 3_000) for _ in range(3)}) == 1
    assert str(endgame.best_action(position, enable, 1_000_000)) in case["all_best"]
