from collections import Counter

import pytest

from tests.engine.letterpress import reference
from tests.engine.letterpress.test_search import position_of
from wordbot.engine.control import Control
from wordbot.engine.letterpress.lookahead import Lookahead
from wordbot.engine.letterpress.position import Position
from wordbot.engine.letterpress.proof import Prover
from wordbot.engine.letterpress.ranker import Ranker
from wordbot.engine.letterpress.ranking import NO_GRADE
from wordbot.engine.letterpress.search import solve
from wordbot.engine.letterpress.swindle import beats_greed
from wordbot.engine.letterpress.thinking import think

UNLIMITED = 10**9


def tiny_games(count):
    games = (reference.small_game(seed, kinds=26, count=7, neutral=(2, 3)) for seed in range(count))
    return [(position, words) for position, words in games if not position.is_over]


def test_an_unlimited_prover_equals_minimax():
    seen = Counter()
    for position, words in tiny_games(40):
        ranker = Ranker(position, words)
        prover = Prover(ranker, Control(), UNLIMITED, UNLIMITED)
        game = position.letters, position.owners, position.played, list(words)
        wins = [reference.wins_within(*game, turns) for turns in (1, 2, 3)]
        losses = [reference.loses_within(*game, turns) for turns in (1, 2)]
        assert [prover.wins(ranker.root, turns) for turns in (1, 2, 3)] == wins
        assert [prover.loses(ranker.root, turns) for turns in (1, 2)] == losses
        seen.update([("wins", sum(wins)), ("loses", sum(losses))])
    assert len(seen) == 7, "the games do not cover every length of win and loss"


def test_a_prover_without_effort_or_time_claims_nothing():
    stopped = Control()
    stopped.stop()
    lost = 0
    for position, words in tiny_games(60):
        ranker = Ranker(position, words)
        lost += Prover(ranker, Control(), UNLIMITED, 1).loses(ranker.root, 1)
        assert not Prover(ranker, Control(), 0, 1).loses(ranker.root, 1)
        assert not Prover(ranker, stopped, UNLIMITED, 1).loses(ranker.root, 1)
    assert lost


def test_whatever_think_calls_forced_is_forced():
    claims = Counter()
    for position, words in tiny_games(60):
        *_, last = think(position, words, Control(threads=1))
        assert last.settled
        assert sorted(m.owners for m in last.results) == sorted(
            m.owners for m in solve(position, words)
        )
        for move in last.results:
            after = position.letters, reference.flipped(move.owners), (*position.played, move.word)
            if move.depth > 1 and move.forced and abs(move.forced) <= 3:
                claims[move.forced] += 1
                if move.forced > 0:
                    assert reference.loses_within(*after, list(words), move.forced - 1)
                else:
                    assert reference.wins_within(*after, list(words), -move.forced)
    assert claims[2]
    assert claims[-2]


def test_a_lost_position_leads_with_a_move_that_beats_greed(enable):
    position = Position(
        "PSOIIDIXNRHLVNLOCDHEATHMS", "..RRRR..RR...RRRR.RRRR..R", ("DECHLORINATIONS",)
    )
    control = Control(threads=1)
    for thought in think(position, enable, control):
        if thought.results.swindles:
            control.stop()
    assert "can trap a greedy opponent" in thought.summary
    move = thought.results[0]
    after = Ranker(position.play(position.taps(move.word, move.captured)), enable)
    assert move.safe
    assert beats_greed(after, after.root, Control())


def test_a_time_limit_always_gives_the_whole_list(cases, enable):
    case, control = cases("letterpress-positions")[0], Control(seconds=60)
    control.stop()
    (thought,) = think(position_of(case), enable, control)
    assert len(thought.results) == case["boards"]


def test_bounds_do_not_change_the_score(cases, enable):
    ranker = Ranker(position_of(cases("letterpress-positions")[6]), enable)
    lookahead = Lookahead(ranker, Control())
    exact, _ = lookahead.search(ranker.root, 2, -NO_GRADE, NO_GRADE)
    assert lookahead.search(ranker.root, 2, exact - 50, exact + 50)[0] == exact
    assert lookahead.search(ranker.root, 2, exact + 1, exact + 50)[0] == exact + 1


@pytest.mark.parametrize("threads", [1, 2])
def test_a_win_in_two_leads_and_settles(cases, enable, threads):
    position = position_of(cases("letterpress-positions")[25])
    *_, last = think(position, enable, Control(threads=threads))
    best = last.results[0]
    assert (best.outcome, last.settled) == ("wins in 2", True)
    assert last.summary == f"{best.word} wins in 2, forced."
    assert not solve(position.play(position.taps(best.word, best.captured)), enable).safe.any()
    instant = solve(position, enable)[5]
    assert last.results[last.results.index_of(instant)].owners == instant.owners


def test_stopping_ends_it_unsettled_with_every_move(cases, enable):
    case, control = cases("letterpress-positions")[0], Control()
    for thought in think(position_of(case), enable, control):
        control.stop()
        last = thought
    assert not last.settled
    assert len(last.results) == case["boards"]
