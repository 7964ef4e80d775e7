"""The opponent's best reply to the selected move."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wordbot.engine.letterpress.move import Move
from wordbot.ui import widgets
from wordbot.ui.worker import Worker

KEY = "Ctrl+K"


class ReplyBar(QWidget):
    changed = Signal()
    """`shown` may be different."""

    def __init__(self) -> None:
        super().__init__()
        self._worker = Worker()
        self._asked: tuple[Any, Move | None] = None, None
        self._reply: Move | None = None
        self.line = widgets.Line()
        self.line.setAccessibleName("Best reply")
        tip = f"Preview the board after the best reply. Key: {KEY}"
        self.toggle = widgets.button("Show Reply", self.changed.emit, tip)
        self.toggle.setCheckable(True)
        self.setLayout(widgets.row(self.line, self.toggle))
        self._say_idle()

    @property
    def busy(self) -> bool:
        return self._worker.busy

    @property
    def shown(self) -> Move | None:
        """The reply that the board should preview."""
        return self._reply if self.toggle.isChecked() else None

    def follow(self, moves: Any, move: Move | None) -> None:
        """Find the reply to one of these moves, on the worker."""
        asked_moves, asked_move = self._asked
        if moves is asked_moves and move == asked_move:
            return
        self._asked = moves, move
        self._worker.cancel()
        if not (
            move and asked_move and (move.owners, move.word) == (asked_move.owners, asked_move.word)
        ):
            self._reply = None
        if move is None or moves is None:
            self._say_idle()
        else:
            self._worker.start(lambda control: moves.reply_to(move, control), self._found)

    def _found(self, reply: Move | None) -> None:
        self._reply = reply
        if reply is None:
            self.line.say("There is no reply to this move.", "muted")
        elif reply.wins:
            self.line.say(f"Best reply: {reply.word}, which wins by {reply.lead}.", "bad")
        else:
            self.line.say(f"Best reply: {reply.word}, which leaves a lead of {-reply.lead:+}.")
        self.changed.emit()

    def _say_idle(self) -> None:
        self.line.say("Select a move to see the best reply to it.", "muted")
