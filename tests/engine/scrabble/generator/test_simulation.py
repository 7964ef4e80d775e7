from dataclasses import replace

import numpy as np
import pytest

from wordbot.engine.control import Control
from wordbot.engine.errors import InputError
from wordbot.engine.scrabble import thinking
from wordbot.engine.scrabble.generator.encoding import new_record
from wordbot.engine.scrabble.generator.worth import LEAVES
from wordbot.engine.scrabble.search import solve
from wordbot.engine.scrabble.simulation import Rollouts, Simulation


@pytest.fixture(autouse=True)
def short_thoughts(monkeypatch):
    monkeypatch.setattr(thinking, "LEAST_DEALS", 64)
    monkeypatch.setattr(thinking, "MOST_DEALS", 128)


def test_threads_and_batches_do_not_change_the_result(game, enable):
    one, other = (Simulation(game[6], enable, candidates=4) for _ in range(2))
    one.roll(30)
    other.roll(7, Control(threads=3))
    other.roll(23, Control(threads=2))
    assert one.moves()[:6] == other.moves()[:6]


def test_a_known_rack_fixes_the_reply(game, enable):
    """With the reply as the only ply, nothing is left to chance."""
    moves, no_leaves = solve(game[4], enable, "equity"), new_record(LEAVES)
    gain = moves[0].score - solve(game[5], enable)[0].score

    def spreads(position):
        rollouts = Rollouts(position, enable, 1, no_leaves)
        return set(rollouts.outcomes(moves.plays[0], range(9), Control(), plies=1)["spread"])

    assert spreads(game[4]) == {gain}
    assert len(spreads(replace(game[4], opponent_rack=""))) > 1


def test_rollouts_that_empty_the_bag_reach_the_end(game, enable):
    position = replace([p for p in game if p.bag_size()][-1], opponent_rack="")
    moves = solve(position, enable)
    play = moves.plays[moves.tiles_used.argmax()]
    outcomes = Rollouts(position, enable, seed=1).outcomes(play, range(20), Control())
    margins = position.scores[0] - position.scores[1] + outcomes["spread"]
    assert outcomes["win"].tolist() == ((np.sign(margins) + 1) / 2).tolist()


def test_thinking_settles_on_a_full_ranked_list(game, enable):
    position = replace(game[8], opponent_rack="")
    *earlier, last = thinking.think(position, enable, Control())
    moves, rated = last.results, thinking.CANDIDATES
    assert (last.settled, last.progress) == (True, 1)
    assert not any(thought.settled for thought in earlier)
    assert len(moves) == len(solve(position, enable, "equity"))
    assert np.isnan(moves.win_chances).tolist() == [i >= rated for i in range(len(moves))]
    assert moves[0].win_chance >= moves.win_chances[:rated].max() - 0.005
    assert all(0 < move.win_error < 0.2 and move.spread_error > 0 for move in moves[:rated])
    assert last.summary.startswith(moves[0].play)


def test_rollouts_go_to_the_contenders(game, enable):
    simulation = Simulation(replace(game[0], rack="AABEGRR", opponent_rack=""), enable, 12)
    simulation.roll(40)
    simulation.prune(doubt=3, margin=0)
    contenders = len(simulation.contenders)
    simulation.roll(10)
    assert contenders <= 7  # the bingos
    assert simulation.total == 12 * 40 + contenders * 10


def test_a_bigger_lead_wins_more_often(game, enable):
    def chance(lead):
        simulation = Simulation(replace(game[8], scores=(300 + lead, 300)), enable, candidates=1)
        simulation.roll(20)
        return simulation.moves()[0].win_chance

    assert chance(-300) < 0.05 < chance(0) < 0.95 < chance(999_999_999) <= 1


def test_a_stopped_search_still_gives_the_moves(game, enable):
    control = Control()
    control.stop()
    (thought,) = thinking.think(game[2], enable, control)
    assert not thought.settled
    assert thought.results[:3] == solve(game[2], enable, "equity")[:3]


@pytest.mark.parametrize(
    "change",
    [{"rack": "?????"}, {"rack": "Q"}, {"opponent_rack": "ZZZZZZZ"}, {"scoreless_turns": 999}],
)
def test_impossible_positions_are_simulated_too(change, game, enable):
    simulation = Simulation(replace(game[10], **change), enable, candidates=2)
    simulation.roll(3)
    assert 0 <= simulation.moves()[0].win_chance <= 1


def test_an_empty_bag_goes_to_the_endgame_solver(game, enable):
    *_, last = thinking.think(game[-1], enable, Control())
    assert last.results.proven


def test_an_empty_rack_is_an_obstacle(game, enable):
    with pytest.raises(InputError, match="no tiles on the rack"):
        next(thinking.think(replace(game[2], rack=""), enable, Control()))
