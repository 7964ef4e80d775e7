"""GCG game records: pragmas that start with `#`, and an entry on each line that starts with `>`.

What GCG cannot say (a rule set, a board set up by hand, the bot's deal) goes in pragmas of our own.
"""

import itertools
import re
from dataclasses import replace

from wordbot.engine.errors import InputError, located, quoted
from wordbot.engine.scrabble import cgp, gcg_entries
from wordbot.engine.scrabble.board_text import parse_rack
from wordbot.engine.scrabble.game import Deal, Game, Player
from wordbot.engine.scrabble.levels import player_named
from wordbot.engine.scrabble.rules import Rules
from wordbot.engine.scrabble.sheet import Entry, Setup, Standing
from wordbot.engine.text import cells

MAX_CHARACTERS = 1_000_000
MAX_LINES = 20_000

_SIGN = re.compile(r'^[ \t\ufeff"]*(?:>[^:\n]{1,80}:|#player[12]\b)', re.MULTILINE | re.IGNORECASE)
_PRAGMA = re.compile(r'\s*"?#([\w-]+)[\s,;"]*(.*?)')
_ENTRY = re.compile(r'\s*"?>([^:]+):(.*)')
_UNMARKED_ENTRY = re.compile(r"\s*[^\s#>:]+:.{1,60} [-+][0-9]+ +[0-9]+\s*")
_ENCODINGS = re.compile("UTF8|UTF16(?:LE|BE)?|ISO88591|LATIN1|(?:US)?ASCII|(?:CP|WINDOWS)1252")
_RULE_OPCODES = {"game-type": "var", "tile-distribution": "ld"}
_UTF8 = "#character-encoding UTF-8"


def is_gcg(text: str) -> bool:
    """Whether the text looks like a game record, well formed or not."""
    return _SIGN.search(text, 0, MAX_CHARACTERS) is not None


def parse(text: str, rules: Rules | None = None) -> Game:
    """The game in a record, replayed. Words are not judged, and recorded scores stand.

    Raises InputError for a line that is malformed or a play that does not fit the board.
    """
    lines = re.split(r"\r\n?|\n", text.removeprefix("\ufeff").rstrip(), maxsplit=MAX_LINES)
    if len(text) > MAX_CHARACTERS or len(lines) > MAX_LINES:
        limits = f"{MAX_LINES:,} lines and {MAX_CHARACTERS:,} characters"
        raise InputError(f"a game record may have at most {limits}")
    if not is_gcg(text):
        raise InputError("this is not a GCG game record: it has no #player1 line and no > line")
    reader = _Reader(rules)
    for number, line in enumerate(lines, start=1):
        with located(number):
            reader.read(line)
    return reader.finish()


def write(game: Game) -> str:
    """A record, to be saved as UTF-8, with every line that the game was read from."""
    lines = [_UTF8 if _pragma(line)[0] == "character-encoding" else line for line in game.header]
    declared = {_pragma(line)[0] for line in lines}
    for number, player in enumerate(game.players, start=1):
        if f"player{number}" not in declared:
            lines.append(f"#player{number} {player.nickname} {player.name}")
    if opcodes := cgp.write_rules(game.rules):
        lines.append(f"#wordbot-rules {opcodes}")
    if game.deal:
        lines.append(f"#wordbot-deal {game.deal.seed} {game.deal.level}")
    for step, entry in enumerate(game.entries):
        lines += entry.lines or [_entry_line(game, step, entry)]
    lines += [f"#rack{number} {rack}" for number, rack in enumerate(game.racks, start=1) if rack]
    if game.seat != game.standing().to_move:
        lines.append(f"#wordbot-seat {game.seat + 1}")
    text = "\n".join([*lines, ""])
    return text if text.isascii() or "character-encoding" in declared else f"{_UTF8}\n{text}"


def _entry_line(game: Game, step: int, entry: Entry) -> str:
    if entry.event == Setup():
        position = entry.after.seen_by(entry.player, game.rules, "")
        return f"#wordbot-position{entry.player + 1} {cgp.write(position, with_rules=False)}"
    fields = gcg_entries.write(entry, game.position(step))
    return f">{game.players[entry.player].nickname}: {fields}"


def _pragma(line: str) -> tuple[str, str]:
    """A pragma's name in lower case and its text; two empty strings for any other line."""
    pragma = _PRAGMA.fullmatch(line)
    return (pragma[1].lower(), pragma[2].rstrip(' \t,;"')) if pragma else ("", "")


