import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.letterpress import reference
from wordbot.engine.errors import InputError
from wordbot.engine.letterpress.position import Position
from wordbot.engine.letterpress.tiles import members

LETTERS = "BURRITOBASELNEMKCDOPAHGTY"


@given(st.text("BBBBR.", min_size=25, max_size=25))
def test_locks_match_the_plain_rule(owners):
    expected = [tile for tile in range(25) if reference.is_locked(owners, tile)]
    assert members(Position(LETTERS, owners).locks) == expected


def test_locks_are_judged_before_the_move():
    after = Position(LETTERS, "RR...R" + "." * 19).play([0, 1, 5])
    assert after == Position(LETTERS, "RB...B" + "." * 19, ("BUT",), red_to_move=True)


def test_taps_spare_the_tiles_that_are_not_wanted():
    position = Position(LETTERS, "." * 23 + "B.")
    assert position.taps("BUT", wanted=1 << 7 | 1 << 1) == (7, 1, 23)


def test_two_passes_end_the_game():
    once = Position(LETTERS).play()
    assert not once.is_over
    assert not once.play([0, 1, 5]).play().is_over
    with pytest.raises(InputError, match="the game is over"):
        once.play().play([0, 1, 5])


@pytest.mark.parametrize(
    ("word", "objection"),
    [
        ("BUTS", "BUTS has been played"),
        ("BUT", "BUT has been ruled out by BUTS"),
        ("ZOO", "ZOO needs the letter Z"),
        ("BOSS", "BOSS needs another S"),
        ("BUTTS", None),
    ],
)
def test_objections(word, objection):
    assert Position(LETTERS, played=("BUTS",)).objection(word) == objection


def test_problems():
    assert Position().problems() == ["25 of the 25 letters are missing."]
    assert Position(LETTERS, played=("BUT", "-")).problems() == []
    assert "ZOO was played" in Position(LETTERS, played=("ZOO",)).problems()[0]
