"""The leave values of each rule set."""

import functools

from wordbot.engine.arrays import Record
from wordbot.engine.scrabble.generator.encoding import new_record
from wordbot.engine.scrabble.generator.worth import LEAVES
from wordbot.engine.scrabble.rules import Rules


@functools.lru_cache(maxsize=16)
def leaves_of(rules: Rules) -> Record:
    return new_record(LEAVES)
