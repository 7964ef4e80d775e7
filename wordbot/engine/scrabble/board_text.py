"""What every written form of a position shares: racks, and the rule set that it names."""

import functools
import re

from wordbot.engine.alphabet import fold
from wordbot.engine.errors import InputError, quoted
from wordbot.engine.scrabble import rule_files
from wordbot.engine.scrabble.rules import BLANK, BUILT_IN, Rules, built_in

type Settings = tuple[tuple[str, str], ...]
"""`rules` with a built-in set's name, and any of `rule_files.KEYS` that differ from that set."""

MAX_TITLE_LINES = 20
SETTING_KEYS = ("rules", *rule_files.KEYS)

_LONGEST_RACK_TEXT = 1_000
_RACK_SPELLING = str.maketrans("*_", BLANK * 2, ' \t,;|"')
_NOT_A_TILE = re.compile(r"[^A-Z?]")


def parse_rack(text: str, rules: Rules) -> str:
    """Tiles in any case, spaced or not, with `?`, `*` or `_` for a blank."""
    rack = fold(text.strip()[:_LONGEST_RACK_TEXT]).translate(_RACK_SPELLING)
    if stray := _NOT_A_TILE.search(rack):
        raise InputError(f"a rack holds letters and ? for a blank, not {quoted(stray[0])}")
    if len(rack) > rules.rack_size:
        raise InputError(f"a rack holds {rules.rack_size} tiles, and {quoted(rack)} is more")
    return rack


@functools.lru_cache(maxsize=32)
def rules_for(size: int | None, settings: Settings, chosen: Rules | None) -> Rules:
    """The rules of a written board of this size, if that is known.

    The user's choice comes first, then the set that the text names, then the standard set of that
    size. The text's other settings apply unless they belong to a set that the user overrode.
    """
    fields = dict(settings)
    named = None
    if (name := fields.pop("rules", None)) is not None and not (named := rule_files.named(name)):
        raise InputError(f"{quoted(name)} is not one of the rule sets {', '.join(BUILT_IN)}")
    rules = chosen or named or built_in("super" if size == built_in("super").size else "scrabble")
    if named in (None, rules):
        for key, value in fields.items():
            rules = rule_files.with_field(rules, key, value)
    if size not in (None, rules.size):
        raise InputError(f"the board has {size} rows, but {rules.name} has {rules.size}")
    return rule_files.checked(rules)


@functools.lru_cache(maxsize=32)
def settings_of(rules: Rules) -> Settings:
    """The shortest settings from which `rules_for` makes these rules; none for Scrabble."""
    if rules == built_in():
        return ()
    wanted = rule_files.fields(rules).items()

    def starting_from(name: str) -> Settings:
        have = rule_files.fields(built_in(name)).items()
        return (("rules", name), *(field for field in wanted if field not in have))

    return min(map(starting_from, BUILT_IN), key=len)
