"""Where a move is entered, checked as it is typed, and played."""

from collections.abc import Container, Mapping
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from wordbot.engine.scrabble.checker import IllegalMoveError
from wordbot.engine.scrabble.move import PASS
from wordbot.ui import faults, widgets
from wordbot.ui.scrabble import draft, story
from wordbot.ui.scrabble.draft import Judgement
from wordbot.ui.scrabble.sitting import Sitting

_EXCHANGE = "exchange "
_MAX_TEXT = 60


class MoveBar(QWidget):
    changed = Signal()
    played = Signal(object, int)
    """A turn and its player."""

    def __init__(self) -> None:
        super().__init__()
        self.judgement = Judgement()
        self._tiles: Mapping[int, str] = {}
        """Those put on the board. With none, the text is the move."""
        self._across = True
        self._moment: object = None
        self.player = widgets.Choice("Who moves", {}, lambda _key: self.changed.emit())
        self.text = QLineEdit()
        self.text.setPlaceholderText("8D WORD")
        self.text.setClearButtonEnabled(True)
        self.text.setAccessibleName("Move")
        self.text.setMaxLength(_MAX_TEXT)
        self.text.textEdited.connect(self.write)
        self.text.returnPressed.connect(self.commit)
        self.play = widgets.button("Play", self.commit, "Enter", primary=True)
        self.exchange = widgets.button("Exchange", self._begin_exchange, "Then pick the tiles")
        self.skip = widgets.button("Pass", lambda: self.played.emit(PASS, int(self.player.key)))
        self.hint = widgets.button("Hint", lambda: None, "Show the best move (Ctrl+G)")
        self.verdict = widgets.Label(wrap=True)
        self.verdict.setAccessibleName("Verdict on the move")
        self.verdict.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.accept = widgets.button("Accept Anyway", self._emit, "Let the unlisted word stand")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(
            widgets.row(self.player, self.text, self.play, self.exchange, self.skip, self.hint)
        )
        layout.addLayout(below := widgets.row(self.verdict, self.accept))
        below.setStretchFactor(self.verdict, 1)

    @property
    def exchanging(self) -> bool:
        return self.text.text().lower().startswith(_EXCHANGE)

    def write(self, text: str) -> None:
        """Make this text the move."""
        self._tiles = {}
        if text != self.text.text():
            self.text.setText(text)
        self.changed.emit()

    def place(self, tiles: Mapping[int, str], *, across: bool) -> None:
        """Make these tiles the move."""
        self._tiles, self._across = tiles, across
        self.text.clear()
        self.changed.emit()

    def toggle_exchanged(self, tile: str, rack: str) -> None:
        """Add one more of this tile to the exchange, or take them all out if there is no more."""
        chosen = self.text.text()[len(_EXCHANGE) :].upper()
        spare = rack.count(tile) > chosen.count(tile)
        self.write(_EXCHANGE + (chosen + tile if spare else chosen.replace(tile, "")))

    def commit(self) -> None:
        if self.judgement.is_legal and self.play.isEnabled():
            self._emit()

    def judge(self, sitting: Sitting, words: Container[str] | None, *, active: bool) -> None:
        """Check the move against the game. It is dropped once the game has moved on."""
        game = sitting.game
        self.setVisible(active)
        self.setEnabled(sitting.entry is None)  # not hidden, or the sheet would jump under a click
        if (
            moment := (game.entries, game.rules, game.players, sitting.step, active)
        ) != self._moment:
            self._moment, self._tiles = moment, {}
            self.text.clear()
            self.player.offer({str(n): story.name(game, n) for n in (0, 1)})
            self.player.select(str(game.seat if game.deal else game.standing().to_move))
        position = game.position_of(player := int(self.player.key))
        position = position if player == game.seat else replace(position, rack="")
        text = self.text.text().strip()
        if self._tiles:
            self.judgement = draft.judge_tiles(self._tiles, position, words, across=self._across)
            self.text.setText(str(self.judgement.turn or ""))
        elif text and text != _EXCHANGE.strip():
            self.judgement = draft.judge_text(text, position, words)
        else:
            self.judgement = Judgement()
        self.player.setVisible(not sitting.against_bot)
        self.hint.setVisible(sitting.against_bot)
        self.accept.setVisible(self.judgement.only_unlisted and not sitting.against_bot)
        self.play.setEnabled(self.judgement.is_legal and sitting.can_move and words is not None)
        for button in self.exchange, self.skip, self.hint:
            button.setEnabled(sitting.can_move)
        self._say(sitting)

    def _say(self, sitting: Sitting) -> None:
        text, error = self.judgement.text, self.judgement.error
        if isinstance(error, IllegalMoveError):
            score = f". It would score {text}" if self.judgement.words else ""
            self.verdict.say(f"✗ {faults.sentence(error)}{score}", "bad")
        elif error:
            self.verdict.say(faults.sentence(error), "muted")
        elif text:
            self.verdict.say(f"✓ {text}", "good")
        elif self.exchanging:
            self.verdict.say("Click or type the tiles to put back, then Play.", "muted")
        elif sitting.entry:
            self.verdict.say("This is an earlier turn. Step to the end to go on.", "muted")
        elif sitting.against_bot:
            self.verdict.say(story.prompt(sitting))
        else:
            self.verdict.say(
                "Put tiles on the board, or type 8D WORD across or D8 WORD down.", "muted"
            )

    def _begin_exchange(self) -> None:
        self.write(_EXCHANGE)
        self.text.setFocus()
        self.text.end(False)

    def _emit(self) -> None:
        self.played.emit(self.judgement.turn, int(self.player.key))
