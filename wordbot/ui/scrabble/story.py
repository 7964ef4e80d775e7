"""The game in plain sentences."""

from wordbot.engine.scrabble.game import Game
from wordbot.engine.scrabble.move import PASS, Exchange, Play
from wordbot.engine.scrabble.sheet import Entry, HiddenExchange, Setup
from wordbot.ui.scrabble.sitting import Sitting

_LONGEST_NAME = 16


def name(game: Game, player: int) -> str:
    """Short enough for a label."""
    full = game.players[player].name
    return full if len(full) <= _LONGEST_NAME else full[: _LONGEST_NAME - 1] + "…"


def happened(sitting: Sitting, entry: Entry) -> str:
    who = name(sitting.game, entry.player)
    match event := sitting.event_of(entry):
        case Play():
            return f"{who} played {event} for {entry.score}."
        case Exchange() if event == PASS:
            return f"{who} passed."
        case Exchange(what) | HiddenExchange(what):
            return f"{who} exchanged {what}."
        case Setup():
            return "The board was set up by hand."
        case _:
            return f"{who}: {event}, {entry.score:+}."


def result(game: Game) -> str:
    """Who won a game that is over."""
    scores = game.standing().scores
    if scores[0] == scores[1]:
        return f"The game is over: a tie at {scores[0]}."
    winner = scores.index(max(scores))
    return f"The game is over: {name(game, winner)} won, {max(scores)} to {min(scores)}."


def prompt(sitting: Sitting) -> str:
    """What just happened in a game against the bot, and what to do now."""
    if sitting.bot_to_move:
        return "The bot is thinking…"
    entries = sitting.game.entries
    last = happened(sitting, entries[-1]) + " " if entries else ""
    return f"{last}Your turn: click a square, then type or click your tiles."


def idle(sitting: Sitting) -> str:
    """Why the table has no moves."""
    if sitting.entry:
        return happened(sitting, sitting.entry)
    if sitting.game.standing().over:
        return f"{result(sitting.game)} The score sheet reviews it."
    if sitting.bot_to_move:
        return prompt(sitting)
    if sitting.against_bot:
        return "The moves are hidden while you play."
    if sitting.game.entries:
        return "Type your tiles into the rack under the board, and the best moves appear here."
    return "Click a square and type the words on your board, then type your tiles into the rack."
