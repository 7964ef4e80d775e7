"""Fresh boards, and the engine as an opponent."""

import random

import numpy as np

from wordbot.engine.alphabet import LETTERS, VOWELS
from wordbot.engine.control import Control
from wordbot.engine.letterpress.levels import Level
from wordbot.engine.letterpress.lexicon import lexicon_of
from wordbot.engine.letterpress.position import Position
from wordbot.engine.letterpress.results import Moves
from wordbot.engine.letterpress.search import solve
from wordbot.engine.letterpress.thinking import think
from wordbot.engine.letterpress.tiles import TILES
from wordbot.engine.words.word_list import WordList

_VOWEL_POOL = VOWELS + "AEEIO"
_CONSONANT_POOL = "".join(sorted(set(LETTERS) - set(VOWELS))) + "BCDFGHKLMNPRSTVWY" + "DLNRST"
_VOWEL_COUNTS = (4, 7)
_WORDS_FOR_A_TILE = 20
_ATTEMPTS = 50


def deal(words: WordList, seed: int) -> Position:
    """A new game. Unless the list is tiny, plenty of words use each letter, so that it can end."""
    chance = random.Random(seed)
    for _ in range(_ATTEMPTS):
        vowels = chance.randint(*_VOWEL_COUNTS)
        tiles = chance.choices(_VOWEL_POOL, k=vowels)
        tiles += chance.choices(_CONSONANT_POOL, k=TILES - vowels)
        letters = "".join(chance.sample(tiles, TILES))
        lexicon = lexicon_of(letters, (), words)
        uses = [np.count_nonzero(lexicon.spellings & twins) for twins in lexicon.twins]
        if min(uses) >= _WORDS_FOR_A_TILE:
            break
    return Position(letters)


def choose(
    level: Level, position: Position, words: WordList, common: WordList, control: Control
) -> tuple[int, ...]:
    """The tiles that the level taps, in order; none for a pass. The game must not be over.

    A level that looks ahead does so until `control` stops, which the caller times.
    """
    if position.after_pass and position.mine.bit_count() > position.theirs.bit_count():
        return ()
    moves = solve(position, _vocabulary(level, position, words, common), level.rank, top=1)
    if level.seconds:
        for thought in think(position, words, control, top=1):
            moves = thought.results
    if not moves or (level.rank == "best" and _should_pass(moves)):
        return ()
    return position.taps(moves[0].word, moves[0].captured)


def _vocabulary(level: Level, position: Position, words: WordList, common: WordList) -> WordList:
    if not level.common_only:
        return words
    known = [common[word] for word in lexicon_of(position.letters, (), common).ids.tolist()]
    return WordList.from_words(
        word for word in known if len(word) <= level.longest and word in words
    )


def _should_pass(moves: Moves) -> bool:
    """Whether every word loses at once and passing does not."""
    root = moves.ranker.root
    return not moves[0].safe and root.lead >= 0 and not moves.ranker.can_win(root.pass_turn())
