import itertools
from dataclasses import replace

import pytest

from wordbot.engine.scrabble.explanation import explain
from wordbot.engine.scrabble.generator.worth import MIDGAME, NONE, UNIT_SCALE
from wordbot.engine.scrabble.leaves import leaves_of, nearest, win_model_of
from wordbot.engine.scrabble.match import sample_positions
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import BUILT_IN, TILES, built_in
from wordbot.engine.scrabble.search import solve


def opening(rack, name="scrabble"):
    return replace(Position.empty(built_in(name)), rack=rack)


def worths(position, words):
    return {move.leave: move.equity - move.score for move in solve(position, words, "equity")}


def plain_worth(position, leave):
    """The model as `worth.py` states it, term by term."""
    leaves = leaves_of(position.rules)
    tables = {name: leaves[name].astype(int) for name in leaves.dtype.names}
    tiles, size = [TILES.index(tile) for tile in leave], len(leave)
    plain = tables["balance"][size, sum(tile in "AEIOU" for tile in leave)]
    for count in 1, 2, 3:
        for group in itertools.combinations(tiles, count):
            key = (*group, NONE, NONE)
            plain += tables["terms"][key[:3]] + (
                size * tables["growth"][key[:2]] if count < 3 else 0
            )
    unseen = [TILES.index(tile) for tile in position.unseen()]
    stage = min(len(unseen), MIDGAME)
    worth = plain * tables["scale"][stage, size] / UNIT_SCALE + tables["timing"][stage, size]
    worth += tables["late"][stage, tiles].sum()
    affinity = tables["affinity"][[*tiles, NONE]][:, unseen].mean(1).sum()
    return (worth + min(position.bag_size(), 7 - size) * affinity) / 100


def test_leaves_follow_the_model(game, enable):
    for position in [position for position in game if position.can_exchange()][::3]:
        for leave, worth in worths(position, enable).items():
            expected = plain_worth(position, leave) - plain_worth(position, "")
            assert worth == pytest.approx(expected, abs=0.25)


@pytest.mark.parametrize("name", BUILT_IN)
def test_leaves_know_what_every_player_knows(name, enable):
    worth = worths(opening("?SQUVVE", name), enable)
    assert worth["?"] > worth["S"] > worth["V"] > worth["VV"]
    assert worth["S"] > worth[""] == 0 > worth["VV"]
    assert worth["QU"] > worth["Q"] + worth["U"]
    assert worths(opening("AEINRST", name), enable)["EINRST"] > worth["S"] + 10


def test_going_out_is_worth_twice_the_other_rack(game, enable):
    position = game[-1]
    assert worths(position, enable)[""] == 2 * position.rules.value(position.opponent_rack)


def test_last_turns_go_by_score(enable):
    position = sample_positions(built_in("crossplay"), enable, 1, seed=1)[-1]
    assert set(worths(position, enable).values()) == {0}
    assert "cost nothing" in explain(solve(position, enable, "equity"))


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_users_rules_take_after_the_nearest(name):
    rules = built_in(name)
    assert nearest(replace(rules, name="Mine", values=(2, *rules.values[1:]), rack_size=8)) == name


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_lead_counts_for_more_as_the_bag_empties(name):
    slopes = win_model_of(built_in(name))[:, 0]
    assert slopes[1] > slopes[40] > slopes[-1] > 0


def test_explanations(game, enable):
    def why(position):
        return explain(solve(position, enable, exchanges=True))

    assert why(opening("")) == ""
    assert why(opening("AABEGRR")) == "It scores the most, and uses the whole rack."
    assert why(opening("VVV")).startswith("No word can be played, so exchange and keep ")
    assert why(opening("IIIUUUN")).startswith("It gives up the 4 points of ")
    assert why(game[-1]).startswith("It goes out")
    for position in game[:-3]:
        moves = solve(position, enable, "equity")
        cost = moves.scores.max() - moves[0].score
        assert why(position).startswith(f"It scores {cost} less" if cost else "It scores the most")
