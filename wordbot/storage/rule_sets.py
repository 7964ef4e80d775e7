"""Crossword rule sets by name or path."""

import os.path
from pathlib import Path

from wordbot.engine.errors import InputError, located, quoted
from wordbot.engine.scrabble import rule_files
from wordbot.engine.scrabble.rules import BUILT_IN, Rules
from wordbot.storage import files


def load(name: str | Path) -> Rules:
    """The built-in set with this name, or the one in this file. Raises InputError otherwise."""
    if isinstance(name, str) and (rules := rule_files.named(name)):
        return rules
    if not os.path.lexists(name):
        sets = ", ".join(BUILT_IN)
        raise InputError(f"{quoted(str(name), 200)} is neither a rule file nor one of {sets}")
    with located(source=str(name)):
        return rule_files.parse(files.read_text(name, rule_files.MAX_FILE_BYTES))
