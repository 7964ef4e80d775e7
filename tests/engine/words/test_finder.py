import fnmatch
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordbot.engine.errors import InputError
from wordbot.engine.words import finder, warm_up
from wordbot.engine.words.queries import hooks
from wordbot.engine.words.word_list import WordList

lists = st.lists(st.text("ABCZ", min_size=2, max_size=6), max_size=60).map(WordList.from_words)
patterns = st.lists(st.sampled_from([*"ABCZ??**", "[AB]", "[!A]", "[B-Z]"]), max_size=6)
racks = st.text("ABCZ?", max_size=7)


def lacking(word, rack):
    return (Counter(word) - Counter(rack)).total()


@given(lists, patterns.map("".join))
def test_patterns_agree_with_fnmatch(words, pattern):
    expected = [word for word in words if fnmatch.fnmatchcase(word, pattern)]
    assert finder.matching(pattern.lower(), words).spellings() == expected


@given(lists, racks)
def test_searches_by_letters_agree_with_counting(words, rack):
    spelled = [word for word in words if lacking(word, rack) <= rack.count("?")]
    spelled.sort(key=lambda word: -len(word))
    assert finder.within(rack, words).spellings() == spelled
    assert finder.within(rack, words, 3).spellings() == [w for w in spelled if len(w) >= 3]
    assert finder.anagrams(rack, words).spellings() == [w for w in spelled if len(w) == len(rack)]
    holding = {w for w in words if len(w) >= len(rack) and not lacking(rack.replace("?", ""), w)}
    assert set(finder.anagrams(rack + "*", words).spellings()) == holding


def test_blanks_are_named_and_sort_by_number_then_letter(enable):
    found = finder.within("qut?", enable)
    assert finder.Found("QUIT", "I") in found[:]
    blanks = [found[int(index)].blanks for index in np.argsort(found.blank_keys())]
    assert blanks == sorted(blanks)
    assert [found[int(i)].word for i in np.flatnonzero(found.containing("QUI"))] == ["QUIT"]


def test_the_longest_words_and_patterns():
    words = WordList.from_words(["A" * 45, "A" * 44 + "B"])
    assert len(finder.matching("?" * 45, words)) == 2
    assert len(finder.matching("?" * 70, words)) == 0
    assert finder.matching("*A" * 40 + "*B", words).spellings() == ["A" * 44 + "B"]
    assert len(finder.within("?" * 400, words)) == 2


@pytest.mark.parametrize("pattern", ["c[at", "ca]t", "c[]t", "[z-a]", "c4t", "(a+)+", "*" * 501])
def test_a_malformed_pattern_is_refused(pattern, enable):
    with pytest.raises(InputError):
        finder.matching(pattern, enable)


def test_accents_spaces_and_other_blanks_are_understood(enable):
    assert finder.matching(" pâtisser._ ", enable).spellings() == ["PATISSERIE"]
    with pytest.raises(InputError, match="'\\[' is not a letter"):
        finder.anagrams("c[a]t", enable)


def test_hooks(enable):
    assert hooks("HOPE", enable) == ("", "DRS")
    assert hooks("OX", enable) == ("BCFGLPSV", "OY")


def test_warming_up_compiles_every_kernel(enable):
    warm_up.instant(enable)
    kernels = finder._match, finder._spell, finder._key_blanks
    assert [len(kernel.signatures) for kernel in kernels] == [1, 1, 1]
