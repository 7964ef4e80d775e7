import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from wordbot.engine.errors import InputError
from wordbot.engine.words.offensive import offensive_words, slurs
from wordbot.engine.words.word_list import WordList
from wordbot.storage import catalogue, definitions, own_lists, word_edits, word_lists

DEFINED = "AAH\tto exclaim [v -ED]\nAAHED\t<aah=v> [v]\nAB\ta {muscle=n} / a blood type\nCAT\n"


@pytest.fixture
def list_file(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "Club Words.txt"
        path.write_bytes(text.encode(encoding))
        return path

    return write


def names():
    return [info.name for info in word_lists.available()]


def test_the_built_in_lists_are_as_described():
    lists = {name: word_lists.load(name) for name in names()}
    assert [len(words) for words in lists.values()] == [174_598, 172_823, 274_926, 26_580]
    assert all(WordList.from_words(words).text == words.text for words in lists.values())
    standard = set(lists["standard"])
    assert {"DA", "EW", "OK", "QI", "QIS", "ZAS", "ZEN", "EMOJI", "SELFIES"} <= standard
    assert set(lists["enable"]) - standard == set(lists["enable"]) & slurs()
    assert standard.isdisjoint(slurs())


def test_the_family_filter_matches_whole_words_with_their_inflections():
    clean = word_lists.load("letterpress", family=True)
    assert set(clean) == set(word_lists.load("letterpress")) - offensive_words()
    assert not [word for word in ("SHIT", "SHITTIEST", "BITCHES", "WANKED") if word in clean]
    innocent = "WELFARE SPIT SPICES TESTING COCKED COCKTAIL ASSESS GRAPES TITLE DICKER SNIGGER"
    assert [word for word in innocent.split() if word not in clean] == []


def test_a_list_is_the_same_object_on_every_thread_until_it_is_edited():
    word_edits.add("common", "yeet")
    with ThreadPoolExecutor(4) as pool:
        (first,) = set(pool.map(word_lists.load, ["common", "COMMON"] * 4))
    word_edits.reject("common", "cat")
    edited = word_lists.load("common")
    assert edited is not first
    assert (edited.added, edited.removed) == (("YEET",), ("CAT",))
    assert "CAT" in word_lists.load("enable")
    word_edits.restore("common", "YEET", "CAT")
    assert word_lists.load("common") is edited.base


def test_edits_from_another_process_apply_without_importing_numba():
    assert "CAT" in word_lists.load("common")
    script = """import sys
from wordbot.storage import definitions, own_lists, word_edits, word_lists
word_edits.reject("common", "CAT")
sys.exit("CAT" in word_lists.load("common") or "numba" in sys.modules)"""
    subprocess.run([sys.executable, "-c", script], check=True)
    assert "CAT" not in word_lists.load("common")


def test_a_bad_word_or_one_edit_too_many_changes_nothing(monkeypatch):
    monkeypatch.setattr(word_edits, "MAX_EDITS", 2)
    word_edits.add("common", "YEET")
    for words in ["RIZZ", "co-op"], ["RIZZ", "SUS"]:
        with pytest.raises(InputError):
            word_edits.add("common", *words)
    assert word_edits.of("common").added == ("YEET",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
def test_a_file_loads_by_path_in_any_encoding(list_file, encoding):
    path = list_file("My list\r\n\r\npâtisserie\r\ncat\r\nnaïve", encoding)
    assert list(word_lists.load(str(path))) == ["CAT", "NAIVE", "PATISSERIE"]


def test_a_changed_file_is_read_again(list_file):
    path = list_file("cat\n")
    assert word_lists.load(path) is word_lists.load(path)
    assert list(word_lists.load(list_file("cat\ndog\n"))) == ["CAT", "DOG"]


@pytest.mark.parametrize("name", ["nope", "", "a\0b", "x" * 5000])
def test_an_unknown_name_lists_the_known_ones(name):
    with pytest.raises(InputError, match="the lists are standard, enable"):
        word_lists.load(name)


def test_an_imported_list_outlives_its_file_and_keeps_its_edits(list_file, user_data):
    path = list_file("cat\ndog\n")
    assert own_lists.import_file(path, own_lists.name_for(path)).taken == 2
    assert own_lists.name_for(path) == "Club Words 2"
    word_edits.reject("club words", "DOG")
    own_lists.rename("Club Words", "club")
    assert catalogue.renamed("Club Words").name == "club"
    own_lists.import_file(list_file("dog\nemu\n"), "club", replace=True)
    path.unlink()
    assert list(word_lists.load("club")) == ["EMU"]
    own_lists.delete("club")
    assert names() == list(catalogue.BUILT_IN)
    assert list((user_data / "word-lists").iterdir()) == []


@pytest.mark.parametrize("name", ["Standard", "CLUB", "", "a/b", "-x", "<b>", "x" * 41])
def test_a_taken_or_odd_name_is_refused(list_file, name):
    own_lists.import_file(list_file("cat\n"), "club")
    with pytest.raises(InputError, match=r"name|already"):
        own_lists.import_file(list_file("dog\n"), name)
    assert list(word_lists.load("club")) == ["CAT"]


def test_a_failed_replacement_keeps_the_old_list(list_file):
    own_lists.import_file(list_file("cat\n"), "club")
    with pytest.raises(InputError, match="has no words"):
        own_lists.import_file(list_file("123\n"), "club", replace=True)
    assert list(word_lists.load("club")) == ["CAT"]


def test_damaged_files_are_set_aside(list_file, user_data, caplog):
    own_lists.import_file(list_file(DEFINED), "club")
    info = catalogue.named("club")
    info.words_file.write_bytes(b"ZZ\n\xff\n")
    info.definitions_file.write_bytes(info.definitions_file.read_bytes()[:-5])
    with pytest.raises(InputError, match="import it again"):
        word_lists.load("club")
    assert definitions.define("AAH", "club")[0].source == "WordNet 3.0"
    assert len(list(user_data.glob("word-lists/*.set-aside-1"))) == len(caplog.records) == 2


def test_a_lists_own_definitions_come_first(list_file):
    own_lists.import_file(list_file(DEFINED), "club")
    (entry,) = definitions.define("aahed", "club")
    assert entry == definitions.Entry("AAH", ("to exclaim [v -ED]",), "Your list club")
    assert definitions.define("AB", "club")[0].senses == ("a muscle", "a blood type")
    assert definitions.define("CAT", "club") == definitions.define("CAT")


def test_corrections_reach_inflections_and_can_be_undone():
    original = definitions.define("WOLVES")
    definitions.correct("wolf", ["a wild dog", " "])
    assert definitions.define("WOLVES") == [
        definitions.Entry("WOLF", ("a wild dog",), definitions.CORRECTED)
    ]
    definitions.hide("WOLF")
    assert not definitions.define("WOLVES")
    assert not definitions.is_defined("WOLVES")
    definitions.restore("WOLF")
    assert definitions.define("WOLVES") == original
    assert definitions.is_defined("WOLVES")
    assert not definitions.is_defined("QWXZ")
