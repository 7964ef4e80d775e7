"""Rule sets as text: `key: value` lines, then the layout. docs/scrabble-files.md has the form."""

import re
from dataclasses import replace

from wordbot.engine.alphabet import CODES, LETTERS
from wordbot.engine.errors import InputError, located, quoted
from wordbot.engine.scrabble.rules import (
    BLANK,
    BUILT_IN,
    LETTER_MULTIPLIERS,
    MAX_RACK,
    MAX_SIZE,
    MIN_SIZE,
    PLAIN,
    WORD_MULTIPLIERS,
    Ending,
    Rules,
    built_in,
)
from wordbot.engine.scrabble.squares import rows_of
from wordbot.engine.text import cells, content_lines

MAX_FILE_BYTES = 1_000_000
MAX_LINES = 1_000
MAX_NAME = 60
MAX_VALUE = 50
MAX_COUNT = 60
MAX_BLANKS = 8
MAX_TILES = 400
MAX_BINGO = 500

PREMIUM_LABELS = {
    "d": "DL", "t": "TL", "q": "QL", "D": "DW", "T": "TW", "Q": "QW",
}  # fmt: skip
KEYS = ("name", "rack", "bingo", "blanks", "ending", "values", "counts", "layout")

_CUSTOM = "Custom"
_ALIASES = {"classic": "scrabble", "superscrabble": "super", "wordswithfriends": "wwf"}
_SQUARES = {mark: mark for mark in [PLAIN, *LETTER_MULTIPLIERS, *WORD_MULTIPLIERS]}
_SQUARES |= dict.fromkeys("_-*", PLAIN)
_LABELLED = {label: mark for mark, label in PREMIUM_LABELS.items()}
_LABELLED |= {f"{n}L": mark for mark, n in LETTER_MULTIPLIERS.items()}
_LABELLED |= {f"{n}W": mark for mark, n in WORD_MULTIPLIERS.items()}
_LABEL = re.compile("|".join(_LABELLED), re.IGNORECASE)
_ENTRY = re.compile(r'"?([A-Za-z]+)"?(?:\s*[:=]|[\s,;]|$)(.*)')
_KEYED = re.compile(r'"?\w+\s*[:=]')
_KEYED_NUMBER = re.compile(_KEYED.pattern + r'[\s,;"]*[0-9]+[\s,;"]*$')
_TILE_NUMBER = re.compile(r"([A-Z?])[ :=]*([0-9]+) *")


def named(name: str) -> Rules | None:
    """The built-in rule set with this short or full name, in any case."""
    key = re.sub(r"[\s_-]", "", name).lower()
    key = _ALIASES.get(key, key)
    return built_in(key) if key in BUILT_IN else None


def parse(text: str) -> Rules:
    """The rule set in a file. With `base: NAME` it need only say what differs from that set.

    Raises InputError for anything malformed, missing or beyond the limits above.
    """
    entries = _entries(text)
    if "base" in entries:
        line, name = entries.pop("base")
        if (rules := named(" ".join(cells(name)))) is None:
            raise InputError(f"base must be one of {', '.join(BUILT_IN)}", line)
        rules = replace(rules, name=_CUSTOM)
    elif missing := [key for key in ("values", "counts", "layout") if key not in entries]:
        raise InputError(f"a rule file needs a line {missing[0] + ':'!r}, or 'base: scrabble'")
    else:
        rules = Rules(_CUSTOM, 0, "", (0,), (2,), rack_size=7, bingo=50)
    for key, (line, value) in entries.items():
        with located(line):
            rules = with_field(rules, key, value)
    with located(entries["counts"][0] if "counts" in entries else None):
        return checked(rules)


def write(rules: Rules) -> str:
    """A rule file that `parse` reads back as the same rules."""
    entries = fields(rules)
    layout = entries.pop("layout")
    if _is_one_case(layout):
        layout = "".join([PREMIUM_LABELS.get(mark, mark) for mark in layout])
    rows = layout.split("/")
    return "\n".join([*(f"{key}: {value}" for key, value in entries.items()), "layout:", *rows, ""])


def fields(rules: Rules) -> dict[str, str]:
    """Each of KEYS with its text. The layout's rows are joined by slashes."""
    return {
        "name": rules.name,
        "rack": str(rules.rack_size),
        "bingo": str(rules.bingo),
        "blanks": str(rules.counts[-1]),
        "ending": rules.ending.value,
        "values": _tile_numbers(rules.values),
        "counts": _tile_numbers(rules.counts),
        "layout": "/".join(rows_of(rules.layout, rules.size)),
    }


