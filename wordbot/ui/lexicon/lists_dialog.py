"""The dialog that imports lists and reviews edits."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QListWidget,
    QMessageBox,
    QWidget,
)

from wordbot.engine.errors import InputError
from wordbot.storage import catalogue, own_lists
from wordbot.ui import faults, file_dialogs, widgets
from wordbot.ui.events import events
from wordbot.ui.lexicon.edits_panel import EditsPanel
from wordbot.ui.lexicon.import_panel import Import, ImportPanel
from wordbot.ui.lexicon.picker import ListPicker

_FILE_KINDS = "Word lists (*.txt *.csv *.tsv *.dic *.lst)"


def open_dialog(parent: QWidget, list_name: str, importing: Path | None = None) -> None:
    """Show the dialog without blocking, on this list, and start importing a dropped file."""
    dialog = parent.findChild(ListsDialog) or ListsDialog(parent)
    dialog.show()
    dialog.reload(list_name)
    dialog.raise_()
    dialog.activateWindow()
    if importing:
        dialog.importer.start(Import(importing))


class ListsDialog(QDialog):
    """Closing only hides it, so that an import goes on."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._infos: list[catalogue.ListInfo] = []
        self.setWindowTitle("Word Lists")
        self.setAcceptDrops(True)
        self.resize(860, 540)
        self.lists = QListWidget()
        self.lists.setAccessibleName("Word lists")
        self.lists.setSpacing(2)
        self.lists.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lists.currentRowChanged.connect(lambda _row: self._show_chosen())
        self.description = widgets.Label(tone="muted", wrap=True)
        self.description.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 4)
        self.description.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.bring = widgets.button("&Import…", lambda: self._ask_for_file(""), primary=True)
        tip = "Replace this list's words with those in a file, and keep your edits"
        self.refill = widgets.button("Re&place…", lambda: self._ask_for_file(self.chosen.name), tip)
        self.rename = widgets.button("&Rename…", self._ask_for_name)
        self.delete = widgets.button("&Delete…", self._ask_to_delete)
        self.edits = EditsPanel()
        self.importer = ImportPanel()
        self.importer.imported.connect(self.reload)
        self.use = widgets.button("Use on This &Tab", self._use)
        self._lay_out()
        events.words_changed.connect(self._changed)
        events.definitions_changed.connect(self._changed)

    @property
    def chosen(self) -> catalogue.ListInfo:
        return self._infos[self.lists.currentRow()]

    def reload(self, list_name: str) -> None:
        """Show the lists that exist now, with this one chosen if it is among them."""
        self._infos = catalogue.available()
        names = [info.name for info in self._infos]
        with QSignalBlocker(self.lists):
            self.lists.clear()
            self.lists.addItems(names)
            self.lists.setCurrentRow(names.index(list_name) if list_name in names else 0)
        self._show_chosen()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.importer.start(Import(Path(url.toLocalFile())))

    def _lay_out(self) -> None:
        grid = QGridLayout(self)
        grid.setContentsMargins(16, 14, 16, 14)
        grid.setHorizontalSpacing(20)
        grid.setVerticalSpacing(8)
        grid.addWidget(widgets.Label("Lists", "heading"), 0, 0)
        grid.addWidget(self.lists, 1, 0)
        grid.addWidget(self.description, 2, 0)
        grid.addLayout(widgets.row(self.bring, self.refill, self.rename, self.delete), 3, 0)
        grid.addWidget(self.edits, 0, 1, 4, 1)
        grid.addWidget(self.importer, 4, 0, 1, 2)
        grid.addLayout(widgets.row(None, self.use, widgets.button("Close", self.close)), 5, 0, 1, 2)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(1, 1)

    def _changed(self) -> None:
        if self.isVisible():
            self.reload(self.chosen.name)

    def _show_chosen(self) -> None:
        self.description.say(self.chosen.description, "muted")
        for button in self.refill, self.rename, self.delete:
            button.setEnabled(self.chosen.is_own)
        self.edits.show_list(self.chosen.name)

    def _use(self) -> None:
        pickers: Iterable[ListPicker] = self._window.findChildren(ListPicker)
        for picker in pickers:
            if picker.isVisible():
                picker.setCurrentIndex(picker.findData(self.chosen.name))
        self.close()

    def _ask_for_file(self, replacing: str) -> None:
        def start(path: Path) -> None:
            self.importer.start(Import(path, replacing))

        file_dialogs.ask_to_open(self, "Import a Word List", _FILE_KINDS, start)

    def _ask_for_name(self) -> None:
        name = self.chosen.name

        def rename(new_name: str) -> None:
            own_lists.rename(name, new_name)
            self.reload(new_name.strip())

        widgets.ask_text(
            self, "Rename the List", "Name:", name, lambda text: self._change(lambda: rename(text))
        )

    def _ask_to_delete(self) -> None:
        name, choices = self.chosen.name, QMessageBox.StandardButton
        text = f"Delete “{name}” and your edits to it? The file that you imported stays."
        box = QMessageBox(QMessageBox.Icon.Question, "Delete the List", text, choices.Cancel, self)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        delete = box.addButton("&Delete", QMessageBox.ButtonRole.DestructiveRole)
        delete.clicked.connect(lambda: self._change(lambda: own_lists.delete(name)))
        box.open()

    def _change(self, change: Callable[[], None]) -> None:
        try:
            change()
        except InputError as error:
            self.description.say(faults.sentence(error), "bad")
        else:
            events.words_changed.emit()
