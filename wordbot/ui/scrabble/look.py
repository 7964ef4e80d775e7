"""How a Scrabble board and rack are drawn."""

import functools
from collections.abc import Collection, Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from wordbot.engine.scrabble.position import EMPTY, Position
from wordbot.engine.scrabble.rule_files import PREMIUM_LABELS
from wordbot.engine.scrabble.rules import BLANK, PLAIN, Rules
from wordbot.ui import theme, tiles
from wordbot.ui.theme import Colour
from wordbot.ui.tiles import Tile

type Laid = Mapping[int, tuple[str, Colour]]
"""Tiles that are not really on the board yet, each with its colour."""

LAST_PLAY = Colour("#f9cf6e", "#f0bd55")
REPLY = Colour("#d5c0f5", "#bba2e8")
_NEW = Colour("#0d7a6b", "#0f8f7c")
FLAG = Colour("#c92a2a", "#d63a32")
PREMIUMS = {
    PLAIN: ("No premium", None),
    "d": ("Double letter", theme.DOUBLE_LETTER),
    "t": ("Triple letter", theme.TRIPLE_LETTER),
    "D": ("Double word", theme.DOUBLE_WORD),
    "T": ("Triple word", theme.TRIPLE_WORD),
    "q": ("Quadruple letter", Colour("#2f5fa3", "#4a4fc4")),
    "Q": ("Quadruple word", Colour("#a02f45", "#b02a6b")),
}


def board(
    position: Position, laid: Laid, flags: Mapping[int, str], last_play: Collection[int]
) -> list[Tile]:
    """Every square. `flags` says what is wrong on some of them."""
    rules, shown = position.rules, []
    for square, there in enumerate(position.board):
        tile, fill = laid.get(square, (there, LAST_PLAY if square in last_play else None))
        flag = flags.get(square, "")
        if tile == EMPTY:
            shown.append(_square(rules.layout[square], square == rules.centre, flag))
        else:
            shown.append(_tile(tile, rules.value(tile), fill, square in laid, flag))
    return shown


def rack(tiles_held: str, rules: Rules, used: str, flags: Mapping[str, str]) -> list[Tile]:
    """The rack's slots, with the tiles that a move would use picked out."""
    shown = []
    for tile in tiles_held:
        fill = theme.PREVIEW if tile in used else None
        used = used.replace(tile, "", 1)
        shown.append(
            _tile(tile, rules.value(tile), fill, False, flags.get(tile, ""), fill is not None)
        )
    return shown + [Tile()] * (rules.rack_size - len(shown))


@functools.lru_cache(maxsize=64)
def _square(premium: str, centre: bool, flag: str) -> Tile:
    name, fill = PREMIUMS[premium]
    return Tile(
        label="★" if centre else PREMIUM_LABELS.get(premium, ""),
        fill=fill,
        outline=FLAG if flag else None,
        description=", ".join(filter(None, ["Centre" * centre, name * (premium != PLAIN), flag])),
    )


@functools.lru_cache(maxsize=512)
def _tile(
    tile: str, value: int, fill: Colour | None, laid: bool, flag: str, used: bool = False
) -> Tile:
    if tile == BLANK:
        name = "Blank"
    else:
        name = f"Blank as {tile.upper()}" if tile.islower() else f"{tile}, worth {value}"
    return Tile(
        tile.upper(),
        value=str(value) if tile.isupper() else "",
        fill=fill,
        outline=FLAG if flag else _NEW if laid or used else None,
        blank=tile.islower(),
        preview=laid,
        decorations=(_corner,) * (fill == REPLY) + (_warning,) * bool(flag),
        description=", ".join(filter(None, [name, "in this move" * (laid or used), flag])),
    )


def _corner(painter: QPainter, face: QRectF, ink: QColor) -> None:
    """Marks the opponent's tiles in a line, for those who cannot tell by colour."""
    tiles.rounded(painter, tiles.part(face, 0.1, 0.1, 0.16, 0.16), 1, ink)


def _warning(painter: QPainter, face: QRectF, _ink: QColor) -> None:
    disc = tiles.part(face, 0.68, 0, 0.32, 0.32)
    tiles.rounded(painter, disc, disc.width() / 2, FLAG.now())
    tiles.write(painter, disc, "!", disc.height() * 0.85, theme.ink_on(FLAG.now()))
