import statistics
from collections import Counter
from dataclasses import replace
from random import Random

from wordbot.engine.bundled import DATA
from wordbot.engine.duel.deal import deal, refill
from wordbot.engine.duel.enemies import LADDER
from wordbot.engine.duel.formats import parse_letters
from wordbot.engine.duel.tactics import choose
from wordbot.engine.words.offensive import offensive_words
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists

KNOWN = WordList.from_words(["ACT", "CAT", "CATS", "CRATES"])
TILES = parse_letters("CRATES")


def choices(**fields):
    enemy = replace(LADDER[0], **{"needless_shuffle": 0} | fields)
    moves = [choose(enemy, TILES, KNOWN, Random(seed)) for seed in range(200)]
    return Counter(move and move.word for move in moves)


def test_a_thousand_turns_of_each_enemy():
    allowed = set((DATA / "words" / "common.txt").read_text().split()) - offensive_words()
    common, means = word_lists.load("common", family=True), []
    for enemy in LADDER:
        random, damages = Random(enemy.name), []
        position = deal(random)
        for _ in range(1000):
            move = choose(enemy, position, common, random)
            damages.append(move.damage if move else 0)
            if move:
                assert move.word in allowed
                assert 3 <= len(move.word) <= enemy.maximum
                assert len(move.word) not in enemy.barred
                assert all(position.tiles[square].usable for square in move.squares)
            position = refill(position, move.squares, random) if move else deal(random)
        means.append(statistics.fmean(damages))
    assert len(means) >= 6
    assert means == sorted(set(means))


def test_it_plays_any_of_the_longest_words_within_its_target():
    assert choices(target_minimum=3, maximum=3).keys() == {"ACT", "CAT"}
    assert choices(target_minimum=4, maximum=6).keys() == {"CATS", "CRATES"}


def test_it_goes_below_its_minimum_to_avoid_a_barred_length():
    assert choices(target_minimum=5, maximum=5, barred={4}).keys() == {"ACT", "CAT"}


def test_it_shuffles_when_stuck_and_now_and_then_anyway():
    assert choices(target_minimum=5, maximum=5, barred={3, 4}).keys() == {None}
    assert 10 <= choices(needless_shuffle=0.1)[None] <= 30
