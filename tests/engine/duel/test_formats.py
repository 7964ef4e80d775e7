import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordbot.engine.duel.formats import parse, parse_letters, write
from wordbot.engine.duel.position import Position, Tile
from wordbot.engine.duel.rules import Kind
from wordbot.engine.errors import InputError

CLEAN = "Q U/DOUBLE A R\nT Z E S\nI N/STONE L O\nD E M P\n"
ONE_LINE = "".join(CLEAN.split()) + "\n"

tiles = st.builds(Tile, st.sampled_from(["", *"ADEQS"]), st.sampled_from(Kind))


@given(st.lists(st.builds(Position, st.tuples(*[tiles] * 16)), min_size=1, max_size=2))
def test_round_trip(boards):
    assert parse("\n".join(map(write, boards))) == boards


@given(st.lists(st.sampled_from([*"Aé./,#3 \n", "/HEAL", "ABCD\n", "Title\n"])))
def test_any_text_gives_positions_or_our_error(pieces):
    with contextlib.suppress(InputError):
        assert all(len(position.tiles) == 16 for position in parse("".join(pieces)))


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.lower(),
        "\ufeff" + CLEAN.replace("\n", " \r\n\r\n"),
        CLEAN.replace(" ", ";"),
        CLEAN.replace(" ", ""),
        ONE_LINE,
        "Duel\n" + CLEAN,
        "MY TILES, 3 MAY\n" + CLEAN,
        "My tiles\n" + ONE_LINE,
    ],
)
def test_as_people_save_it(text):
    assert parse(text) == parse(CLEAN)


def test_a_board_on_each_line():
    assert parse(ONE_LINE * 5) == parse(CLEAN) * 5


def test_a_few_letters_leave_the_rest_empty():
    assert parse_letters("pâté/heal").tiles[3:5] == (Tile("E", Kind.HEAL), Tile())


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "no tiles"),
        ("A" * 17, 1, "not 17"),
        ("A" * 5000, 1, "at most 16"),
        (CLEAN.replace("Q ", ""), 1, "not 3"),
        (CLEAN.replace("STONE", "ROCK"), 3, "'N/ROCK' is not"),
        (CLEAN + "ABCD", 5, "4 rows, not 1"),
        (ONE_LINE[1:] + ONE_LINE * 4, 1, "not 15"),
    ],
)
def test_errors_name_line_and_cause(text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        parse(text)
    assert caught.value.line == line
