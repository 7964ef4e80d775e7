"""The words that the tiles spell, as columns."""

from wordbot.engine.arrays import Array, Bools
from wordbot.engine.duel.position import Move, Position
from wordbot.engine.results import Results
from wordbot.engine.words.word_list import WordList


class Moves(Results[Move]):
    """One move for each word: by damage, then length, both descending, then alphabetical."""

    def __init__(
        self, position: Position, words: WordList, word_ids: Array, damages: Array, specials: Array
    ) -> None:
        self.position = position
        self.words = words
        self.word_ids = word_ids
        self.damages = damages
        self.specials = specials
        """How many special tiles each word uses."""

    @property
    def lengths(self) -> Array:
        return self.words.lengths[self.word_ids]

    def __len__(self) -> int:
        return len(self.word_ids)

    def move(self, index: int) -> Move:
        return self.position.spell(self.words[self.word_ids.item(index)])

    def containing(self, letters: str) -> Bools:
        return self.words.containing(letters)[self.word_ids]
