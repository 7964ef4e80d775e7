import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.scrabble.boards import after
from wordbot.engine.errors import InputError
from wordbot.engine.scrabble import checker, notation, problems, wording
from wordbot.engine.scrabble.checker import Fault, IllegalMoveError
from wordbot.engine.scrabble.move import PASS, Exchange, Play
from wordbot.engine.scrabble.rules import built_in
from wordbot.engine.scrabble.sheet import HiddenExchange

RULES = built_in()
WORDS = {"PEACE", "PEACES", "STAINER", "AT", "PA", "ET", "TO"}


def check(position, text):
    return checker.check(position, notation.parse(text, RULES), WORDS)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("8D PEACE", Play(7, 3, True, "PEACE")),
        (" d8  PEaCE ", Play(7, 3, False, "PEaCE")),
        ("15oA.(BC)", Play(14, 14, True, "A.BC")),
        ("Pass", PASS),
        ("-", PASS),
        ("exchange q u?", Exchange("QU?")),
        ("-VV", Exchange("VV")),
        ("exch 3", HiddenExchange(3)),
    ],
)
def test_notation(text, move):
    assert notation.parse(text, RULES) == move
    assert notation.parse(str(move), RULES) == move


@given(st.text("0189AHOZhz .()-?é", max_size=12))
def test_any_text_is_a_move_or_an_input_error(text):
    position = after("8D PEACE", rack="AHOZ?")
    try:
        move = notation.parse(text, RULES)
        scoring = checker.score(position, move) if isinstance(move, Play) else None
    except InputError:
        return
    assert notation.parse(str(move), RULES) == move
    assert scoring is None or checker.score(position, scoring.play) == scoring


@pytest.mark.parametrize(
    ("text", "breakdown"),
    [
        ("9D AT", "AT 2 + PA 4 + ET 2 = 8"),
        ("I8 STAINER", "STAINER 9 (DL, DL) + PEACES 10 + bingo 50 = 69"),
        ("8I S", "PEACES 10"),
        ("I8 S", "PEACES 10"),
        ("8D .....S", "PEACES 10"),
        ("8D (PEACE)S", "PEACES 10"),
    ],
)
def test_scores_word_by_word(text, breakdown):
    assert wording.breakdown(check(after("8D PEACE", rack="AEINRST"), text)) == breakdown


def test_premiums_count_only_under_new_tiles_and_blanks_score_nothing():
    assert wording.breakdown(check(after(rack="ACEEP"), "8D PEACE")) == "PEACE 24 (DL, DW)"
    assert check(after(rack="ACEE?"), "8D pEACE").score == 12
    assert check(after("8D pEACE", rack="S"), "8D PEACES").play.word == "pEACES"


@pytest.mark.parametrize(
    ("text", "fault", "cause"),
    [
        ("16A AT", Fault.OFF_BOARD, "16A is off the board"),
        ("8M STAINER", Fault.OFF_BOARD, "runs off the board"),
        ("D7 AT", Fault.OVER_TILE, "T would go over the P on D8"),
        ("8D PEACE", Fault.NO_TILES, "adds no tile"),
        ("1A AT", Fault.NOT_CONNECTED, "not connected"),
        ("8D PEACE.S", Fault.GAP, "gap at I8"),
        ("F8 AXO", Fault.NOT_IN_RACK, "O and X are not in the rack"),
        ("F8 ATT", Fault.NOT_IN_RACK, "another T is not in the rack"),
        ("F8 At", Fault.NOT_IN_RACK, "a blank is not in the rack"),
        ("9A STAINERS", Fault.NOT_IN_RACK, "takes 8 tiles"),
        ("9E AT", Fault.NOT_IN_LIST, "EA is not in the word list"),
    ],
)
def test_says_why_a_play_is_illegal(text, fault, cause):
    with pytest.raises(IllegalMoveError, match=cause) as raised:
        check(after("8D PEACE", rack="AEINRST"), text)
    assert raised.value.fault is fault


def test_the_first_play_is_a_word_over_the_centre():
    with pytest.raises(IllegalMoveError, match="must cover the centre, H8"):
        check(after(rack="AT"), "8A AT")
    with pytest.raises(IllegalMoveError, match="two tiles"):
        check(after(rack="AT"), "8H A")


@pytest.mark.parametrize(
    ("tiles", "fault"),
    [({112: "A", 114: "T"}, Fault.GAP), ({112: "A", 128: "T"}, Fault.NOT_IN_LINE)],
)
def test_loose_tiles_must_make_one_line(tiles, fault):
    with pytest.raises(IllegalMoveError) as raised:
        checker.score_tiles(after(), tiles)
    assert raised.value.fault is fault


@pytest.mark.parametrize(
    ("word", "tiles"),
    [("peace", "PEACe"), ("PEACE", "PEACe"), ("PeACE", "PeACE"), ("quiz", "QUIZ")],
)
def test_a_word_typed_in_one_case_takes_a_blank_only_where_needed(word, tiles):
    placed = notation.typed_tiles(after(rack="ACEP?"), Play(7, 7, True, word))
    assert "".join(placed.values()) == tiles


def test_problems_name_their_squares():
    position = after("8G ZZz", rack="??")
    assert [(p.text, p.squares) for p in problems.unlisted_words(position, WORDS)] == [
        ("ZZZ is not in the word list", (111, 112, 113))
    ]
    assert [(p.text, p.squares) for p in problems.surplus_tiles(position)] == [
        ("2 Z tiles are in play, but the set has 1", (111, 112)),
        ("3 blank tiles are in play, but the set has 2", (113,)),
    ]
    sound = after("8D PEACE", rack="Z??")
    assert problems.unlisted_words(sound, WORDS) == problems.surplus_tiles(sound) == []
