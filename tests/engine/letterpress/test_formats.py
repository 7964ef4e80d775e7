import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordbot.engine.errors import InputError
from wordbot.engine.letterpress.formats import parse, write
from wordbot.engine.letterpress.position import Position

LETTERS = "BURRI\nTOBAS\nELNEM\nKCDOP\nAHGTY\n"
OWNERS = "BB...\nB....\n.....\n...RR\n....R\n"
CLEAN = f"{LETTERS}\n{OWNERS}\nplayed: BUT COPY\n"
POSITION = Position(LETTERS.replace("\n", ""), OWNERS.replace("\n", ""), ("BUT", "COPY"))

positions = st.builds(
    Position,
    st.text("ABRZ?", min_size=25, max_size=25),
    st.text("BR.", min_size=25, max_size=25),
    st.lists(st.sampled_from(["-", "AB", "PLAYED", "TURN"]), max_size=4).map(tuple),
    st.booleans(),
)


def parted(separator):
    rows = [separator.join(row) for row in (LETTERS + OWNERS).split()]
    return "\n".join([*rows, separator.join(["played:", "BUT", "COPY"])])


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.lower(),
        "\ufeff" + CLEAN.replace("\n", "  \r\n"),
        CLEAN.replace("\n\n", "\n,,,,\n"),
        CLEAN.replace(".", "_"),
        CLEAN.replace("BUT COPY", "but,\nPlayed copy"),
        f"My game with Sam\n\n{CLEAN}",
        f"Board\n{CLEAN}",
        f"# a comment\n{CLEAN}turn: blue",
        f"{POSITION.letters}\n{POSITION.owners}\nplayed:BUT COPY",
        *map(parted, [" ", "\t", ",", "; "]),
    ],
)
def test_forms_that_people_write(text):
    assert parse(text) == [POSITION]


def test_owners_and_played_words_are_optional():
    bare = Position(POSITION.letters)
    assert parse(LETTERS + CLEAN + LETTERS + LETTERS) == [bare, POSITION, bare, bare]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "there is no board"),
        (CLEAN.replace("TOBAS", "TOBA"), 2, "a row has 5 tiles"),
        (CLEAN.replace("BURRI", "BURR"), 1, "a row has 5 tiles"),
        (CLEAN.replace("TOBAS", "T0BAS"), 2, "'0' among the letters"),
        (LETTERS[:-6], 4, "the letters need 5 rows"),
        (LETTERS + "ABCDE", 6, "the letters need 5 rows"),
        ("ABCDE\n" + CLEAN, 6, "among the owners"),
        (CLEAN.replace("...RR", "...RX"), 10, "'X' among the owners"),
        (LETTERS + "BBBBB\n" * 4 + "RRRRG", 10, "'G' among the owners"),
        (CLEAN.replace("....R\n", ""), 10, "the owners need 5 rows"),
        (CLEAN.replace("COPY", "C0PY"), 13, "the played word 'C0PY'"),
        (CLEAN + "played:" + " AB" * 1000, 14, "at most 1,000"),
        (CLEAN + "turn: green", 14, "blue or red"),
        ("played: BUT", 1, "must come after a board"),
    ],
)
def test_errors_name_the_line_and_cause(text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        parse(text)
    assert caught.value.line == line


def test_missing_letters_can_be_refused():
    with pytest.raises(InputError, match=r"line 2: '\?' among the letters"):
        parse(CLEAN.replace("TOBAS", "TO?AS"), partial=False)


@given(st.lists(positions, min_size=1, max_size=3))
def test_round_trip(boards):
    assert parse("\n".join(map(write, boards))) == boards


@given(st.integers(0, len(CLEAN)), st.integers(0, 8), st.text(max_size=6))
def test_any_text_gives_positions_or_our_error(start, length, inserted):
    try:
        boards = parse(CLEAN[:start] + inserted + CLEAN[start + length :])
    except InputError:
        return
    assert all(parse(write(board)) == [board] for board in boards)
