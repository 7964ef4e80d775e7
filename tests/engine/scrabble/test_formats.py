from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.scrabble.boards import after
from wordbot.engine.errors import InputError
from wordbot.engine.scrabble import formats, rule_files
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import BUILT_IN, TILES, Ending, Rules, built_in
from wordbot.engine.scrabble.squares import rows_of

POSITION = after("8D PEaCE", "D8 PIT", rack="AEINRS?")
CGP = "15/15/15/15/15/15/15/3PEaCE7/3I11/3T11/15/15/15/15/15 AEINRS?/ 0/0 0"
ROWS = rows_of(POSITION.board, 15)
GRID = "\n".join([*ROWS, "rack: AEINRS?"])
RULE_FILE = rule_files.write(built_in("wwf"))


@st.composite
def rule_sets(draw):
    size, chance = draw(st.integers(5, 25)), draw(st.randoms(use_true_random=True))
    return Rules(
        draw(st.sampled_from(["House", "Zoë's 50% game/2", "rack", "<b>#1</b>"])),
        size,
        "".join(chance.choices(draw(st.sampled_from([".", ".dt", "DT", "...dtqDTQ"])), k=size**2)),
        (*chance.choices(range(51), k=26), 0),
        (*chance.choices(range(1, 15), k=26), chance.randint(0, 8)),
        draw(st.integers(2, 8)),
        draw(st.integers(0, 500)),
        draw(st.sampled_from(Ending)),
    )


@st.composite
def positions(draw):
    rules = draw(rule_sets() | st.sampled_from(BUILT_IN).map(built_in))
    chance = draw(st.randoms(use_true_random=True))
    squares = draw(st.sampled_from([".", "." * 30 + "az", "......ABQez"]))
    racks = st.text(TILES, max_size=rules.rack_size)
    scores = st.integers(-999, 9999)
    board = "".join(chance.choices(squares, k=rules.size**2))
    turns, last = draw(st.integers(0, 6)), draw(st.booleans())
    return Position(
        rules, board, draw(racks), draw(racks), (draw(scores), draw(scores)), turns, last
    )


def mutations(text):
    edits = st.tuples(
        st.integers(0, len(text)), st.integers(0, 9), st.text("Aa.09/ ;:\n-?é²", max_size=3)
    )
    return edits.map(lambda edit: text[: edit[0]] + edit[2] + text[edit[0] + edit[1] :])


@given(positions())
def test_a_position_round_trips_with_its_rules(position):
    assert formats.parse(formats.write(position)) == [position]


@given(rule_sets())
def test_a_rule_file_round_trips(rules):
    assert rule_files.parse(rule_files.write(rules)) == rules


@given(mutations(CGP + " rules wwf; bb 40;") | mutations(GRID))
def test_damaged_text_is_a_position_or_an_input_error(text):
    try:
        (position, *_) = formats.parse(text)
    except InputError:
        return
    assert formats.parse(formats.write(position)) == [position]


@given(mutations(RULE_FILE))
def test_a_damaged_rule_file_is_rules_or_an_input_error(text):
    try:
        rules = rule_files.parse(text)
    except InputError:
        return
    assert rule_files.parse(rule_files.write(rules)) == rules


def test_the_cases_are_written_back_as_they_came(cases):
    lines = [case["cgp"] for case in cases("scrabble-positions")]
    assert [formats.write(position) for position in formats.parse("\n".join(lines))] == lines


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeffMy game, 5/1/27\r\n\r\n# note\r\n{CGP}  \r\n",
        f"cgp {CGP} lex NWL23; bdn CrosswordGame; ld english; lm d8.PIT;",
        CGP.replace(" ", ","),
        CGP.replace(" ", "\t"),
        CGP.replace("AEINRS?/ 0/0 0", "aeinrs?"),
        CGP.replace("?/", "?/QU") + " oru;",
        GRID,
        GRID.replace(".", "_"),
        GRID.replace(".", "-"),
        "Fifteen letterss\n" + GRID,
        "Game vs. Ann... (2)\n\n" + GRID.replace("\n", "\n\n"),
        "\n".join(["RACK = a e i n r s *", *map(" ".join, ROWS)]),
        "\n".join([*map(";".join, ROWS), "rack:;AEINRS?;;;"]),
        "\r\n".join([*(",".join(row).replace(".", "") for row in ROWS), "rack,AEINRS?,,,"]),
        "\n".join(
            [
                "  ABCDEFGHIJKLMNO",
                "+---+",
                *(f"{n:2}|{row}|" for n, row in enumerate(ROWS, 1)),
                "rack AEINRS?",
            ]
        ),
    ],
)
def test_every_way_of_writing_it_is_the_same_position(text):
    assert formats.parse(text) == [POSITION]


