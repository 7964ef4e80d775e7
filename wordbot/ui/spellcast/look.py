"""How a SpellCast board is drawn."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from wordbot.engine.spellcast import position as game
from wordbot.engine.spellcast.move import Move
from wordbot.engine.spellcast.rules import VALUES
from wordbot.ui import theme, tiles
from wordbot.ui.theme import Colour
from wordbot.ui.tiles import Tile

GEM = Colour("#c233b5", "#b82bab")
ICE = Colour("#cfe6f5", "#8fb3cc")
SWAP = Colour("#ffb866", "#f5a94f")

_LETTER_BADGES = {2: ("DL", Colour("#2f7fc1", "#2b6fb5")), 3: ("TL", Colour("#1d4f91", "#1d4f91"))}
_WORD_BADGES = {2: ("2X", Colour("#d1483a", "#c23f32")), 3: ("3X", Colour("#8f2218", "#8f2218"))}


def board(position: game.Position, move: Move | None) -> list[Tile]:
    """Every tile, with the move's numbered path and swaps on them."""
    steps = dict(zip(path(position, move), enumerate(move.word if move else "", 1), strict=True))
    return [_tile(tile, steps.get(square)) for square, tile in enumerate(position.tiles)]


def path(position: game.Position, move: Move | None) -> list[int]:
    return [row * position.width + column for row, column in move.path] if move else []


def _tile(tile: game.Tile, step: tuple[int, str] | None) -> Tile:
    number, letter = step or ("", tile.letter)
    swapped = letter != tile.letter
    badges = list(
        filter(None, [_LETTER_BADGES.get(tile.letter_bonus), _WORD_BADGES.get(tile.word_bonus)])
    )
    words = [
        letter or "empty",
        *(name for name, _ in badges),
        "gem" * tile.gem,
        "frozen" * tile.frozen,
    ]
    value = VALUES[letter] if swapped else tile.value
    return Tile(
        letter,
        value=f"{value}{'*' * (tile.override is not None and not swapped)}" if letter else "",
        fill=SWAP if swapped else theme.PREVIEW if step else ICE if tile.frozen else None,
        badge=(" ".join(name for name, _ in badges), badges[-1][1]) if badges else None,
        number=str(number),
        caption=f"{tile.letter}→{letter}" if swapped else "frozen" * tile.frozen,
        decorations=(_gem,) * tile.gem,
        description=", ".join(filter(None, [*words, f"swapped from {tile.letter}" * swapped])),
    )


def _gem(painter: QPainter, face: QRectF, _ink: QColor) -> None:
    box = tiles.part(face, 0.07, 0.69, 0.2, 0.18)
    corners = (0.22, 0), (0.78, 0), (1, 0.35), (0.5, 1), (0, 0.35)
    points = [box.topLeft() + QPointF(x * box.width(), y * box.height()) for x, y in corners]
    painter.setPen(QPen(GEM.now().darker(130), 1))
    painter.setBrush(GEM.now())
    painter.drawPolygon(points)
    painter.setPen(QPen(GEM.now().lighter(170), 1))
    painter.drawLine(points[2], points[4])
