import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordbot.engine.errors import InputError
from wordbot.engine.words import list_reader
from wordbot.engine.words.list_reader import Change, Skip, read_list
from wordbot.engine.words.word_list import WordList


def words_in(text, **options):
    return read_list(text, **options).text.decode().split()


@pytest.mark.parametrize(
    "text",
    [
        "CAT\nDOG\nEMU\n",
        "emu\r\ncat\r\ndog",
        "cat\rdog\remu\r",
        "\ufeffCat\nDog\nEmu\n",
        "cat\nDog\nEMU\n",
        "Cat\ndog\nemu\n",
        "  cat  \n\tdog\t\nemu \n\n\n",
        "CAT\n\nDOG\nEMU\n",
        "EMU\n\nDOG\n\nCAT\n\n",
        "# mine\ncat\ndog\nemu\ncat\n",
        "Collins Scrabble Words (2019). 279,496 words.\n\nCAT\nDOG\nEMU\n",
        "NWL 2023 word list\nby a club\n\nCAT\nDOG\nEMU\n",
        "2023 edition\nCAT\nDOG\nEMU\n",
        "my word list\ncat\ndog\nemu\n",
        "MY WORDS\n\nCAT\nDOG\nEMU\n",
        "Animals\n\nCAT\nDOG\nEMU\n",
        "Animals:\n\ncat\ndog\nemu\n",
        "PETS\n\nCAT\nDOG\nEMU\n",
        "SOWPODS\nCAT\nDOG\nEMU\n",
        "TWL06\n\nCAT\nDOG\nEMU\n",
        "Pets\n\nword\ncat\ndog\nemu\n",
        "word\nemu\n\ncat\ndog\n",
        'sep=;\n"Word"\n"cat"\n"dog"\n"emu"\n',
        "```csv\nword\ncat\ndog\nemu\n```\n",
        "cat,\ndog,\n,\nemu,\n",
        "cat,120\ndog,98\nemu,1.5\n",
        "1. cat\n2. dog\n3. emu\n",
        "rank,word,note\n1,cat,mine\n2,dog,yours\n3,emu,hers\n",
        "cat, dog, emu",
        "emu cat dog",
        "CAT DOG\nEMU CAT\n",
        "cat;emu;dog\ndog;cat\n",
        "CAT#\nDOG+\nEMU\n",
        "cat\nice cream\ndog\nemu\nx\nb52\n",
    ],
)
def test_each_way_of_writing_a_list_gives_its_words(text):
    read = read_list(text)
    assert read.text == b"CAT\nDOG\nEMU\n"
    assert list(read.definitions) == []


@pytest.mark.parametrize(
    "text",
    [
        "CAT\ta pet, small [n -S]\nDOG\ta canine\n",
        "Words with definitions\n\nCAT\ta pet, small [n -S]\nDOG\ta canine\n",
        "Words with definitions\n\nCAT a pet, small [n -S]\nDOG a canine\n",
        "cat a pet, small [n -S]\ndog a canine\n",
        "cat: a pet, small [n -S]\ndog - a canine\n",
        'cat,"a pet, small [n -S]"\ndog,a canine\nice cream,a sweet\n',
        'Values,\nWord,Definition\ncat,"a pet,\nsmall [n -S]"\ndog,a canine\n',
        "meaning;word;seen\na pet, small [n -S];cat;yes\na canine;dog;no\na sweet;ice cream;no",
        "a pet, small [n -S]\tcat\na canine\tdog\n",
        "CAT\ta pet, small [n -S]\nDOG\ta canine\nICE CREAM\ta sweet\n",
    ],
)
def test_each_way_of_writing_definitions_gives_them(text):
    read = read_list(text)
    assert read.text == b"CAT\nDOG\n"
    assert list(read.definitions) == [("CAT", "a pet, small [n -S]"), ("DOG", "a canine")]


@pytest.mark.parametrize(
    "text", ["word\nwords\nwork\n", "cat\nword\ndog\n", "WORD\ta unit of speech\nAA\trough lava\n"]
)
def test_a_word_that_could_be_a_heading_is_kept_where_it_fits(text):
    assert "WORD" in words_in(text)


def test_a_system_dictionary_loses_its_names_and_the_report_says_why():
    entries = "A Aaron Aaron's NASA Zürich apple apple's café co-op polish Polish zebra zebra"
    text = entries.replace(" ", "\n")
    read = read_list(text)
    assert read.text.split() == [b"APPLE", b"CAFE", b"POLISH", b"ZEBRA"]
    assert read.report.taken + read.report.total(Skip) == len(text.split())
    assert read.report.examples[Skip.NAME] == ["Aaron", "NASA", "Polish"]
    assert "café" in read.report.examples[Change.ACCENTS]
    assert "3 skipped, has an apostrophe or a hyphen: Aaron's, apple's, co-op" in str(read.report)
    assert "AARON" in words_in(text, keep_names=True)


def test_a_large_list_loses_its_names_but_not_additions_in_capitals(enable):
    lower = "\n".join(list(enable)[:2000]).lower()
    assert "ZURICH" not in words_in(lower + "\nZurich")
    assert "ZA" in words_in(lower + "\nZA\nQI\nco-op")


def test_a_repeated_word_keeps_both_definitions():
    read = read_list("BAT\ta club\nBAT\ta flying mammal\n")
    assert list(read.definitions) == [("BAT", "a club / a flying mammal")]


def test_two_bare_columns_are_ambiguous():
    with pytest.raises(InputError, match="line 2: 'feline' could be more words or a definition"):
        read_list("\ncat,feline\ndog,canine\n")


@pytest.mark.parametrize("text", ["", "\n\n", "1\n2\n", "кот\nпёс\n", "A" * 46])
def test_a_file_with_no_words_is_refused(text):
    with pytest.raises(InputError, match="has no words"):
        read_list(text)


def test_too_many_words_are_refused(monkeypatch):
    monkeypatch.setattr(list_reader, "MAX_WORDS", 2)
    with pytest.raises(InputError, match="at most 2 words"):
        read_list("cat dog emu")


def test_a_long_file_is_read_whole_with_rising_progress(enable):
    words, reports = list(enable)[:8000], []
    text = "word,definition\r\n" + "".join(f'{word},"of\n{word}"\r\n' for word in words)
    read = read_list(text, reports.append)
    assert list(read.definitions) == [(word, f"of {word}") for word in words]
    assert read.report.total(Skip) == 1
    assert reports == sorted(reports)
    assert reports[-1] == pytest.approx(1)


@given(st.lists(st.sampled_from([*"aB\n\n\r\t ,;\"'#é1<ß\x85", "cat", "DOG", "word"])).map("".join))
def test_any_text_gives_a_valid_list_or_our_error(text):
    try:
        read = read_list(text)
    except InputError:
        return
    words = read.text.decode().split()
    assert WordList.from_words(words).text == read.text
    assert {word for word, _ in read.definitions} <= set(words)
