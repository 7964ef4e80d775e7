"""The selected word's definition, under the results."""

import re
from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QEvent, QUrl
from PySide6.QtWidgets import QTextBrowser

from wordbot.storage import definitions
from wordbot.storage.definitions import Entry
from wordbot.ui import faults, theme
from wordbot.ui.lexicon.correction_dialog import CorrectionDialog

_HEIGHT = 104
_PART_OF_SPEECH = re.compile(r"^\((\w+)\) ")


class DefinitionPane(QTextBrowser):
    """A `roomy` one grows with its layout, and gives each sense a line."""

    def __init__(self, *, roomy: bool = False) -> None:
        super().__init__()
        self._roomy = roomy
        self._words: Sequence[str] = ()
        self._list_name = ""
        self.setAccessibleName("Definition")
        self.setPlaceholderText("Select a word to see what it means.")
        self.setOpenLinks(False)
        self.document().setDocumentMargin(12 if roomy else 7)
        self.anchorClicked.connect(self._follow)
        if roomy:
            self.zoomIn(2)
        else:
            self.setFixedHeight(_HEIGHT)

    def show_words(self, words: Sequence[str], list_name: str) -> None:
        """Define these upper-case words, the main one first; none clears the pane."""
        self._words, self._list_name = list(dict.fromkeys(words)), list_name
        self._render()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._words:
            self._render()

    def _render(self) -> None:
        paragraphs = []
        with faults.shown():
            for word in self._words:
                paragraphs += self._paragraphs(word, definitions.define(word, self._list_name))
        style = "margin: 0 0 12px 0; line-height: 125%" if self._roomy else "margin: 0 0 3px 0"
        self.setHtml("".join(f"<p style='{style}'>{text}</p>" for text in paragraphs))

    def _paragraphs(self, word: str, entries: list[Entry]) -> list[str]:
        if not entries:
            hidden = definitions.corrections().get(word) == ()
            said, offer = (
                ("You hid its definition.", "Change") if hidden else ("No definition.", "Write one")
            )
            return [f"<b>{escape(word)}</b>&ensp;{_muted(said)} {_link('correct', word, offer)}"]
        if len(self._words) > 1:  # so that the cross-words stay in view
            first = Entry(entries[0].root, entries[0].senses[:1], entries[0].source)
            return [self._paragraph(word, first, _link("more", word, "More"))]
        links = [_link("correct", word, "Correct or hide"), *[""] * len(entries)]
        return [self._paragraph(word, *pair) for pair in zip(entries, links, strict=False)]

    def _paragraph(self, word: str, entry: Entry, link: str) -> str:
        title = f"<b>{escape(word)}</b>"
        if entry.root != word:
            title += f" {_muted('from')} <b>{escape(entry.root)}</b>"
        senses = [_PART_OF_SPEECH.sub(_muted(r"<i>\1</i> "), escape(text)) for text in entry.senses]
        if len(senses) > 1:
            senses = [f"<b>{_muted(str(n))}</b>&nbsp;{text}" for n, text in enumerate(senses, 1)]
        credit = f"<small>{_muted(escape(entry.source))}&ensp;{link}</small>"
        if len(self._words) > 1:
            return "&ensp;".join([title, *senses, credit])
        return f"{title}&ensp;{credit}<br>" + ("<br>" if self._roomy else "&ensp; ").join(senses)

    def _follow(self, link: QUrl) -> None:
        if link.scheme() == "more":
            self.show_words([link.path()], self._list_name)
        else:
            CorrectionDialog(self, link.path(), self._list_name).open()


def _muted(markup: str) -> str:
    return f"<span style='color: {theme.MUTED}'>{markup}</span>"


def _link(action: str, word: str, text: str) -> str:
    return f"<a href='{action}:{escape(word)}' style='color: {theme.ACCENT}'>{text}</a>"