@pytest.mark.parametrize("text", [CGP, GRID])
def test_a_board_all_in_lower_case_has_no_blanks(text):
    assert formats.parse(text.lower()) == [replace(POSITION, board=POSITION.board.upper())]


def test_a_file_may_hold_several_grids():
    other = GRID.replace("AEINRS?", "Q")
    assert [p.rack for p in formats.parse(f"One\n{GRID}\nTwo\n{other}")] == ["AEINRS?", "Q"]


def test_the_rules_are_the_users_then_the_files_then_by_size():
    wwf, wordfeud = built_in("wwf"), built_in("wordfeud")
    edited = replace(wordfeud, layout="T" + wordfeud.layout[1:])
    text = formats.write(replace(POSITION, rules=edited))
    assert formats.parse(CGP, wwf)[0].rules == formats.parse(text, wwf)[0].rules == wwf
    assert formats.parse(text, wordfeud)[0].rules == edited
    assert formats.parse("rules: Words With Friends\n" + GRID)[0].rules == wwf
    assert formats.parse("/".join(["21"] * 21))[0].rules == built_in("super")
    assert formats.parse(("." * 21 + "\n") * 21)[0].rules == built_in("super")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "there is no Scrabble board"),
        (f"{CGP}\n{CGP.replace('3I11', '3I10')}", "line 2: row 9 has 14 squares"),
        (f"{CGP}\nnonsense", "line 2: expected a CGP position"),
        (CGP.replace("15/", "", 1), "line 1: the board has 14 rows"),
        (CGP.replace("3I11", "9" * 40), "cannot be a run"),
        (CGP.replace("?/", "?X/"), "a rack holds 7 tiles"),
        (CGP.replace("0/0", "0-0"), "scores are written like"),
        (CGP + " var wordsmog;", "not supported"),
        (CGP + " ld french;", "needs a rule file"),
        (CGP + " rules chess;", "not one of the rule sets"),
        (GRID.replace("...I.", "...I"), "line 9: this row has 14 squares"),
        (GRID.replace("...I.", "..$I."), r"line 9: a square is a letter.*'\$'"),
        (GRID[16:], "line 1: the board that starts here has 14 rows"),
        (GRID.replace("rack:", "tiles:"), "line 16: expected a row or 'rack: TILES'"),
        (GRID.replace("?", "7"), "line 16: a rack holds letters"),
    ],
)
def test_malformed_text_names_its_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        formats.parse(text)


def test_a_rule_file_may_change_just_part_of_a_set():
    rules = rule_files.parse("House rules\nBase: Scrabble\nBINGO = 35\nvalues: q8, z=7\ncounts: ?4")
    assert (rules.bingo, rules.value("QZX"), rules.counts[-1]) == (35, 23, 4)
    assert rules.layout == built_in().layout


def test_a_rule_file_reads_the_same_from_a_spreadsheet():
    head, layout = RULE_FILE.split("layout:\n")
    labels = [[rule_files.PREMIUM_LABELS.get(s, s).lower() for s in row] for row in layout.split()]
    text = "\r\n".join(
        [*head.replace(" ", ";").splitlines(), "layout:;;", ";;", *map(";".join, labels)]
    )
    assert rule_files.parse(text) == built_in("wwf")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: x", "needs a line 'values:'"),
        (RULE_FILE.replace("rack: 7", "rack: 9"), "line 2: rack must be a number from 2 to 8"),
        (RULE_FILE.replace("bingo", "bonus"), "line 3: 'bonus' is not one of"),
        (RULE_FILE.replace(" Z10", ""), "line 6: values has no number for Z"),
        (RULE_FILE.replace("Z10", "Z10 Z9"), "line 6: values has Z twice"),
        (RULE_FILE.replace("...T..t", "...T..x", 1), "line 9: 'x' is not a square"),
        (RULE_FILE.replace("...T..t", "...T.t", 1), "its row 1 has 14 squares"),
        (RULE_FILE.lower(), "line 8: the layout is all in one case"),
        (RULE_FILE + "rack: 6", "already given on line 2"),
        ("base: scrabble\nlayout:\n" + ("." * 26 + "\n") * 26, "5 to 25 rows"),
        ("base: super\ncounts: A60 B60 C60 D60", "line 2: a tile set has 14 to 400 tiles"),
    ],
)
def test_a_bad_rule_file_names_its_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        rule_files.parse(text)
