import itertools
from collections import Counter
from random import Random

import pytest

from wordbot.engine.duel.formats import parse_letters
from wordbot.engine.duel.position import Position, Tile
from wordbot.engine.duel.rules import Kind
from wordbot.engine.duel.search import solve
from wordbot.engine.words.word_list import WordList


@pytest.mark.parametrize(
    ("tiles", "word", "damage"),
    [
        ("CAT", "CAT", 7),
        ("QUARTZ", "QUARTZ", 24),
        ("CA/DOUBLET", "CAT", 14),
        ("C/DOUBLEA/DOUBLET", "CAT", 28),
        ("C/CRACKEDATS", "CATS", 7),
        ("C/CRACKEDCAT", "CAT", 7),
    ],
)
def test_damage(tiles, word, damage):
    assert solve(parse_letters(tiles), WordList.from_words([word]))[0].damage == damage


def test_stones_and_short_words_are_out(enable):
    assert {move.word for move in solve(parse_letters("CATS/STONE"), enable)} == {"ACT", "CAT"}
    assert not solve(Position(), enable)


@pytest.mark.parametrize("seed", range(10))
def test_every_word_gets_its_best_choice_of_tiles(seed):
    random = Random(seed)
    tiles = [Tile(random.choice("AEBQST"), random.choice(list(Kind))) for _ in range(16)]
    position = Position(tuple(tiles))
    spelled = ["".join(random.choices("AEBQSTX", k=random.randint(2, 6))) for _ in range(80)]
    expected = {}
    for word in spelled:
        choices = [
            itertools.combinations(
                [at for at, t in enumerate(tiles) if t.letter == letter and t.kind != Kind.STONE], n
            )
            for letter, n in Counter(word).items()
        ]
        damages = [position.move(sum(c, ())).damage for c in itertools.product(*choices)]
        if damages and len(word) >= 3:
            expected[word] = max(damages)
    moves = solve(position, WordList.from_words(spelled))
    ordered = sorted(expected.items(), key=lambda row: (-row[1], -len(row[0]), row[0]))
    assert [(move.word, move.damage) for move in moves] == ordered
    assert moves.damages.tolist() == [damage for _, damage in ordered]
    assert moves.specials.tolist() == [len(move.effects) for move in moves]
    assert moves.containing("A").tolist() == ["A" in word for word, _ in ordered]
