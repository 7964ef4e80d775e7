import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordbot.engine.words import dictionary
from wordbot.engine.words.packed_table import PackedTable, pack
from wordbot.storage import catalogue, word_lists

OWN_ROOTS = ["HIS", "NEWS", "BUS", "GAS", "LENS", "SPECIES", "DURING", "CORNER", "OURS"]
FORMS = """WAS:BE HAS:HAVE DOES:DO WENT:GO MICE:MOUSE WOLVES:WOLF INDICES:INDEX HOPED:HOPE
    HOPPED:HOP DYING:DIE SINGING:SING SINGEING:SINGE HAPPIEST:HAPPY BUSES:BUS STARED:STARE QIS:QI"""
FALSE_FORMS = """HOPED:HOP HOPPED:HOPE SINGING:SINGE SINGED:SING STARED:STAR DYING:DYE HAS:HA
    SEED:SEE BED:BE FOREST:FORE OFFER:OFF PASS:PAS VASES:VAS MISSES:MISSIS"""


@pytest.mark.parametrize("word", OWN_ROOTS)
def test_words_that_only_look_inflected_are_their_own_roots(word):
    assert {entry.root for entry in dictionary.entries(word)} == {word}


@pytest.mark.parametrize(("word", "root"), [pair.split(":") for pair in FORMS.split()])
def test_an_inflection_shows_its_root_first(word, root):
    assert dictionary.entries(word)[0].root == root


@pytest.mark.parametrize(("word", "root"), [pair.split(":") for pair in FALSE_FORMS.split()])
def test_no_root_is_guessed(word, root):
    assert root not in dictionary.roots(word)


def test_a_headword_does_not_hide_a_likelier_inflection():
    assert dictionary.roots("ARE") == ["BE", "ARE"]
    assert dictionary.roots("WON") == ["WIN", "WON"]


def test_an_inflection_shows_only_its_part_of_speech():
    assert all(sense.startswith("(noun)") for sense in dictionary.entries("WOLVES")[0].senses)
    assert all(sense.startswith("(verb)") for sense in dictionary.entries("WOLFED")[0].senses)


def test_names_and_abbreviations_are_not_senses():
    senses = " ".join(s for w in ("OR", "WHO") for e in dictionary.entries(w) for s in e.senses)
    assert not re.search("state in|agency", senses)


def test_each_source_is_named():
    sources = [dictionary.entries(word)[0].source for word in ("CAT", "ZAX", "THE")]
    assert sources == ["WordNet 3.0", "Webster's 1913", "Model-written"]


@pytest.mark.parametrize(("name", "least"), [("common", 0.995), ("enable", 0.72)])
def test_coverage(name, least):
    words = random.Random(1).sample(list(word_lists.load(name)), 10_000)
    assert sum(bool(dictionary.roots(word)) for word in words) >= least * len(words)


@pytest.mark.parametrize("name", catalogue.BUILT_IN)
def test_every_two_letter_word_is_defined(name):
    short = [word for word in word_lists.load(name) if len(word) == 2]
    assert short
    assert [word for word in short if not dictionary.entries(word)] == []


def test_senses_are_plain_text(enable):
    for word in random.Random(1).sample(list(enable), 1_500):
        for entry in dictionary.entries(word):
            assert 1 <= len(entry.senses) <= 3, word
            assert all(re.fullmatch(r"\(\w+\) [^{}\\\t]+", sense) for sense in entry.senses), word


@given(st.dictionaries(st.text("ABC", min_size=1), st.text("aé\t "), max_size=300))
def test_a_packed_table_holds_its_rows_and_no_others(tmp_path, rows):
    path = tmp_path / "table"
    path.write_bytes(pack(sorted(rows.items())))
    table = PackedTable(path)
    for word in [*rows, "", "A", "AB", "D", "A\tB", "É"]:
        assert table.get(word) == rows.get(word)