class _Reader:
    """Builds a game from its record, a line at a time."""

    def __init__(self, chosen: Rules | None) -> None:
        self.chosen = chosen
        self.opcodes: dict[str, list[str]] = {}
        """What each pragma says of the rules, in the words of CGP."""
        self.game = Game(cgp.parse_rules([], chosen))
        self.players: dict[int, Player] = {}
        self.seat: int | None = None
        self.blocks: list[list[str]] = [[]]
        """The header's lines, then each entry's."""
        self.rack_lines: list[str] = []

    def read(self, line: str) -> None:
        name, text = _pragma(line)
        if entry := _ENTRY.fullmatch(line):
            self._add(gcg_entries.parse(entry[2], self.game, self._player(entry[1])))
        elif line.lstrip().startswith(">") or _UNMARKED_ENTRY.fullmatch(line):
            raise InputError("a move is written like '>name: RACK 8D WORD +24 24'")
        elif name and self._take(name, text, line):
            return
        self.blocks[-1].append(line)

    def finish(self) -> Game:
        header, *blocks = map(tuple, self.blocks)
        first, second = (self.players.get(n) or self.game.players[n] for n in (0, 1))
        entries = zip(self.game.entries, blocks, strict=True)
        return replace(
            self.game,
            players=(first, second),
            entries=tuple(replace(entry, lines=lines) for entry, lines in entries),
            seat=self.game.standing().to_move if self.seat is None else self.seat,
            header=header,
        )

    def _take(self, name: str, text: str, line: str) -> bool:
        """Act on a pragma. True if the game now holds all that it says, so its line can go."""
        match name:
            case "character-encoding" if not _ENCODINGS.fullmatch(
                re.sub(r"[\W_]", "", text.upper())
            ):
                raise InputError(f"the encoding {quoted(text)} is not supported: save it as UTF-8")
            case "player1" | "player2":
                self._declare(int(name[-1]) - 1, text)
            case "player3":
                raise InputError("only games of two players are supported")
            case "rack1" | "rack2":
                rack = parse_rack(text, self.game.rules)
                self.game = self.game.with_rack(int(name[-1]) - 1, rack)
                self.rack_lines.append(line)
                return True
            case "game-type" | "tile-distribution" if text:
                self._set_rules(name, [_RULE_OPCODES[name], text])
            case "board-layout" if text.lower().startswith("super"):
                self._set_rules(name, ["rules", "super"])
            case "wordbot-rules":
                self._set_rules(name, cells(text))
                return True
            case "wordbot-position1" | "wordbot-position2":
                mover, position = int(name[-1]) - 1, cgp.parse(text, self.game.rules)
                self._add(Entry(mover, "", Setup(), 0, Standing.of(position, mover)))
            case "wordbot-deal" if deal := re.fullmatch(r"([0-9]{1,20}) (\w{1,30})", text):
                self.game = replace(self.game, deal=Deal(int(deal[1]), player_named(deal[2]).name))
                return True
            case "wordbot-seat" if text in ("1", "2"):
                self.seat = int(text) - 1
                return True
        return False

    def _add(self, entry: Entry) -> None:
        """Racks given before an entry are out of date after it, and stay only as text."""
        self.blocks[-1] += self.rack_lines
        self.rack_lines = []
        self.blocks.append([])
        self.game = replace(self.game.with_entry(entry), racks=("", ""))

    def _set_rules(self, pragma: str, opcodes: list[str]) -> None:
        if self.game.entries or any(self.game.racks):
            raise InputError("the rules must come before the first move or rack")
        if self.opcodes.setdefault(pragma, opcodes) is not opcodes:
            raise InputError(f"#{pragma} is given twice: a file holds one game")
        rules = cgp.parse_rules(list(itertools.chain(*self.opcodes.values())), self.chosen)
        self.game = replace(self.game, rules=rules)

    def _declare(self, player: int, text: str) -> None:
        if player in self.players or self.game.entries:
            raise InputError("each player is named once, before the moves: a file holds one game")
        nickname, *name = re.split(r'[\s,;"]+', text, maxsplit=1)
        if not nickname or ":" in nickname:
            raise InputError("a player is written like '#player1 nickname Full Name'")
        self.players[player] = Player(nickname, "".join(name) or nickname)

    def _player(self, written: str) -> int:
        """Who a line is by. Players who were not declared are numbered as they appear."""
        nickname = "_".join(cells(written)) or "_"
        known = sorted(self.players.items())
        matches = [n for n, player in known if player.nickname == nickname] or [
            n
            for n, player in known
            if nickname.lower() in (player.nickname.lower(), player.name.lower().replace(" ", "_"))
        ]
        if len(matches) == 2:  # both have one nickname, so only the order of turns tells
            return gcg_entries.EITHER
        if matches:
            return matches[0]
        if len(self.players) == 2:
            raise InputError(f"{quoted(written)} is not one of the two players")
        player = int(0 in self.players)
        self.players[player] = Player(nickname, nickname)
        return player
