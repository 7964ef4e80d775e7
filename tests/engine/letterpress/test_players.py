import pytest

from wordbot.engine.control import Control
from wordbot.engine.letterpress.levels import LEVELS
from wordbot.engine.letterpress.players import choose, deal
from wordbot.engine.letterpress.position import Position
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXY"
BEGINNER, _, _, EXPERT, MASTER = LEVELS


@pytest.fixture
def common():
    return word_lists.load("common")


def test_a_deal_follows_its_seed(enable):
    assert deal(enable, 1) == deal(enable, 1) != deal(enable, 2)
    assert deal(WordList.from_words([]), 1).is_complete


def test_the_expert_beats_the_beginner_from_second_place(enable, common):
    position = deal(enable, 5)
    while not position.is_over:
        level = EXPERT if position.red_to_move else BEGINNER
        position = position.play(choose(level, position, enable, common, Control()))
    assert position.owners.count("R") > position.owners.count("B")
    assert all(word in enable for word in position.played)
    assert all(word in common and len(word) <= 5 for word in position.played[::2])


def test_a_common_word_that_the_list_lacks_is_not_played(common):
    words = WordList.from_words(["CAB", "QAT"])
    assert choose(BEGINNER, Position(ALPHABET), words, common, Control()) == (2, 0, 1)


def test_the_master_moves_even_with_no_time(enable, common):
    control = Control()
    control.stop()
    assert choose(MASTER, Position(ALPHABET), enable, common, control)


@pytest.mark.parametrize(
    ("owners", "played", "words"),
    [
        ("." * 25, (), ["ZZZ"]),
        ("B" + "." * 24, ("-",), ["CAB"]),
        ("..R" + "B" * 12 + "R" * 10, (), ["AD", "BDEF"]),
    ],
    ids=["no word", "passing back wins", "every word loses"],
)
def test_passes(common, owners, played, words):
    position = Position(ALPHABET, owners, played)
    passes = choose(EXPERT, position, WordList.from_words(words), common, Control()) == ()
    assert passes
