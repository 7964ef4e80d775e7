"""Ratings and scores in words, the same on the command line and in the window."""

from wordbot.engine.scrabble.checker import Scoring
from wordbot.engine.scrabble.move import Move
from wordbot.engine.scrabble.rule_files import PREMIUM_LABELS


def win_chance(move: Move) -> str:
    """In percent, such as `61.2 ± 1.4`; empty if the move has none."""
    if move.win_chance is None:
        return ""
    error = f" ± {100 * move.win_error:.1f}" if move.win_error else ""
    return f"{100 * move.win_chance:.1f}{error}"


def spread(move: Move) -> str:
    """Such as `+12.3 ± 2.0`, or `+17` where nothing is left to chance; empty if it has none."""
    if move.spread is None:
        return ""
    if not move.spread_error:
        return f"{move.spread:+.0f}"
    return f"{move.spread:+.1f} ± {move.spread_error:.1f}"


def breakdown(scoring: Scoring) -> str:
    """Such as `PEACE 24 (DL, DW) + PA 7 (DL) = 31`."""
    parts = []
    for word in scoring.words:
        premiums = ", ".join([PREMIUM_LABELS[premium] for premium in word.premiums])
        parts.append(f"{word.word} {word.score}" + (f" ({premiums})" if premiums else ""))
    if scoring.bingo:
        parts.append(f"bingo {scoring.bingo}")
    return parts[0] if len(parts) == 1 else f"{' + '.join(parts)} = {scoring.score}"
