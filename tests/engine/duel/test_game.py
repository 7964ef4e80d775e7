from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from wordbot.engine.duel.deal import deal, refill
from wordbot.engine.duel.enemies import LADDER
from wordbot.engine.duel.formats import parse_letters
from wordbot.engine.duel.game import Game, objection
from wordbot.engine.duel.rules import Kind
from wordbot.engine.errors import InputError


def strike(game, tiles="CAT"):
    """The side to move plays CAT, for 7, from these tiles."""
    position = parse_letters(tiles + "EEEEIOLNRSTDB")
    return replace(game, position=position).play(position.spell("CAT"))


def hurt(game, side, health):
    return replace(game, **{side: replace(getattr(game, side), health=health)})


def test_a_strike_hurts_replaces_its_tiles_and_ends_the_turn():
    game = strike(Game.new(1))
    assert game.foe.health == game.foe.most - 7
    assert not game.hero_to_move
    assert "".join(tile.letter for tile in game.position.tiles[3:]) == "EEEEIOLNRSTDB"
    assert game.position.letters[:3] != "CAT"
    assert strike(game).hero.health == game.hero.most - 7


def test_a_shuffle_ends_the_turn_and_logs_the_missed_word():
    game = Game.new(1)
    after = game.play(None, best=parse_letters("CAT").spell("CAT"))
    assert after.position != game.position
    assert (after.hero_to_move, after.foe) == (False, game.foe)
    assert (after.log[0].word, after.log[0].missed, after.log[0].missed_damage) == ("", "CAT", 7)


def test_healing_stops_at_full_health():
    assert strike(hurt(Game.new(1), "hero", 20), "C/HEALA/HEALT").hero.health == 40
    game = strike(hurt(Game.new(1), "hero", LADDER[0].hero_health - 3), "C/HEALAT")
    assert (game.hero.health, game.log[0].healed) == (game.hero.most, 3)


def test_freezing_costs_one_turn():
    game = strike(Game.new(1), "C/FREEZEAT")
    assert game.hero_to_move
    assert game.foe.frozen
    game = strike(game)
    assert not game.hero_to_move
    assert not game.foe.frozen


def test_poison_lasts_three_turns_and_can_kill():
    game = poisoned = strike(Game.new(1), "C/POISONAT")
    for _ in range(9):
        game = game.play(None)
    assert game.foe.health == game.foe.most - 7 - 3 * 4
    assert hurt(poisoned, "foe", 4).play(None).won


def test_the_ladder():
    game = Game.new(1)
    lost = strike(hurt(game, "hero", 1).play(None))
    assert (lost.over, lost.won, lost.next_fight().level) == (True, False, 0)
    with pytest.raises(InputError):
        lost.play(None)
    for level in range(len(LADDER)):
        assert (game.level, game.hero.health) == (level, LADDER[level].hero_health)
        won = strike(hurt(game, "foe", 1))
        assert won.champion == (level == len(LADDER) - 1)
        game = won.next_fight()


def test_a_seed_gives_one_game():
    assert Game.new(5).play(None).play(None) == Game.new(5).play(None).play(None)
    assert Game.new(5).position != Game.new(6).position


def test_objections(enable):
    position = parse_letters("CAT")
    verdicts = [objection(position.spell(word), enable) for word in ("AT", "TCA", "CAT")]
    assert verdicts == ["needs 3 letters", "not in your word list", ""]


def test_tiles_stay_playable_and_every_kind_turns_up():
    random, kinds = Random(1), set()
    position = deal(random)
    for _ in range(300):
        usable = [at for at, tile in enumerate(position.tiles) if tile.usable]
        position = refill(position, random.sample(usable, 5), random)
        copies = Counter(tile.letter for tile in position.tiles)
        assert 5 <= sum(copies[vowel] for vowel in "AEIOU") <= 7
        assert max(copies.values()) <= 3
        kinds |= {tile.kind for tile in position.tiles}
    assert kinds == set(Kind)
