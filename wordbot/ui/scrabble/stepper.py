"""Buttons that step through a sequence, with a line that says where it stands."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from wordbot.engine.scrabble.move import Action
from wordbot.ui import widgets
from wordbot.ui.scrabble import story
from wordbot.ui.scrabble.sitting import Sitting


class Stepper(QWidget):
    step_chosen = Signal(int)

    def __init__(self, what: str) -> None:
        super().__init__()
        self._step = self._last = 0
        self.first = self._button("«", f"Start of the {what}", -1_000_000)
        self.back = self._button("‹", f"Back in the {what} (Alt+Left)", -1)
        self.forward = self._button("›", f"Forward in the {what} (Alt+Right)", 1)
        self.last = self._button("»", f"End of the {what}", 1_000_000)
        self.line = widgets.Line()
        self._row = widgets.row(self.first, self.back, self.forward, self.last, self.line)
        self.setLayout(self._row)

    def show_step(self, step: int, last: int, text: str) -> None:
        self._step, self._last = step, last
        self.line.say(text)
        for button in self.first, self.back:
            button.setEnabled(step > 0)
        for button in self.forward, self.last:
            button.setEnabled(step < last)

    def advance(self, by: int) -> None:
        self.step_chosen.emit(max(0, min(self._last, self._step + by)))

    def _button(self, text: str, name: str, by: int) -> QWidget:
        button = widgets.button(text, partial(self.advance, by), name)
        button.setAccessibleName(name)
        return button


class LineStepper(Stepper):
    """Steps through an endgame's best line, from the move that is selected."""

    def __init__(self) -> None:
        super().__init__("line")
        self._actions: Sequence[Action] = ()
        self._count = 0

    def show_line(self, actions: Sequence[Action], *, selected: bool) -> Sequence[Action]:
        """Returns the part of the line to draw. Another first move starts it again."""
        if not selected:
            self._count = 0
        elif not self._count or actions[:1] != self._actions[:1]:
            self._count = 1
        self._actions, self._count = actions, min(self._count, len(actions))
        moves = [
            f"▸{action}" if n == self._count else str(action) for n, action in enumerate(actions, 1)
        ]
        self.show_step(self._count, len(actions), "Best line: " + ",  ".join(moves))
        self.setVisible(bool(actions))
        return actions[: self._count]

    def advance(self, by: int) -> None:
        self._count = max(0, min(len(self._actions), self._count + by))
        self.step_chosen.emit(self._count)


class GameStepper(Stepper):
    """Steps through the score sheet, and offers what can be done at that step."""

    def __init__(self) -> None:
        super().__init__("game")
        self.resume = self._extra("Play On from Here", "Drop the later turns")
        self.swap = self._extra("Swap Sides", "Advise the other player")
        self.sample = self._extra("Review an Example", "Open a finished game")

    def show_game(self, sitting: Sitting, *, brief: bool) -> None:
        game, entry = sitting.game, sitting.entry
        text = f"{sitting.shown_step + 1} of {len(game.entries)}" if entry else ""
        if entry and not brief:
            text += f": {story.happened(sitting, entry)}"
        self.show_step(sitting.shown_step, len(game.entries), text)
        self.resume.setVisible(entry is not None and sitting.can_move)
        self.swap.setVisible(entry is None and game.deal is None)
        self.sample.setVisible(not game.has_turns and game.deal is None)

    def _extra(self, text: str, tip: str) -> QPushButton:
        self._row.addWidget(button := widgets.button(text, lambda: None, tip))
        return button
