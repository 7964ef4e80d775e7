"""How a Letterpress board is drawn. Each side has a shape as well as a colour."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from wordbot.engine.letterpress.position import BLUE, MISSING, NEUTRAL, RED, Position
from wordbot.ui import tiles
from wordbot.ui.theme import Colour
from wordbot.ui.tiles import Tile

NAMES = {BLUE: "Blue", RED: "Red", NEUTRAL: "Neutral"}
SYMBOLS = {BLUE: "●", RED: "▲", NEUTRAL: "○"}

_FILLS = {
    (NEUTRAL, False): Colour("#fbfaf6", "#4a515f"),
    (BLUE, False): Colour("#9ccdf5", "#86bdea"),
    (BLUE, True): Colour("#1a68b8", "#1b62ad"),
    (RED, False): Colour("#f9b79c", "#eda588"),
    (RED, True): Colour("#c53d1b", "#b93a1b"),
}
"""By owner, and whether the tile is locked."""


def board(
    position: Position,
    taps: Sequence[int] = (),
    *,
    guessed: Collection[int] = (),
) -> list[Tile]:
    """Every tile, with the taps numbered."""
    locks, shown = position.locks, []
    for tile, (letter, owner) in enumerate(zip(position.letters, position.owners, strict=True)):
        is_locked, is_missing = bool(locks >> tile & 1), letter == MISSING
        number = str(taps.index(tile) + 1) if tile in taps else ""
        facts = ["empty" if is_missing else letter, NAMES[owner].lower(), "locked" * is_locked]
        shown.append(
            Tile(
                "" if is_missing else letter,
                fill=None if is_missing and owner == NEUTRAL else _FILLS[owner, is_locked],
                number=number,
                caption="guess" * (tile in guessed),
                decorations=_SHAPES[owner] + (_padlock,) * is_locked,
                description=", ".join(filter(None, [*facts, number and f"tap {number}"])),
            )
        )
    return shown


def _disc(painter: QPainter, face: QRectF, ink: QColor) -> None:
    tiles.rounded(painter, tiles.part(face, 0.1, 0.1, 0.12, 0.12), face.width() * 0.06, ink)


def _triangle(painter: QPainter, face: QRectF, ink: QColor) -> None:
    box = tiles.part(face, 0.09, 0.09, 0.15, 0.13)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawPolygon([box.bottomLeft(), box.bottomRight(), QPointF(box.center().x(), box.top())])


def _padlock(painter: QPainter, face: QRectF, ink: QColor) -> None:
    side = face.width()
    tiles.ring(painter, tiles.part(face, 0.79, 0.7, 0.11, 0.15), side * 0.045, ink, side * 0.022)
    tiles.rounded(painter, tiles.part(face, 0.77, 0.775, 0.15, 0.105), side * 0.02, ink)


_SHAPES: dict[str, tuple[tiles.Decoration, ...]] = {NEUTRAL: (), BLUE: (_disc,), RED: (_triangle,)}
