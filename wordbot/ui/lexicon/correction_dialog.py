"""The dialog that corrects or hides a word's definition."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QPushButton, QVBoxLayout, QWidget

from wordbot.engine.errors import InputError
from wordbot.storage import definitions
from wordbot.ui import faults, widgets
from wordbot.ui.events import events


class CorrectionDialog(QDialog):
    def __init__(self, parent: QWidget, word: str, list_name: str) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(f"Definition of {word}")
        self.resize(560, 300)
        entries = definitions.define(word, list_name)
        self.senses = QPlainTextEdit("\n".join(sense for e in entries for sense in e.senses))
        self.senses.setAccessibleName(f"Senses of {word}")
        self.senses.setTabChangesFocus(True)
        self.status = widgets.Label("One sense on each line.", "muted", wrap=True)
        self.hide_button = self._button("&Hide It", lambda: definitions.hide(word))
        self.hide_button.setEnabled(bool(entries))
        self.original = self._button("Use the &Original", lambda: definitions.restore(word))
        self.original.setEnabled(word in definitions.corrections())
        self.save = self._button(
            "&Save", lambda: definitions.correct(word, self.senses.toPlainText().splitlines())
        )
        self.save.setProperty("primary", True)
        cancel = widgets.button("Cancel", self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(widgets.Label(f"What {word} means", "heading"))
        layout.addWidget(self.senses)
        layout.addWidget(self.status)
        layout.addLayout(widgets.row(self.hide_button, self.original, None, cancel, self.save))

    def _button(self, text: str, change: Callable[[], object]) -> QPushButton:
        def apply() -> None:
            try:
                change()
            except InputError as error:
                self.status.say(faults.sentence(error), "bad")
            else:
                self.accept()
                events.definitions_changed.emit()

        return widgets.button(text, apply)
