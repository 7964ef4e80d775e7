"""The two fighters, their health, and the ladder."""

import functools

from PySide6.QtCore import QEasingCurve, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from wordbot.engine.bundled import DATA
from wordbot.engine.duel.enemies import LADDER
from wordbot.engine.duel.game import Fighter, Game
from wordbot.ui import theme, tiles, widgets
from wordbot.ui.duel import story
from wordbot.ui.theme import Colour

_HEIGHT = 92
_PADDING = 9
_RUNG = 26
_DRAIN_MILLISECONDS = 700
_LOW = 0.3
_HEALTHY = Colour("#3fae68", "#3a9d5f")
_HURT = Colour("#e2705f", "#c9503f")
_LOST = Colour("#f2c14e", "#d9a93a")


@functools.cache
def _portrait(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(DATA / "duel" / "portraits" / f"{name}.svg"))


class Card(QWidget):
    """A portrait, a name, a health bar and a condition. A `mirrored` one faces left."""

    def __init__(self, *, mirrored: bool) -> None:
        super().__init__()
        self._mirrored = mirrored
        self._name = self._picture = ""
        self._fighter = Fighter(1, 1)
        self._active = False
        self._before = 1
        self._drain = QVariantAnimation(self)
        self._drain.setDuration(_DRAIN_MILLISECONDS)
        self._drain.setStartValue(1.0)
        self._drain.setEndValue(0.0)
        self._drain.setEasingCurve(QEasingCurve.Type.InCubic)
        self._drain.valueChanged.connect(lambda _value: self.update())
        self.setFixedHeight(_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_fighter(self, name: str, picture: str, fighter: Fighter, *, active: bool) -> None:
        old = self._fighter
        if fighter.health != old.health:
            self._before = old.health if fighter.most == old.most else fighter.health
            self._drain.stop()
            self._drain.start()
        self._name, self._picture, self._fighter, self._active = name, picture, fighter, active
        self.setAccessibleName(f"{name}: {fighter.health} of {fighter.most} health")
        self.setAccessibleDescription(story.condition(fighter))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        inside = whole.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        side, gap = inside.height(), inside.height() + _PADDING
        picture = QRectF(
            inside.right() - side if self._mirrored else inside.x(), _PADDING, side, side
        )
        text = inside.adjusted(0, 0, -gap, 0) if self._mirrored else inside.adjusted(gap, 0, 0, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            tiles.rounded(painter, whole, 12, theme.SURFACE.now())
            border = theme.ACCENT if self._active else theme.BORDER
            tiles.ring(painter, whole, 11, border.now(), 2 if self._active else 1)
            rows = [QRectF(text.x(), text.y() + top, text.width(), 22) for top in (0, 26, 52)]
            self._write(painter, rows[0], self._name, theme.TEXT, 15)
            self._paint_health(painter, rows[1])
            self._paint_note(painter, rows[2])
            painter.setOpacity(1 if self._fighter.health else 0.35)
            _portrait(self._picture).render(painter, picture)

    def _paint_health(self, painter: QPainter, bar: QRectF) -> None:
        health, most = self._fighter.health, self._fighter.most
        draining = health + (self._before - health) * self._drain.currentValue()
        fill = _HEALTHY if health > most * _LOW else _HURT
        for amount, colour in (most, theme.HOVER), (draining, _LOST), (health, fill):
            width = bar.width() * amount / most
            left = bar.right() - width if self._mirrored else bar.x()
            painter.setClipRect(QRectF(left, bar.y(), width, bar.height()))
            tiles.rounded(painter, bar, 7, colour.now())
        painter.setClipping(False)
        tiles.write(painter, bar, f"{health} / {most}", 13, theme.TEXT.now())

    def _paint_note(self, painter: QPainter, box: QRectF) -> None:
        """The change in health while the bar drains, and then any condition."""
        change = self._fighter.health - self._before
        if change and self._drain.currentValue() > 0:
            self._write(painter, box, f"{change:+}", theme.GOOD if change > 0 else theme.BAD, 18)
        else:
            self._write(painter, box, story.condition(self._fighter), theme.WARNING, 12)

    def _write(self, painter: QPainter, box: QRectF, text: str, ink: Colour, height: int) -> None:
        font = QFont(self.font())
        font.setPixelSize(height)
        font.setWeight(QFont.Weight.DemiBold)
        painter.setFont(font)
        painter.setPen(ink.now())
        side = Qt.AlignmentFlag.AlignRight if self._mirrored else Qt.AlignmentFlag.AlignLeft
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter, text)


class Ladder(QWidget):
    """Every enemy in a row: those still ahead are faded, and the present one is ringed."""

    def __init__(self) -> None:
        super().__init__()
        self._level = 0
        self.setFixedSize(len(LADDER) * (_RUNG + 4), _RUNG + 4)
        self.setToolTip(widgets.tooltip("\n".join(f"{e.name}: {e.about}" for e in LADDER)))

    def show_level(self, level: int) -> None:
        self._level = level
        self.setAccessibleName(f"Enemy {level + 1} of {len(LADDER)}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for level, enemy in enumerate(LADDER):
                box = QRectF(2 + level * (_RUNG + 4), 2, _RUNG, _RUNG)
                painter.setOpacity(1 if level <= self._level else 0.3)
                _portrait(enemy.portrait).render(painter, box)
                if level == self._level:
                    tiles.ring(painter, box.adjusted(-2, -2, 2, 2), 6, theme.ACCENT.now(), 2)


class Arena(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.hero, self.foe = Card(mirrored=False), Card(mirrored=True)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.hero, 1)
        layout.addWidget(widgets.Label("vs", "muted"))
        layout.addWidget(self.foe, 1)

    def show_game(self, game: Game) -> None:
        enemy, going = game.enemy, not game.over
        self.hero.show_fighter("You", "hero", game.hero, active=going and game.hero_to_move)
        active = going and not game.hero_to_move
        self.foe.show_fighter(enemy.name, enemy.portrait, game.foe, active=active)
        self.foe.setToolTip(widgets.tooltip(enemy.about))
