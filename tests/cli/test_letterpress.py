import json

import pytest

from wordbot.engine.bundled import DATA

EXAMPLE = DATA / "examples" / "letterpress.txt"


@pytest.fixture
def board(tmp_path, cases):
    def save(*numbers):
        chosen = [cases("letterpress-positions")[number] for number in numbers]
        boards = [f"{c['letters']}\n{c['owners']}\nplayed: {' '.join(c['played'])}" for c in chosen]
        (path := tmp_path / "boards.txt").write_text("\n".join(boards))
        return path

    return save


def test_json_has_a_line_for_each_board_and_every_move(wordbot, board, cases):
    options = "--words", "enable", "--json", "--top", 0, "--rank", "classic"
    status, output, _ = wordbot("letterpress", board(20, 23), *options)
    assert status == 0
    for line, number in zip(output.splitlines(), (20, 23), strict=True):
        moves, case = json.loads(line)["moves"], cases("letterpress-positions")[number]
        assert len(moves) == case["boards"]
        assert moves[0]["value"] == pytest.approx(case["classic_best"])
        assert sum(move["safe"] for move in moves) == case["safe_boards"]
        assert {"words", "owners", "lead", "wins"} < moves[0].keys()


def test_the_example_gives_ten_rows(wordbot):
    status, output, _ = wordbot("letterpress", EXAMPLE)
    assert (status, len(output.splitlines())) == (0, 11)


def test_wins_and_unsafe_moves_are_marked(wordbot, board):
    _, output, _ = wordbot("letterpress", board(23), "--words", "enable", "--top", 0)
    assert output.splitlines()[1].endswith("[wins]")
    assert output.endswith("[unsafe]\n")


def test_think_reports_a_forced_win_and_the_reply(wordbot, board):
    _, output, _ = wordbot("letterpress", board(25), "--words", "enable", "--think", 60, "--json")
    best = json.loads(output)["moves"][0]
    assert best["forced"] == 2
    assert not best["reply"]["safe"]


def test_bad_input_is_one_line(wordbot, tmp_path):
    (path := tmp_path / "bad.txt").write_text("ABCDE\nABCD\n")
    message = f"wordbot: {path}, line 2: a row has 5 tiles, but 'ABCD' has 4\n"
    assert wordbot("letterpress", path) == (2, "", message)
