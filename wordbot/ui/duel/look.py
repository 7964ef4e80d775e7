"""How a duel's tiles are drawn."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from wordbot.engine.duel import position as duel
from wordbot.engine.duel.rules import EFFECTS, RANKS, Kind
from wordbot.ui import theme, tiles
from wordbot.ui.theme import Colour
from wordbot.ui.tiles import Decoration, Tile

ENEMY = Colour("#f29b8f", "#e88b7e")
FILLS = {
    Kind.HEAL: Colour("#f9c6d7", "#eab0c4"),
    Kind.DOUBLE: Colour("#ffb866", "#f5a94f"),
    Kind.POISON: Colour("#d3b9f2", "#bfa1e6"),
    Kind.FREEZE: Colour("#bfe3f7", "#a3cfe8"),
    Kind.STONE: Colour("#74787f", "#565b65"),
    Kind.CRACKED: Colour("#ddd5c4", "#b5ad9c"),
}
_BADGES = {
    Kind.HEAL: ("Heal", Colour("#c2356b", "#b52d61")),
    Kind.DOUBLE: ("×2", Colour("#b4500a", "#a84a08")),
    Kind.POISON: ("Toxic", Colour("#6d3bb5", "#6333a8")),
    Kind.FREEZE: ("Ice", Colour("#1f6fae", "#1c66a1")),
    Kind.STONE: ("Stone", Colour("#43464c", "#33363d")),
}
_METALS = {"bronze": "#b0713c", "silver": "#aeb6c2", "gold": "#f0b90b"}


def board(position: duel.Position, squares: Sequence[int], *, hostile: bool = False) -> list[Tile]:
    """Every tile, with a word's squares numbered: the enemy's word, if `hostile`."""
    numbers = {square: str(number) for number, square in enumerate(squares, 1)}
    chosen = ENEMY if hostile else theme.PREVIEW
    return [_tile(tile, numbers.get(at, ""), chosen) for at, tile in enumerate(position.tiles)]


def _tile(tile: duel.Tile, number: str, chosen: Colour) -> Tile:
    rank = RANKS.get(tile.letter)
    words = [f"{tile.letter}, {rank.name}, {tile.points} points" if rank else "empty"]
    if tile.kind in EFFECTS:
        words.append(f"{tile.kind.title()}: {EFFECTS[tile.kind].lower()}")
    cracked = tile.kind == Kind.CRACKED
    return Tile(
        tile.letter,
        value=str(tile.points) if tile.usable else "",
        fill=chosen if number else FILLS.get(tile.kind),
        badge=_BADGES.get(tile.kind),
        number=number,
        decorations=(_crack,) if cracked else (_PIPS[rank.name],) if rank and tile.usable else (),
        description=". ".join(words),
    )


def _pips(count: int, metal: str) -> Decoration:
    """One for bronze, two for silver and three for gold."""

    def paint(painter: QPainter, face: QRectF, _ink: QColor) -> None:
        painter.setPen(QPen(QColor(metal).darker(150), 1))
        painter.setBrush(QColor(metal))
        for place in range(count):
            painter.drawEllipse(tiles.part(face, 0.09 + 0.11 * place, 0.78, 0.085, 0.085))

    return paint


_PIPS = {name: _pips(count, metal) for count, (name, metal) in enumerate(_METALS.items(), 1)}


def _crack(painter: QPainter, face: QRectF, ink: QColor) -> None:
    side = face.width()
    painter.setOpacity(0.55)
    painter.setPen(QPen(ink, max(1, side * 0.018)))
    for line in (
        [(0.3, 0.01), (0.22, 0.14), (0.3, 0.24), (0.16, 0.4), (0.2, 0.52)],
        [(0.22, 0.14), (0.08, 0.18)],
        [(0.4, 0.94), (0.46, 0.84), (0.36, 0.77)],
    ):
        painter.drawPolyline([face.topLeft() + QPointF(x * side, y * side) for x, y in line])
