"""How one square of a grid looks."""

import functools
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap

from wordbot.ui import theme
from wordbot.ui.theme import Colour

type Decoration = Callable[[QPainter, QRectF, QColor], None]
"""Paints a game's own marks over a tile's face, given the ink. Use module-level functions."""

ROUNDING = 0.16
_CACHED_PICTURES = 400


@dataclass(frozen=True, slots=True)
class Tile:
    """With a letter it is a raised tile; without, a flat square."""

    letter: str = ""
    value: str = ""
    """Small, at the bottom right."""
    fill: Colour | None = None
    label: str = ""
    """In the middle of a square with no letter, such as `TW`."""
    badge: tuple[str, Colour] | None = None
    """A pill at the top left."""
    number: str = ""
    """A disc at the top right, such as a step along a path."""
    caption: str = ""
    """Small, under the letter."""
    outline: Colour | None = None
    blank: bool = False
    """The letter stands in a ring."""
    faded: bool = False
    preview: bool = False
    """The letter is not really there yet."""
    decorations: tuple[Decoration, ...] = ()
    description: str = ""
    """For the tooltip and screen readers."""


def picture(tile: Tile, side: int, ratio: float) -> QPixmap:
    """The tile painted `side` points wide, for a screen with this pixel ratio."""
    return _picture(tile, side, ratio, theme.is_dark())


def write(painter: QPainter, box: QRectF, text: str, height: float, ink: QColor) -> None:
    """Bold text of this height, centred in the box."""
    font = QFont()
    font.setPixelSize(max(6, round(height)))
    font.setWeight(QFont.Weight.DemiBold)
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def part(face: QRectF, left: float, top: float, width: float, height: float) -> QRectF:
    """A part of a tile's face, in fractions of its width."""
    side = face.width()
    return QRectF(face.x() + left * side, face.y() + top * side, width * side, height * side)


def rounded(painter: QPainter, box: QRectF, radius: float, fill: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(box, radius, radius)


def ring(painter: QPainter, box: QRectF, radius: float, ink: QColor, width: float) -> None:
    """A rounded outline just inside the box."""
    painter.setPen(QPen(ink, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    half = width / 2
    painter.drawRoundedRect(box.adjusted(half, half, -half, -half), radius, radius)


@functools.lru_cache(_CACHED_PICTURES)
def _picture(tile: Tile, side: int, ratio: float, _dark: bool) -> QPixmap:
    pixmap = QPixmap(round(side * ratio), round(side * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint(painter, QRectF(0, 0, side, side), tile)
        if tile.faded:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
            painter.fillRect(0, 0, side + 1, side + 1, QColor(0, 0, 0, 110))
    return pixmap


def _paint(painter: QPainter, box: QRectF, tile: Tile) -> None:
    side, radius = box.width(), box.width() * ROUNDING
    usual = theme.PREVIEW if tile.preview else theme.TILE if tile.letter else theme.SQUARE
    fill = (tile.fill or usual).now()
    ink, face = theme.ink_on(fill), box
    if tile.letter:
        rounded(painter, box, radius, fill.darker(128))
        face = box.adjusted(0, 0, 0, -max(1.5, side * 0.045))
    rounded(painter, face, radius, fill)
    if tile.letter:
        _paint_letter(painter, face, tile, ink)
    elif tile.label:
        write(painter, face, tile.label, side * (0.36 if len(tile.label) > 1 else 0.6), ink)
    if tile.outline:
        ring(painter, box, radius, tile.outline.now(), max(2, side * 0.05))
    for decorate in tile.decorations:
        painter.save()
        decorate(painter, face, ink)
        painter.restore()
    if tile.badge:
        text, colour = tile.badge
        pill = part(face, 0.05, 0.05, 0.12 + 0.11 * len(text), 0.21)
        rounded(painter, pill, side * 0.105, colour.now())
        write(painter, pill, text, side * 0.15, theme.ink_on(colour.now()))
    if tile.caption:
        write(painter, part(face, 0, 0.7, 1, 0.2), tile.caption, side * 0.135, ink)
    if tile.number:
        disc = part(face, 0.71, 0.05, 0.24, 0.24)
        rounded(painter, disc, side * 0.12, ink)
        write(painter, disc, tile.number, side * 0.15, fill)


def _paint_letter(painter: QPainter, face: QRectF, tile: Tile, ink: QColor) -> None:
    side = face.width()
    small = side < 56  # a small tile has no room for corner marks, so its letter is larger
    height = side * (0.58 if small else 0.48) * (0.8 if tile.blank or tile.letter[1:] else 1)
    nudge = QPointF(-side * 0.06, -side * 0.02) if small and tile.value else QPointF()
    if tile.blank:
        circle = part(face, 0.12, 0.1, 0.76, 0.76).translated(nudge)
        ring(painter, circle, side * 0.38, ink, max(1, side * 0.03))
    write(painter, face.translated(nudge), tile.letter, height, ink)
    if tile.value:
        width = 0.2 + 0.1 * len(tile.value)
        corner = part(face, 0.98 - width, 0.64, width, 0.3)
        write(painter, corner, tile.value, side * (0.27 if small else 0.19), ink)
