import io
import json

from wordbot.engine.words.offensive import offensive_words


def test_words_by_damage(wordbot):
    status, output, _ = wordbot("duel", "qu/doubleartz", "--top", 1)
    assert (status, output) == (0, "  48  QUARTZ  double\n")
    (move,) = json.loads(wordbot("duel", *"QUARTZ", "--top", 1, "--json")[1])["moves"]
    assert move == {"word": "QUARTZ", "damage": 24, "tiles": [0, 1, 2, 3, 4, 5], "effects": []}


def test_the_family_filter_is_always_on(wordbot, enable):
    rude = min(word for word in offensive_words() if word in enable and len(word) > 5)
    output = wordbot("duel", rude, "--words", "enable", "--top", 0, "--json")[1]
    words = {move["word"] for move in json.loads(output)["moves"]}
    assert words
    assert not words & offensive_words()


def test_boards_on_standard_input(wordbot, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"ABCDEFGHIJKLMNOP\n" * 3)))
    assert len(wordbot("duel", "-", "--json")[1].splitlines()) == 3


def test_too_many_tiles(wordbot):
    assert wordbot("duel", "A" * 17) == (2, "", "wordbot: a duel has from 1 to 16 tiles, not 17\n")
