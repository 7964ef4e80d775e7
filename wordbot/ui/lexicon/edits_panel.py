"""One list's edits and the corrected definitions: where they are added, reviewed and undone."""

from collections.abc import Callable

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QLineEdit, QListView, QVBoxLayout, QWidget

from wordbot.engine.errors import InputError
from wordbot.engine.text import cells
from wordbot.storage import definitions, word_edits
from wordbot.ui import faults, widgets
from wordbot.ui.events import events

_MOST_TYPED = 1_000_000
_ADVICE = "Edits apply at once, in every game that uses this list."


class EditsPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._list_name = ""
        self._words: list[str] = []
        """The word on each row: the list's edits, then the corrected definitions."""
        self._edit_count = 0
        self.title = widgets.Line(tone="heading")
        self.entry = QLineEdit()
        self.entry.setAccessibleName("Words to add or reject")
        self.entry.setPlaceholderText("Type or paste words")
        self.entry.setMaxLength(_MOST_TYPED)
        self.entry.returnPressed.connect(lambda: self._edit(word_edits.add))
        self.add = widgets.button("&Add", lambda: self._edit(word_edits.add))
        self.reject = widgets.button("Re&ject", lambda: self._edit(word_edits.reject))
        self.rows = QStringListModel(self)
        self.view = QListView()
        self.view.setAccessibleName("Your edits")
        self.view.setModel(self.rows)
        self.view.setUniformItemSizes(True)
        self.view.setSpacing(2)
        self.view.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.view.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.selectionModel().selectionChanged.connect(lambda *_: self._enable())
        self.empty = widgets.Label("No edits yet. Right-click a result to reject it.", "muted")
        QVBoxLayout(self.view.viewport()).addWidget(self.empty, 0, Qt.AlignmentFlag.AlignCenter)
        self.status = widgets.Line(_ADVICE, "muted")
        self.undo = widgets.button("&Undo Selected", self._undo)
        widgets.shortcut(self.view, "Del", self._undo)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.title)
        layout.addLayout(widgets.row(self.entry, self.add, self.reject))
        layout.addWidget(self.view, 1)
        layout.addLayout(widgets.row(self.status, self.undo))

    def show_list(self, list_name: str) -> None:
        self._list_name = list_name
        edits, corrected = word_edits.of(list_name), definitions.corrections()
        rows = [
            *[(word, "−", "rejected") for word in reversed(edits.rejected)],
            *[(word, "+", "added") for word in reversed(edits.added)],
            *[
                (word, "✎", f"defined as: {senses[0]}" if senses else "definition hidden")
                for word, senses in reversed(corrected.items())
            ],
        ]
        self._words, self._edit_count = [row[0] for row in rows], len(rows) - len(corrected)
        self.rows.setStringList([f"{mark}  {word}   {note}" for word, mark, note in rows])
        self.title.say(f"Your edits to “{list_name}”", "heading")
        self.status.say(_ADVICE, "muted")
        self.empty.setVisible(not rows)
        self._enable()

    def _enable(self) -> None:
        self.undo.setEnabled(self.view.selectionModel().hasSelection())

    def _edit(self, edit: Callable[..., None]) -> None:
        words = cells(self.entry.text())
        if not words:
            self.status.say("Type a word first.", "warning")
        elif self._saved(lambda: edit(self._list_name, *words)):
            self.entry.clear()

    def _undo(self) -> None:
        chosen = [index.row() for index in self.view.selectionModel().selectedRows()]
        edited = [self._words[row] for row in chosen if row < self._edit_count]
        corrected = [self._words[row] for row in chosen if row >= self._edit_count]
        if edited:
            self._saved(lambda: word_edits.restore(self._list_name, *edited))
        if corrected and self._saved(lambda: definitions.restore(*corrected)):
            events.definitions_changed.emit()

    def _saved(self, change: Callable[[], None]) -> bool:
        try:
            change()
        except InputError as error:
            self.status.say(faults.sentence(error), "bad")
            return False
        events.words_changed.emit()
        return True
