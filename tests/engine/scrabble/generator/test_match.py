import itertools
import json
import random
from dataclasses import replace

import pytest

from wordbot.engine.control import Control
from wordbot.engine.scrabble import checker, players
from wordbot.engine.scrabble.levels import LEVELS, PLAYERS
from wordbot.engine.scrabble.match import Tally, play_match, sample_positions
from wordbot.engine.scrabble.move import PASS, Play
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import BUILT_IN, MAX_SCORELESS_TURNS, Ending, built_in
from wordbot.engine.scrabble.search import solve
from wordbot.engine.words.word_list import WordList


@pytest.fixture
def match(enable, common):
    def play(first, second, games, rules=None, threads=1, words=enable):
        pair, control = [PLAYERS[first], PLAYERS[second]], Control(threads=threads)
        *_, tally = play_match(pair, rules or built_in(), words, common, games, 1, control)
        return tally

    return play


@pytest.fixture
def hasty_champion(monkeypatch):
    monkeypatch.setattr(players, "ROLLOUTS", 60)
    monkeypatch.setattr(players, "ENDGAME_NODES", 500)


@pytest.mark.parametrize("threads", [1, 3])
def test_the_self_play_signature(match, threads):
    """Only new leave values or new rules may change this."""
    assert match("equity", "score", 100, threads=threads) == Tally(100, (65, 35), (42777, 39261))


@pytest.mark.parametrize("name", BUILT_IN)
def test_compiled_games_follow_the_rules(name, match, enable):
    rules = built_in(name)
    positions = sample_positions(rules, enable, 1, seed=1)
    for position, following in itertools.pairwise(positions):
        move = solve(position, enable, "equity")[0]
        if isinstance(move.action, Play):
            assert checker.check(position, move.action, enable).board == following.board
        assert following.scores == (position.scores[1], position.scores[0] + move.score)
        assert following.rack == position.opponent_rack
        assert not checker.without(move.leave, following.opponent_rack)
        assert not checker.without(following.opponent_rack, following.unseen())
    last, move = positions[-1], solve(positions[-1], enable, "equity")[0]
    if rules.ending is Ending.LAST_TURNS:
        assert [p.last_turn for p in positions if not p.bag_size()] == [False, True]
        bonus = 0
    else:
        assert not move.leave
        bonus = 2 * rules.value(last.opponent_rack)
    final = last.scores[0] + move.score + bonus, last.scores[1]
    assert match("equity", "equity", 1, rules).points == final[:: 1 if len(positions) % 2 else -1]


def test_scoreless_turns_end_a_game_and_cost_each_rack(match):
    nothing = WordList.from_words([])
    assert len(sample_positions(built_in(), nothing, 1, seed=1)) == MAX_SCORELESS_TURNS
    assert max(match("score", "score", 1, words=nothing).points) < 0


def test_each_deal_is_played_from_both_sides(match):
    tally = match("equity", "equity", 6)
    assert tally.points[0] == tally.points[1]


def test_the_levels_rise(match):
    means = [match(level.name, "equity", 100).mean_scores[0] for level in LEVELS[:-1]]
    assert means == sorted(means)


@pytest.mark.usefixtures("hasty_champion")
def test_the_champion_plays_the_same_on_any_threads(match):
    assert match("champion", "casual", 2) == match("champion", "casual", 2, threads=2)


@pytest.mark.usefixtures("hasty_champion")
@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_levels_choose_legal_moves_from_the_words_they_know(level, game, enable, common):
    words = enable.edited(removed=random.Random(1).sample(list(common), 200))
    for position in game[::2]:
        action = players.choose(level, position, words, common, seed=1)
        assert solve(position, words, exchanges=True).find(action) is not None
        if isinstance(action, Play) and level.common_words:
            assert len(checker.check(position, action, common).placed) <= level.longest_play
    assert players.choose(level, Position.empty(built_in()), words, common, seed=1) == PASS


@pytest.mark.usefixtures("hasty_champion")
def test_the_champion_does_not_peek(game, enable, common):
    for position in game[2:12]:
        views = [replace(position, opponent_rack=rack) for rack in ("", position.opponent_rack)]
        assert len({players.choose(LEVELS[-1], view, enable, common, 1) for view in views}) == 1


def test_the_command(wordbot, match):
    arguments = "match", "scrabble", "Equity", "score", "--games", 30, "--words", "enable"
    status, output, _ = wordbot(*arguments, "--json")
    tally, line = match("equity", "score", 30), json.loads(output)
    assert status == 0
    assert line.pop("mean_scores") == pytest.approx(tally.mean_scores, abs=0.01)
    assert line == {"games": 30, "wins": list(tally.wins), "ties": tally.ties}
    assert wordbot(*arguments)[1].splitlines()[1].split()[:2] == ["equity", str(tally.wins[0])]


@pytest.mark.parametrize("arguments", ["scrabble equity nobody", "scrabble score score --games 0"])
def test_the_command_refuses_bad_input_in_one_line(wordbot, arguments):
    status, output, errors = wordbot("match", *arguments.split())
    assert (status, output, errors.count("\n")) == (2, "", 1)
