"""Where the user enters a turn, and edits the list of played words."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from wordbot.engine.alphabet import fold, is_word
from wordbot.engine.errors import InputError
from wordbot.engine.letterpress import formats
from wordbot.engine.letterpress.tiles import TILES
from wordbot.ui import widgets
from wordbot.ui.letterpress.game import Game


class WordBar(QWidget):
    word_typed = Signal(str)
    submitted = Signal()
    passed = Signal()
    played_edited = Signal(object)
    played_refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.word, self.played = QLineEdit(), QLineEdit()
        self.word.setAccessibleName("The word to play")
        self.word.setMaxLength(TILES)
        self.word.textEdited.connect(
            lambda text: self.word_typed.emit("".join(filter(is_word, fold(text))))
        )
        self.word.returnPressed.connect(self.submitted)
        self.played.setAccessibleName("Played words")
        self.played.setPlaceholderText("The words played so far, with spaces between them")
        self.played.textEdited.connect(self._played_edited)
        self.play_button = widgets.button("Play", self.submitted.emit, "Key: Enter", primary=True)
        self.pass_button = widgets.button("Pass", self.passed.emit, "Two in a row end the game")
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(widgets.Label("Move", "muted"), 0, 0)
        for column, widget in enumerate([self.word, self.play_button, self.pass_button], start=1):
            layout.addWidget(widget, 0, column)
        layout.addWidget(widgets.Label("Played", "muted"), 1, 0)
        layout.addWidget(self.played, 1, 1, 1, 3)

    def show_game(self, game: Game, word: str) -> None:
        """The fields keep what the user typed wherever it means the same."""
        self.word.setReadOnly(not game.is_on or game.awaits_engine)
        self.word.setPlaceholderText(f"Type or tap {game.mover}'s word" * game.is_on)
        self.play_button.setEnabled(bool(word))
        self.pass_button.setEnabled(not self.word.isReadOnly())
        if self.word.text() != word:
            cursor = self.word.cursorPosition() if self.word.hasFocus() else len(word)
            at_the_end = cursor == len(self.word.text())
            with QSignalBlocker(self.word):
                self.word.setText(word)
                self.word.setCursorPosition(len(word) if at_the_end else cursor)
        if self._typed_played() != game.position.played:
            self.played.setText(" ".join(game.position.played))

    def _typed_played(self) -> tuple[str, ...] | None:
        try:
            return formats.parse_played(self.played.text())
        except InputError:
            return None

    def _played_edited(self, text: str) -> None:
        try:
            self.played_edited.emit(formats.parse_played(text))
        except InputError as error:
            self.played_refused.emit(error.cause)
