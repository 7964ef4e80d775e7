"""What follows the player's name on a GCG line: `RACK 8D WORD +24 24` and its kin."""

import re
from dataclasses import replace

from wordbot.engine.errors import InputError, quoted
from wordbot.engine.scrabble import checker, notation
from wordbot.engine.scrabble.board_text import parse_rack
from wordbot.engine.scrabble.game import Game
from wordbot.engine.scrabble.move import Exchange, Play
from wordbot.engine.scrabble.position import EMPTY, Position
from wordbot.engine.scrabble.sheet import (
    Adjustment,
    EndRack,
    Entry,
    Event,
    HiddenExchange,
    Standing,
    Withdrawal,
)
from wordbot.engine.text import cells

EITHER = -1
"""In place of a player's number, where the name fits both."""

_FIELDS = re.compile(
    r"""(?:(?P<rack>[A-Z?*_]+)\ )?
    (?P<event>(?:[0-9]+[A-Z]|[A-Z][0-9]+)\ [A-Z.()]+ | -[^ ]* | \([^ ]*\))
    \ (?P<score>(?:\+?-|\+)?[0-9]{1,9})\ (?P<total>[-+]?[0-9]{1,9})(?:\ .*)?""",
    re.IGNORECASE | re.VERBOSE,
)


def parse(text: str, game: Game, player: int) -> Entry:
    """The game's next entry. Raises InputError if it is malformed or does not fit the board."""
    if not (fields := _FIELDS.fullmatch(" ".join(cells(text)))):
        raise InputError(f"expected a move like 'RACK 8D WORD +24 24', not {quoted(text.strip())}")
    rack = parse_rack(fields["rack"] or "", game.rules)
    event = _event(fields["event"], game)
    score, total = int(fields["score"].removeprefix("+")), int(fields["total"])
    before, remarks = game.standing(), []
    if player == EITHER:
        player = _by_order(before, event, score, total)
    match event:
        case Play():
            scoring = _scoring(before.seen_by(player, game.rules, rack), event, score)
            event, after = scoring.play, before.after_turn(game.rules, player, scoring.board, score)
            if scoring.score != score:
                remarks.append(f"the play is worth {scoring.score}, but was scored {score}")
            if rack and checker.without(scoring.tiles, rack):
                remarks.append("the play has tiles that are not in the rack")
        case Exchange() | HiddenExchange():
            after = before.after_turn(game.rules, player, before.board, score)
        case Withdrawal():
            after = _withdrawn(game, player)
            score = total - before.scores[player]  # some programs write +0 here
        case _:
            after = replace(before, over=before.over or isinstance(event, EndRack))
    if (expected := before.scores[player] + score) != total:
        remarks.append(f"the total should be {expected}, but is recorded as {total}")
    after = after.credited(player, total - after.scores[player])
    return Entry(player, rack, event, score, after, "; ".join(remarks))


def write(entry: Entry, before: Position) -> str:
    """The fields of any entry but a Setup, with dots for the tiles played through."""
    match entry.event:
        case Play() as play:
            tiles = zip(play.squares(before.rules.size), play.word, strict=True)
            word = "".join([tile if before.board[s] == EMPTY else EMPTY for s, tile in tiles])
            event = f"{play.coordinate} {word}"
        case Exchange(what) | HiddenExchange(what):
            event = f"-{what}"
        case Adjustment(why) | EndRack(why):
            event = f"({why})"
        case _:
            event = "--"
    return f"{entry.rack} {event} {entry.score:+} {entry.after.scores[entry.player]}"


def _by_order(before: Standing, event: Event, score: int, total: int) -> int:
    """Whose line it is, by the running totals or else by whose turn it is."""
    due = (
        before.to_move
        if isinstance(event, Play | Exchange | HiddenExchange)
        else 1 - before.to_move
    )
    return min((due, 1 - due), key=lambda player: before.scores[player] + score != total)


def _event(text: str, game: Game) -> Event:
    if text == "--":
        return Withdrawal()
    if not text.startswith("("):
        return notation.parse(text, game.rules)
    inside = text[1:-1]
    if inside.lower() == "challenge" or (
        inside.lower() == "time" and not _may_be_tiles(inside, game)
    ):
        return Adjustment(inside.lower())
    return EndRack(parse_rack(inside, game.rules))


def _may_be_tiles(text: str, game: Game) -> bool:
    """Whether `(TIME)` is the leftover tiles E, I, M and T."""
    unseen = game.standing().seen_by(0, game.rules, "").unseen()
    return text.isupper() and sorted(text) == sorted(unseen) and not game.standing().over


def _scoring(position: Position, play: Play, recorded: int) -> checker.Scoring:
    """A play whose case does not fit its rack and score has its blanks found from those two."""
    scoring = checker.score(position, play)
    fits_rack = not checker.without(scoring.tiles, position.rack)
    if fits_rack and scoring.score == recorded:
        return scoring
    plain = {square: tile.upper() for square, tile in scoring.placed.items()}
    for tiles in [*notation.spellings(plain, position.rack), plain]:
        other = checker.score_tiles(position, tiles, across=play.across)
        if other.score == recorded:
            return other
    return scoring


def _withdrawn(game: Game, player: int) -> Standing:
    """The state as if the player had passed, in place of their last play."""
    turns = [step for step, entry in enumerate(game.entries) if entry.is_turn]
    played = game.entries[turns[-1]] if turns else None
    if (
        played is None
        or played.player != player
        or not isinstance(played.event, Play)
        or played.after.board != game.standing().board
    ):
        raise InputError("'--' withdraws the player's own last play, but there is none")
    before = game.standing(turns[-1])
    passed = before.after_turn(game.rules, player, before.board, 0)
    return replace(passed, scores=game.standing().scores)
