"""How an enemy chooses its word."""

from random import Random

from wordbot.engine.duel.enemies import Enemy
from wordbot.engine.duel.position import Move, Position
from wordbot.engine.duel.rules import MIN_LENGTH
from wordbot.engine.words.finder import within
from wordbot.engine.words.word_list import WordList


def choose(enemy: Enemy, position: Position, common: WordList, random: Random) -> Move | None:
    """A word as near to a drawn target length as it can get from below, or None to shuffle.

    `common` is all that the enemy knows, and should have the family filter on.
    """
    if random.random() < enemy.needless_shuffle:
        return None
    known = within(position.letters, common, MIN_LENGTH).spellings()
    random.shuffle(known)
    known.sort(key=len, reverse=True)
    target = random.randint(enemy.target_minimum, enemy.maximum)
    allowed = (word for word in known if len(word) <= target and len(word) not in enemy.barred)
    word = next(allowed, None)
    return position.spell(word) if word else None
