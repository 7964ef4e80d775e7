import json

import pytest

from wordbot.engine.bundled import DATA

OPENING = "/".join(["15"] * 15) + " ACEEGOP/ 0/0 0"
GAME = DATA / "examples" / "scrabble.gcg"


@pytest.fixture
def answers(wordbot, tmp_path):
    def run(text, *options):
        (path := tmp_path / "board.txt").write_text(text, encoding="utf-16")
        status, out, _ = wordbot("scrabble", path, "--words", "enable", "--json", *options)
        assert status == 0
        return [json.loads(line) for line in out.splitlines()]

    return run


def test_each_position_gets_a_line_in_order(answers, cases):
    chosen = cases("scrabble-positions")[::5]
    lines = answers("\n".join(case["cgp"] for case in chosen), "--threads", 2)
    assert [[move["score"] for move in line["moves"]] for line in lines] == [
        case["top_scores"] for case in chosen
    ]


def test_score_lists_placements_and_equity_adds_exchanges(answers):
    (by_score,) = answers(OPENING, "--top", 0)
    (by_equity,) = answers(OPENING, "--top", 0, "--rank", "equity")
    assert len(by_score["moves"]) == 137
    assert {"8D PEACE": "GO"}.items() <= {m["play"]: m["leave"] for m in by_score["moves"]}.items()
    equities = [move["equity"] for move in by_equity["moves"]]
    assert equities == sorted(equities, reverse=True)
    assert "exchange CG" in [move["play"] for move in by_equity["moves"]]


def test_rack_and_rules_override_the_file(answers, tmp_path):
    (rules := tmp_path / "house.txt").write_text("base: scrabble\nbingo: 100")
    best = [
        answers(OPENING, "--rack", "retains", "--rules", name)[0]["moves"][0]
        for name in ("Scrabble", rules)
    ]
    assert [move["score"] for move in best] == [66, 116]


def test_thinking_rates_the_leading_moves(answers):
    best = answers(OPENING.replace("ACEEGOP", "AEGRZIN"), "--think", 600, "--threads", 1)[0][
        "moves"
    ][0]
    assert 0 < best["win_chance"] < 1
    assert best["spread_error"] > 0


def test_an_endgame_is_proven(answers, cases):
    case = cases("scrabble-endgames")[0]
    (line,) = answers(case["cgp"], "--think", 600)
    assert (line["spread"], line["proven"]) == (case["spread_gain"], True)
    assert line["moves"][0]["play"] == line["line"][0] == case["all_best"][0]


def test_the_table_notes_what_is_wrong_with_the_board(wordbot, tmp_path):
    (path := tmp_path / "a.cgp").write_text(OPENING.replace("15/", "QQA12/", 1))
    _, out, _ = wordbot("scrabble", path, "--top", 1)
    assert out.split()[:4] == ["Score", "Play", "Leave", "Equity"]
    assert (
        "Note: 2 Q tiles are in play, but the set has 1.\nNote: QQA is not in the word list." in out
    )


@pytest.mark.parametrize(
    ("command", "text", "options", "message"),
    [
        ("scrabble", f"{OPENING}\n15/15/15/1", [], "a.txt, line 2: the board has 4 rows"),
        ("scrabble", OPENING, ["--rack", "ABCDEFGH"], "--rack: a rack holds 7 tiles"),
        ("scrabble", OPENING, ["--rules", "chess"], "'chess' is neither a rule file nor one of"),
        ("scrabble", OPENING, ["--rules", "super"], "but Super Scrabble has 21"),
        ("review", OPENING, [], "a.txt: this is not a GCG game record"),
    ],
)
def test_bad_input_gets_one_line(wordbot, tmp_path, command, text, options, message):
    (path := tmp_path / "a.txt").write_text(text)
    status, out, error = wordbot(command, path, *options)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert message in error


def test_review_gives_a_line_for_each_game(wordbot):
    _, out, _ = wordbot("review", GAME, GAME, "--json")
    first, second = map(json.loads, out.splitlines())
    moves = [line.split() for line in GAME.read_text().splitlines() if line.startswith(">")]
    assert first == second
    assert sorted(first["final_scores"]) == sorted(
        {move[0]: int(move[-1]) for move in moves}.values()
    )
    assert len(first["turns"]) == len(moves) - 1  # the last line counts the tiles left over
    assert any(
        turn["played"] == turn["best"] and not turn["equity_lost"] for turn in first["turns"]
    )
    assert any(turn["played"] != turn["best"] and turn["equity_lost"] for turn in first["turns"])
    assert "Final score: " in wordbot("review", GAME)[1]