def with_field(rules: Rules, key: str, text: str) -> Rules:
    """The rules with one of KEYS read from text. Raises InputError if that is malformed."""
    text = " ".join(cells(text))
    match key:
        case "name":
            if not 0 < len(text) <= MAX_NAME or not text.isprintable():
                raise InputError(f"a name has 1 to {MAX_NAME} printable characters")
            return replace(rules, name=text)
        case "rack":
            return replace(rules, rack_size=_number(key, text, 2, MAX_RACK))
        case "bingo":
            return replace(rules, bingo=_number(key, text, 0, MAX_BINGO))
        case "blanks":
            return replace(rules, counts=(*rules.counts[:-1], _number(key, text, 0, MAX_BLANKS)))
        case "ending":
            for ending in Ending:
                if re.fullmatch(ending.replace("-", "[ _-]?"), text, re.IGNORECASE):
                    return replace(rules, ending=ending)
            raise InputError(f"ending must be {' or '.join(Ending)}, not {quoted(text)}")
        case "values":
            return replace(rules, values=_by_tile(key, text, rules.values, MAX_VALUE, 0))
        case "counts":
            return replace(rules, counts=_by_tile(key, text, rules.counts, MAX_COUNT, MAX_BLANKS))
        case _:
            rows = [_layout_row(row) for row in text.split("/") if row.strip()]
            if not MIN_SIZE <= len(rows) <= MAX_SIZE:
                raise InputError(f"a layout has {MIN_SIZE} to {MAX_SIZE} rows, not {len(rows)}")
            for number, row in enumerate(rows, start=1):
                if len(row) != len(rows):
                    shape = f"has {len(rows)} rows, but its row {number} has {len(row)} squares"
                    raise InputError(f"the layout {shape}")
            return replace(rules, size=len(rows), layout="".join(rows))


def checked(rules: Rules) -> Rules:
    """The rules, if their tiles can make a game. Raises InputError if not."""
    if not (least := 2 * rules.rack_size) <= (total := sum(rules.counts)) <= MAX_TILES:
        raise InputError(f"a tile set has {least} to {MAX_TILES} tiles, not {total}")
    return rules


def _entries(text: str) -> dict[str, tuple[int, str]]:
    """Each key with its line and its text, which for a table may run over the next lines."""
    entries: dict[str, tuple[int, list[str]]] = {}
    key = ""
    for number, line in content_lines(text):
        if number > MAX_LINES:
            raise InputError(f"a rule file may have at most {MAX_LINES:,} lines", number)
        entry = _ENTRY.match(line)
        if entry and entry[1].lower() in ("base", *KEYS):
            key = entry[1].lower()
            if key in entries:
                raise InputError(f"{key} was already given on line {entries[key][0]}", number)
            entries[key] = number, [entry[2]]
        elif entry and len(entry[1]) > 1 and (_KEYED if key else _KEYED_NUMBER).match(line):
            keys = ", ".join(["base", *KEYS])
            raise InputError(f"{quoted(entry[1])} is not one of {keys}", number)
        elif key in ("values", "counts", "layout"):
            if key == "layout":
                with located(number):
                    _layout_row(" ".join(cells(line)))
            entries[key][1].append(line)
        elif key:  # what comes before the first key is a title
            raise InputError(f"expected 'key: value', not {quoted(line)}", number)
    if "layout" in entries and _is_one_case("".join(entries["layout"][1])):
        cause = "the layout is all in one case, but d t q multiply a letter and D T Q the word"
        fix = "if that is meant, write DL TL QL or DW TW QW"
        raise InputError(f"{cause}; {fix}", entries["layout"][0])
    return {
        key: (number, ("/" if key == "layout" else " ").join(lines))
        for key, (number, lines) in entries.items()
    }


def _is_one_case(layout: str) -> bool:
    """Whether a layout may have lost the difference between its letter and word premiums."""
    return (layout.islower() or layout.isupper()) and not _LABEL.search(layout)


def _layout_row(text: str) -> str:
    marks = _LABEL.sub(lambda label: _LABELLED[label[0].upper()], text).replace(" ", "")
    for mark in marks:
        if mark not in _SQUARES:
            raise InputError(f"{quoted(mark)} is not a square: use . d t q D T Q")
    return "".join([_SQUARES[mark] for mark in marks])


def _number(what: str, text: str, low: int, high: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or not low <= int(text) <= high:
        raise InputError(f"{what} must be a number from {low} to {high}, not {quoted(text)}")
    return int(text)


def _tile_numbers(numbers: tuple[int, ...]) -> str:
    return " ".join([f"{letter}{numbers[code]}" for letter, code in CODES.items()])


def _by_tile(
    what: str, text: str, old: tuple[int, ...], high: int, high_for_blank: int
) -> tuple[int, ...]:
    """A number for each of TILES, from entries such as `A1 B3`. Others keep their old number."""
    if stray := _TILE_NUMBER.sub("", text.upper()):
        raise InputError(f"{what} are written like 'A1 B3', but there is {quoted(stray)}")
    given: dict[str, int] = {}
    for tile, digits in _TILE_NUMBER.findall(text.upper()):
        if tile in given:
            raise InputError(f"{what} has {tile} twice")
        limit = high_for_blank if tile == BLANK else high
        given[tile] = _number(f"{tile} in {what}", digits, 0, limit)
    numbers = dict(zip(LETTERS, old[:-1], strict=False)) | {BLANK: old[-1]} | given
    if missing := [letter for letter in LETTERS if letter not in numbers]:
        raise InputError(f"{what} has no number for {', '.join(missing)}")
    return tuple(numbers[tile] for tile in LETTERS + BLANK)
