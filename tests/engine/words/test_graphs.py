from hypothesis import given
from hypothesis import strategies as st

from wordbot.engine.alphabet import END, LETTERS
from wordbot.engine.words import graphs
from wordbot.engine.words.word_list import WordList

word_sets = st.sets(st.text("ABCZ", min_size=2, max_size=6), max_size=30)


def strings(graph, node=None, prefix=""):
    """Everything that the graph spells, by a plain walk that also refuses dead ends."""
    node = int(graph[0]) if node is None else node
    found = {prefix} if node >> END & 1 else set()
    following = [symbol for symbol in range(END) if node >> symbol & 1]
    for rank, symbol in enumerate(following):
        below = strings(graph, int(graph[(node >> 32) + rank]), prefix + f"{LETTERS}>"[symbol])
        assert below
        found |= below
    return found


def rotations(words):
    return {
        f"{word[:split][::-1]}>{word[split:]}".rstrip(">")
        for word in words
        for split in range(1, len(word) + 1)
    }


@given(word_sets)
def test_graphs_spell_exactly_the_words(words):
    word_list = WordList.from_words(words)
    assert strings(graphs.dawg(word_list)) == words
    assert strings(graphs.gaddag(word_list)) == rotations(words)


@given(word_sets, word_sets, word_sets, st.randoms())
def test_edits_patch_the_graphs_and_leave_the_base_alone(words, added, removed, random):
    removed |= set(random.sample(sorted(words), len(words) // 2))
    base = WordList.from_words(words)
    edited, expected = base.edited(added, removed), (words | added) - removed
    assert list(edited) == sorted(expected)
    assert strings(graphs.dawg(edited)) == expected
    assert strings(graphs.gaddag(edited)) == rotations(expected)
    assert strings(graphs.dawg(base)) == words
    assert list(edited.edited(added=removed)) == sorted(expected | removed)


def test_suffixes_are_shared(enable):
    assert len(graphs.dawg(enable)) < len(enable)
    assert strings(graphs.dawg(enable)) == set(enable)


def test_a_graph_that_outgrows_its_first_guess():
    words = {"".join(LETTERS[pow(7, i * j + 3, 1009) % 26] for j in range(40)) for i in range(500)}
    assert strings(graphs.dawg(WordList.from_words(words))) == words


@given(word_sets, st.text("ABCZ", max_size=4))
def test_look_ups(words, text):
    word_list = WordList.from_words(words)
    assert word_list.containing(text).tolist() == [text in word for word in sorted(words)]
    assert (text in word_list) == (text in words)
    assert word_list.lengths.tolist() == [len(word) for word in sorted(words)]
