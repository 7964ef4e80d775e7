from dataclasses import replace
from random import Random

from wordbot.engine.spellcast.deal import deal
from wordbot.engine.spellcast.formats import parse
from wordbot.engine.spellcast.planning import advise, gem_worth, prospects
from wordbot.engine.spellcast.position import Position
from wordbot.engine.spellcast.search import solve
from wordbot.engine.words.word_list import WordList


def planned(position, words):
    return solve(position, words, position.swaps, worth=gem_worth(position))


def test_more_gems_and_more_rounds_are_worth_more():
    for number in range(1, 6):
        assert list(prospects(number)) == sorted(set(prospects(number)))
        assert prospects(number)[0] > prospects(number + 1)[0]


def test_a_small_gain_is_not_worth_a_swap_until_the_last_round():
    words = WordList.from_words(["CAT", "ZAX"])
    (position,) = parse("C A/DL T\n. . X\ngems: 3")
    assert [move.word for move in planned(position, words)] == ["CAT", "ZAX"]
    last = planned(replace(position, round=5), words)
    assert [(move.word, move.score, move.value) for move in last] == [
        ("ZAX", 17, 14),
        ("CAT", 9, 9),
    ]


def test_a_word_takes_the_path_with_gems_when_they_are_worth_more():
    words = WordList.from_words(["CAT"])
    (position,) = parse("C A/DL T\n. A* .\ngems: 0")
    assert solve(position, words)[0].gems == 0
    assert planned(position, words)[0].gems == 1


def test_shuffle_advice(enable, cases):
    (poor,) = parse("UUUUU\n" * 5 + "gems: 2")
    assert advise(planned(poor, enable)).shuffle
    assert not advise(planned(replace(poor, gems=0), enable)).shuffle
    assert not advise(planned(Position(), enable)).shuffle
    (rich,) = parse(cases("spellcast-boards")[0]["board"])
    advice = advise(planned(rich, enable))
    assert advice.gain < 0
    assert advice.summary.startswith("Play TRICKY")


def test_dealt_boards_follow_the_rules():
    for number in range(1, 6):
        tiles = deal(Random(number), number).tiles
        assert sum(tile.gem for tile in tiles) == 10
        assert sum(tile.letter_bonus > 1 for tile in tiles) == 1
        assert sum(tile.word_bonus > 1 for tile in tiles) == (number > 1)
