import json

import pytest


def found(wordbot, *arguments):
    status, out, _ = wordbot("find", *arguments, "--json")
    assert status == 0
    return [move["word"] for move in json.loads(out)["moves"]]


def test_find(wordbot):
    assert found(wordbot, "c[aeiou]t") == ["CAT", "COT", "CUT"]
    assert found(wordbot, "--anagram", "tca") == ["ACT", "CAT"]
    assert found(wordbot, "--within", "tca") == ["ACT", "CAT", "AT", "TA"]
    assert found(wordbot, "qi", "--words", "enable") == []
    assert "SHIT" not in found(wordbot, "sh?t", "--family")
    assert len(found(wordbot, "*")) == 10
    assert len(found(wordbot, "*", "--top", 0, "--words", "common")) == 26_580


def test_find_says_when_there_are_more(wordbot):
    assert wordbot("find", "c?t", "--top", 1) == (0, "CAT\n", "and 2 more (--top 0 shows all)\n")


def test_define_gives_a_line_for_each_word(wordbot):
    _, out, _ = wordbot("define", "wolves", "qwxz", "--json")
    wolves, unknown = map(json.loads, out.splitlines())
    assert wolves["word"] == "WOLVES"
    assert wolves["entries"][0].keys() == {"root", "senses", "source"}
    assert unknown == {"word": "QWXZ", "entries": []}
    _, out, _ = wordbot("define", "wolves", "qwxz")
    assert out.startswith("WOLVES, from WOLF  [WordNet 3.0]\n  1. (noun) any of various")
    assert out.endswith("QWXZ: no definition\n")


def test_a_list_from_import_to_delete(wordbot, tmp_path):
    path = tmp_path / "club.txt"
    path.write_text("Club list\n\nYEET\tto throw\nCAT\ta boss\n")
    assert "to throw" in wordbot("define", "yeet", "--words", path)[1]
    assert (
        "2 taken (2 with a definition), 0 changed, 1 skipped" in wordbot("lists", "import", path)[1]
    )
    assert wordbot("lists", "rename", "club", "mine")[0] == 0
    assert wordbot("lists", "add", "mine", "rizz")[0] == 0
    assert wordbot("lists", "reject", "mine", "cat")[0] == 0
    assert wordbot("lists", "show", "mine")[1].endswith("added: RIZZ\nrejected: CAT\n")
    assert found(wordbot, "*", "--words", "mine") == ["RIZZ", "YEET"]
    assert "to throw" in wordbot("define", "yeet", "--words", "mine")[1]
    assert wordbot("lists", "delete", "mine")[0] == 0
    assert "mine" not in wordbot("lists")[1]


@pytest.mark.parametrize(
    "arguments",
    [
        ["find", "c[at"],
        ["find", "cat", "--words", "nope"],
        ["define", "cat", "--words", "nope"],
        ["lists", "import", "missing.txt"],
        ["lists", "delete", "standard"],
        ["lists", "add", "standard"],
        ["lists", "add", "nope", "cat"],
    ],
)
def test_bad_input_gets_one_line(wordbot, arguments):
    status, out, err = wordbot(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
