from collections import Counter
from dataclasses import replace

import pytest

from tests.engine.scrabble.boards import after
from wordbot.engine.scrabble import checker, formats, gcg, notation
from wordbot.engine.scrabble.game import Deal, Game
from wordbot.engine.scrabble.move import PASS, Exchange
from wordbot.engine.scrabble.position import rack_tiles
from wordbot.engine.scrabble.rules import BUILT_IN, TILES, Ending, built_in
from wordbot.engine.scrabble.search import solve
from wordbot.engine.scrabble.sheet import EndRack, Setup

RULES = built_in()


def play(game, text, player=None):
    return game.played(notation.parse(text, game.rules), player)


def played_out(rules, words, seed):
    game = Game.against_bot(rules, Deal(seed, "club"))
    while not game.standing().over:
        moves = solve(game.position_of(game.standing().to_move), words)
        game = game.played(moves[0].action if moves else PASS)
    return game


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_dealt_game_uses_every_tile_once_and_ends_by_its_rules(name, enable):
    rules = built_in(name)
    game = played_out(rules, enable, seed=1)
    tiles = rack_tiles(game.standing().board.replace(".", "")) + "".join(game.racks)
    assert Counter(tiles) == dict(zip(TILES, rules.counts, strict=True))
    assert game.standing().scores == tuple(
        sum(entry.score for entry in game.entries if entry.player == player) for player in (0, 1)
    )
    last = game.entries[-1]
    if rules.ending is Ending.LAST_TURNS:
        bags = [game.standing(step).bag_size(rules) for step in range(len(game.entries))]
        assert (bags.count(0), last.is_turn) == (2, True)
    else:
        left = game.racks[1 - last.player]
        assert (last.event, last.score) == (EndRack(left), 2 * rules.value(left))
    assert gcg.parse(gcg.write(game)) == game


def test_the_seed_fixes_the_draws_even_after_a_save_or_a_take_back(enable):
    game = played_out(RULES, enable, seed=2)
    assert game.entries != played_out(RULES, enable, seed=3).entries
    resumed = gcg.parse(gcg.write(game.until(7)))
    for entry in game.entries[7:-1]:
        resumed = resumed.played(entry.event)
    assert resumed == game


def test_an_exchange_draws_before_its_tiles_go_back():
    rules = replace(RULES, counts=(1,) * 21 + (0,) * 6)
    game = Game.against_bot(rules, Deal(1, "club"))
    exchanged = game.played(Exchange(game.racks[0]))
    assert (exchanged.racks[0], exchanged.bag()) == (game.bag(), game.racks[0])
    checker.check_bag(game.position())
    with pytest.raises(checker.IllegalMoveError, match="needs 7 tiles in the bag, and it has 5"):
        checker.check_bag(play(game, f"8H {game.racks[0][:2]}").position())


def test_six_scoreless_turns_cost_each_side_its_rack():
    game = Game.against_bot(RULES, Deal(1, "club"))
    for _ in range(6):
        assert not game.standing().over
        game = game.played(PASS)
    assert game.standing().over
    assert game.standing().scores == tuple(-RULES.value(rack) for rack in game.racks)


def test_going_out_is_seen_though_the_other_rack_was_never_typed(cases):
    position = replace(formats.parse(cases("scrabble-endgames")[0]["cgp"])[0], opponent_rack="")
    game = Game.from_position(position)
    assert (position.rack, position.unseen()) == ("QT", "II")
    finished = play(game, "12M QAT")
    assert (finished.entries[-1].event, finished.entries[-1].score) == (EndRack("II"), 4)
    assert not play(game, "12N AT").standing().over
    beaten = play(play(game, "pass"), "12M IAI")
    assert (beaten.entries[-1].player, beaten.entries[-1].event) == (1, EndRack("QT"))


def test_the_seat_keeps_its_leave_and_the_sheet_keeps_a_run_of_edits_as_one():
    game = play(Game.from_position(after(rack="ACEEGOP")), "8D PEACE")
    assert (game.position().rack, game.position().scores) == ("GO", (24, 0))
    for text in "D8 PI", "D8 PIT":
        game = game.edited(replace(game.position(), board=after("8D PEACE", text).board))
    assert [entry.event for entry in game.entries[1:]] == [Setup()]
    assert game.position(0) == after(rack="ACEEGOP")
    assert gcg.parse(gcg.write(game)) == game
    assert len(game.edited(replace(game.position(), board=after("8D PEACE").board)).entries) == 1
