"""The selected word's definition, under the results."""

from collections.abc import Sequence

from PySide6.QtWidgets import QTextBrowser


class DefinitionPane(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Definition")
        self.setPlaceholderText("Select a word to see what it means.")
        self.setFixedHeight(104)

    def show_words(self, words: Sequence[str], list_name: str) -> None:
        """Define these upper-case words, the main one first; none clears the pane."""
        self.setPlainText("\n".join(words))
