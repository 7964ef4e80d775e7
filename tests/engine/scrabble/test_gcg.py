import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.scrabble.boards import after
from wordbot.engine.errors import InputError
from wordbot.engine.scrabble import formats, gcg
from wordbot.engine.scrabble.move import PASS
from wordbot.engine.scrabble.review import review
from wordbot.engine.scrabble.rules import built_in
from wordbot.engine.scrabble.search import solve
from wordbot.engine.text import decode_text

OUTSIDE_RECORDS = Path(__file__).parents[4] / "shared" / "cases" / "gcg"
RECORD = """\
#character-encoding UTF-8
#player1 zoë Zoë <b>Quill</b>
#player2 max Max
#lexicon ENABLE
>zoë: ACEEGOP 8D PEACE +24 24
#note a calm start
that runs over two lines
>max: AEINRSQ i8 SQ +31 31 PEACES
>max: AEINRSQ -- -31 0
>zoë: GO?  D8 .Oi +4 28
>zoë:  (challenge) +5 33
>max: AEINRSQ -Q +0 0
>zoë: -3 +0 33
>max: AEINRST I8 STAINER +69 69
>zoë: GUV - +0 33
>zoë: GUV (time) -10 23
#rack2 DOGS
"""
ENDINGS = """\
>a: ACEEP 8D PEACE +24 24
>b: S 8D PEACES +10 10
>b: (QI) +11 21
>a: QI (QI) +-11 13
"""


def test_reads_every_kind_of_line():
    game = gcg.parse(RECORD)
    assert [str(entry.event) for entry in game.entries] == [
        *("8D PEACE", "I8 SQ", "withdrawn", "D8 POi", "challenge", "exchange Q", "exchange 3"),
        *("I8 STAINER", "pass", "time"),
    ]
    assert game.players[0].name == "Zoë <b>Quill</b>"
    assert game.entries[0].note == "a calm start that runs over two lines"
    assert not any(entry.remark for entry in game.entries)
    last = after("8D PEACE", "D8 POi", "I8 STAINER", rack="DOGS")
    assert formats.parse(RECORD) == [replace(last, scores=(69, 23), scoreless_turns=1)]


def test_reads_end_racks_and_players_who_were_never_declared():
    game = gcg.parse(ENDINGS)
    assert (game.standing().scores, game.standing().over) == ((13, 21), True)
    assert [player.name for player in game.players] == ["a", "b"]


def test_two_players_with_one_nickname_take_turns():
    text = "#player1 x One\n#player2 x Two\n" + ENDINGS.replace(">a", ">x").replace(">b", ">x")
    assert [entry.player for entry in gcg.parse(text).entries] == [0, 1, 1, 0]


def test_saving_keeps_every_line_and_adds_new_turns():
    game = gcg.parse(RECORD)
    assert gcg.write(game) == RECORD
    assert gcg.write(game.played(PASS)) == RECORD.replace(
        "#rack2 DOGS", ">max: DOGS - +0 69\n#rack2 DGOS\n#wordbot-seat 2"
    )


def test_our_own_lines_read_back_the_same():
    for game in gcg.parse(RECORD), gcg.parse(ENDINGS):
        bare = replace(game, header=(), entries=tuple(replace(e, lines=()) for e in game.entries))
        assert gcg.parse(gcg.write(bare)) == game


def test_latin_1_is_saved_as_utf_8():
    old = RECORD.replace("UTF-8", "ISO-8859-1").encode("latin-1")
    assert gcg.write(gcg.parse(decode_text(old))) == RECORD


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffClub night\r\n\r\n" + RECORD.replace("\n", "  \r\n\r\n"),
        RECORD.replace(" ", "\t"),
        RECORD.replace(" ", ","),
        RECORD.replace(" ", ";"),
        RECORD.lower(),
        RECORD.upper(),
        RECORD.replace("-- -31", "-- +0"),
    ],
)
def test_other_ways_of_saving_it_give_the_same_game(text):
    assert gcg.parse(text).entries == gcg.parse(RECORD).entries


def test_a_recorded_score_stands_with_a_remark():
    first, second = gcg.parse(">a: ACEEP 8D PEACE +26 26\n>b: X 8I S +10 11").entries
    assert (first.after.scores, first.remark) == (
        (26, 0),
        "the play is worth 24, but was scored 26",
    )
    assert "not in the rack; the total should be 10" in second.remark


def test_a_record_keeps_its_rules():
    game = gcg.parse(ENDINGS, built_in("wordfeud"))
    assert gcg.parse(gcg.write(game)).rules == built_in("wordfeud")
    assert gcg.parse("#board-layout SuperCrosswordGame\n#player1 a").rules == built_in("super")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("UTF-8", "ISO8859-6", "line 1: the encoding 'ISO8859-6' is not supported"),
        ("8D PEACE +24", "8D +24", "line 5: expected a move like"),
        (">max: AEINRST", "max: AEINRST", "line 14: a move is written like"),
        (">max: AEINRST", ">kim: AEINRST", "line 14: 'kim' is not one of the two players"),
        ("I8 STAINER", "H8 STAINER", "line 14: S would go over the E on H8"),
        ("I8 STAINER", "I12 STAINER", "line 14: the word runs off the board"),
        (">max: AEINRSQ --", ">zoë: AEINRSQ --", "line 9: '--' withdraws"),
        ("#rack2 DOGS", RECORD, "line 18: .* a file holds one game"),
        ("#rack2 DOGS", ">max: - +0 69\n" * 1000, "at most 1,000 entries"),
    ],
)
def test_a_bad_record_names_its_line_and_cause(old, new, message):
    with pytest.raises(InputError, match=message):
        gcg.parse(RECORD.replace(old, new))


@given(st.integers(0, len(RECORD)), st.integers(0, 9), st.text("Aa.09 :>#\n-()?", max_size=3))
def test_a_damaged_record_is_a_game_or_an_input_error(start, length, insert):
    try:
        game = gcg.parse(RECORD[:start] + insert + RECORD[start + length :])
    except InputError:
        return
    assert gcg.parse(gcg.write(game)) == game


def test_review_sets_each_turn_against_the_best(enable):
    game = gcg.parse(RECORD)
    verdicts = {verdict.step: verdict for verdict in review(game, enable)}
    assert list(verdicts) == [0, 1, 3, 5, 6, 7, 8]
    moves = solve(game.position(0), enable, "equity")
    played = moves[moves.find(game.entries[0].event)]
    assert verdicts[0].equity_lost == pytest.approx(moves[0].equity - played.equity)
    assert verdicts[1].caveats == ["SQ is not in the word list", "withdrawn"]
    assert verdicts[1].equity_lost > 20
    assert verdicts[3].partial_rack
    assert verdicts[7].best.score >= 69


@pytest.mark.skipif(not OUTSIDE_RECORDS.is_dir(), reason="other programs' records are not bundled")
def test_other_programs_records_replay_and_save_whole(enable):
    for name, expected in json.loads((OUTSIDE_RECORDS / "expected.json").read_text()).items():
        text = decode_text((OUTSIDE_RECORDS / name).read_bytes())
        if expected["deliberately_invalid"]:
            with pytest.raises(InputError, match="encoding"):
                gcg.parse(text)
            continue
        game = gcg.parse(text)
        assert list(game.standing().scores) == expected["final_scores"], name
        assert game.standing().over == expected["finished"], name
        assert not any(entry.remark for entry in game.entries), name
        assert " ".join(text.split()) in " ".join(gcg.write(game).split()), name
        assert all(verdict.equity_lost >= 0 for verdict in review(game, enable))
