import json

import pytest


@pytest.fixture
def board(tmp_path, cases):
    path = tmp_path / "board.txt"
    path.write_text(cases("spellcast-boards")[0]["board"])
    return path


def test_the_line_that_players_know(wordbot, board):
    path = "R(2,1) -> E(1,0) -> D(0,0) -> E(0,1) -> Y(0,2) -> E(0,3)"
    assert wordbot("spellcast", board, "--top", 1) == (
        0,
        f"  66  REDEYE           {path}  [long]\n",
        "",
    )


def test_json_has_a_line_for_each_board(wordbot, board):
    _, output, _ = wordbot("spellcast", board, board, "--json", "--swaps", 1)
    first, second = map(json.loads, output.splitlines())
    assert first == second
    assert len(first["moves"]) == 10
    best = first["moves"][0]
    assert best.keys() == {"word", "score", "path", "swaps", "gems"}
    assert (best["word"], best["score"]) == ("TRICKY", 142)
    ((row, column, letter),) = best["swaps"]
    assert best["word"][best["path"].index([row, column])] == letter


def test_all_words_of_a_least_length(wordbot, board):
    _, output, _ = wordbot("spellcast", board, "--json", "--top", 0, "--min-length", 8)
    assert min(len(move["word"]) for move in json.loads(output)["moves"]) == 8


def test_gems_and_round_ask_for_a_plan(wordbot, board):
    line = json.loads(wordbot("spellcast", board, "--json", "--gems", 7, "--round", 5)[1])
    assert (line["moves"][0]["score"], line["moves"][0]["value"]) == (186, 180)
    assert line["shuffle"] is False
    line = json.loads(wordbot("spellcast", board, "--json", "--gems", 7, "--rank", "points")[1])
    assert line.keys() == {"moves"}
    assert line["moves"][0]["score"] == 186


def test_bad_input_is_one_line(wordbot, board):
    board.write_text("A B C\nD E\n")
    status, output, errors = wordbot("spellcast", board)
    assert (status, output) == (2, "")
    assert errors == f"wordbot: {board}, line 2: this row has 2 tiles, but the one above has 3\n"
    assert wordbot("spellcast", board, "--swaps", 4)[0] == 2
