import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordbot.engine.errors import InputError
from wordbot.engine.spellcast.formats import parse, write
from wordbot.engine.spellcast.position import Position, Tile

CLEAN = "D E/TL* Y\nE/DW I C\nT R K\n"

tiles = st.builds(
    Tile,
    st.sampled_from(["", *"AEGMSZ"]),
    st.integers(1, 3),
    st.integers(1, 3),
    st.booleans(),
    st.booleans(),
    st.none() | st.integers(0, 99),
)


@st.composite
def positions(draw):
    width, height = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    drawn = draw(st.tuples(*[tiles] * (width * height)))
    return Position(drawn, width, draw(st.integers(0, 10)), draw(st.integers(1, 5)))


@given(st.lists(positions(), min_size=1, max_size=2))
def test_round_trip(boards):
    assert parse("---\n".join(map(write, boards))) == boards


@given(st.lists(st.sampled_from([*"Aeé.*/=9#,:-\n\n  ", "/DL", "/2x", "gems: ", "round ", "---"])))
def test_any_text_gives_positions_or_our_error(pieces):
    with contextlib.suppress(InputError):
        for position in parse("".join(pieces)):
            assert parse(write(position)) == [position]


def test_every_mark():
    (position,) = parse("a/2l/3w* b/frozen=7 ./DL\ngems: 10\nRound = 4")
    expected = Tile("A", 2, 3, gem=True), Tile("B", frozen=True, override=7), Tile("", 2)
    assert position == Position(expected, 3, gems=10, round=4)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.lower(),
        "\ufeff" + CLEAN.replace("\n", "  \r\n"),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace(" ", ";") + ";;\n",
        CLEAN.replace(" ", ""),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("\n", "\n,,\n", 1),
        CLEAN.replace("/TL*", "*/3L").replace("/DW", "/2X").replace("I", "ï"),
        "My best board, 3 May\n" + CLEAN,
        "Board 1\nfrom Tuesday\n\n" + CLEAN,
        "Top\n" + CLEAN.replace(" ", ""),
        "SPELLCAST\n" + CLEAN,
        "# a comment\ngems,3\n" + CLEAN,
    ],
)
def test_as_people_save_it(text):
    assert parse(text) == parse(CLEAN)


def test_several_boards():
    wide = "A B C D\nE F G H\n"
    boards = parse(f"{CLEAN}\nSecond board\n{CLEAN}round: 2\n{wide}\n{wide}\n{wide}")
    assert [(b.height, b.width, b.round) for b in boards] == [(3, 3, 1), (3, 3, 2)] + [
        (2, 4, 1)
    ] * 3


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "no SpellCast board"),
        ("A B C\nD E\n", 2, "has 2 tiles"),
        ("A B/XL C\nD E F\nG H I", 1, "'B/XL' is not a tile"),
        ("A 3 C\nD E F\nG H I", 1, "'3' is not a tile"),
        ("AB\nDEF\nGHI", 2, "has 3 tiles"),
        ("A,B,note\nC,D,note", 1, "'NOTE' is not a tile"),
        ("A/DL/TL", 1, "contradict"),
        ("A=100", 1, "at most 99"),
        (CLEAN + "gems: 11", 4, "from 0 to 10"),
        (CLEAN + "round: 1\nround: 2", 5, "already"),
        ("A B C D E F G H I\n" * 9, 8, "at most 64"),
        ("A" * 5000, 1, "at most 4,000"),
        ("A B C D\n\nE F G H\nI J K L", 3, "new board"),
        ("A B C\n\nD E\n\nF G H", 1, "fits no board"),
    ],
)
def test_errors_name_line_and_cause(text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        parse(text)
    assert caught.value.line == line
