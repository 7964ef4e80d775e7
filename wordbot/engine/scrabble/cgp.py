"""CGP, a position on one line: `rows rack/rack score/score scoreless-turns [opcode value;]...`."""

import re
from urllib.parse import quote, unquote

from wordbot.engine.errors import InputError, quoted
from wordbot.engine.scrabble.board_text import SETTING_KEYS, parse_rack, rules_for, settings_of
from wordbot.engine.scrabble.position import EMPTY, Position
from wordbot.engine.scrabble.rules import MAX_SIZE, Rules
from wordbot.engine.scrabble.squares import rows_of
from wordbot.engine.text import cells

MAX_LINE = 5_000

_ROWS = re.compile(r'(?:"?cgp[\s,;"]++)?[^\s/,;]*+(?:/[^\s/,;]*+){3}', re.IGNORECASE)
_DIGITS = re.compile("([0-9]+)")
_EMPTY_RUN = re.compile(re.escape(EMPTY) + "+")
_RUNS = {str(length): EMPTY * length for length in range(1, MAX_SIZE + 1)}
_NOT_A_SQUARE = re.compile("[^A-Za-z0-9/]")
_SCORES = re.compile("([-+]?[0-9]{1,9})/([-+]?[0-9]{1,9})")
_TURNS = re.compile("[0-9]{1,3}")
_SETTING_OPCODES = {key: key for key in SETTING_KEYS} | {"bb": "bingo"}
_WITH_OPERAND = {*_SETTING_OPCODES, "bdn", "cr", "gid", "ld", "lex", "lm", "var"}


def is_cgp(line: str) -> bool:
    """Whether the line starts like a position, well formed or not."""
    return _ROWS.match(line) is not None


def parse(line: str, rules: Rules | None = None) -> Position:
    """One position. Fields may be left off the end. Raises InputError if it is malformed."""
    if len(line) > MAX_LINE:
        raise InputError(f"a position's line may have at most {MAX_LINE:,} characters")
    if not is_cgp(line):
        raise InputError(f"expected a CGP position, not {quoted(line)}")
    fields = cells(line)
    if fields and fields[0].lower() == "cgp":
        del fields[0]
    placement, racks, scores, turns = fields[:4] + ["", "/", "0/0", "0"][len(fields) :]
    rows = _rows(placement)
    opcodes = _opcodes(fields[4:])
    rules = _rules(len(rows), opcodes, rules)
    for number, row in enumerate(rows, start=1):
        if len(row) != rules.size:
            raise InputError(f"row {number} has {len(row)} squares, not {rules.size}")
    rack, _, opponent_rack = racks.partition("/")
    if "/" in opponent_rack:
        raise InputError("only games of two players are supported")
    if not (score := _SCORES.fullmatch(scores)):
        raise InputError(f"scores are written like 120/95, not {quoted(scores)}")
    if not _TURNS.fullmatch(turns):
        raise InputError(f"the count of scoreless turns must be a number, not {quoted(turns)}")
    board = "".join(rows)
    return Position(
        rules,
        board.upper() if "cased" not in opcodes and _lost_case(board, racks, rules) else board,
        parse_rack(rack, rules),
        "" if "oru" in opcodes else parse_rack(opponent_rack, rules),
        (int(score[1]), int(score[2])),
        int(turns),
        "lastturn" in opcodes,
    )


def write(position: Position, *, with_rules: bool = True) -> str:
    """The line that `parse` reads back as the same position, rules and premiums included."""
    rows = "/".join(rows_of(position.board, position.rules.size))
    racks = f"{position.rack}/{position.opponent_rack}"
    fields = [
        _EMPTY_RUN.sub(lambda run: str(len(run[0])), rows),
        racks,
        "{}/{}".format(*position.scores),
        str(position.scoreless_turns),
        write_rules(position.rules) if with_rules else "",
        "lastturn;" if position.last_turn else "",
        "cased;" if _lost_case(position.board, racks, position.rules) else "",
    ]
    return " ".join(filter(None, fields))


def parse_rules(fields: list[str], chosen: Rules | None) -> Rules:
    """The rules that a run of opcodes and operands describes."""
    return _rules(None, _opcodes(fields), chosen)


def write_rules(rules: Rules) -> str:
    """The opcodes that describe a rule set; none for Scrabble."""
    operations = []
    for key, value in settings_of(rules):
        operand = quote(value, safe="") if key == "name" else value.replace(" ", "")
        operations.append(f"{'bb' if key == 'bingo' else key} {operand};")
    return " ".join(operations)


def _rows(placement: str) -> list[str]:
    if stray := _NOT_A_SQUARE.search(placement):
        raise InputError(f"a board holds letters, numbers and slashes, not {quoted(stray[0])}")
    parts = _DIGITS.split(placement)
    try:
        parts[1::2] = map(_RUNS.__getitem__, parts[1::2])
    except KeyError as error:
        raise InputError(f"{quoted(error.args[0])} cannot be a run of empty squares") from None
    return "".join(parts).split("/")


def _opcodes(fields: list[str]) -> dict[str, str]:
    opcodes, rest = {}, iter(fields)
    for field in rest:
        opcode = field.lower().removeprefix("-")
        opcodes[opcode] = unquote(next(rest, "")) if opcode in _WITH_OPERAND else ""
    return opcodes


def _rules(size: int | None, opcodes: dict[str, str], chosen: Rules | None) -> Rules:
    if not opcodes.get("var", "classic").lower().startswith("classic"):
        raise InputError(f"the variant {quoted(opcodes['var'])} is not supported")
    if chosen is None and "english" not in opcodes.get("ld", "english").lower():
        raise InputError(f"the tile set {quoted(opcodes['ld'])} needs a rule file")
    settings = [
        (_SETTING_OPCODES[op], text) for op, text in opcodes.items() if op in _SETTING_OPCODES
    ]
    return rules_for(size, tuple(settings), chosen)


def _lost_case(board: str, racks: str, rules: Rules) -> bool:
    """Whether the whole line was put in lower case, so that its tiles are not all blanks."""
    if not (board + racks).islower():
        return False
    return racks.islower() or len(board) - board.count(EMPTY) > rules.counts[-1]
