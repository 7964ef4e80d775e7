"""The system's file dialogs, opened without blocking."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from wordbot.ui import faults


def ask_to_open(parent: QWidget, title: str, kinds: str, use: Callable[[Path], object]) -> None:
    """`kinds` is a filter such as `Rules (*.txt)`."""
    dialog = _dialog(parent, title, use)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([kinds, "All files (*)"])
    dialog.open()


def ask_to_save(
    parent: QWidget, title: str, name: str, kinds: Mapping[str, str], use: Callable[[Path], object]
) -> None:
    """`kinds` names the file types by suffix, the usual one first."""
    suffixes = {f"{label} (*{suffix})": suffix for suffix, label in kinds.items()}
    dialog = _dialog(parent, title, use)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    dialog.selectFile(re.sub(r"[^\w ()-]", "_", name))
    dialog.open()


def _dialog(parent: QWidget, title: str, use: Callable[[Path], object]) -> QFileDialog:
    def chosen(name: str) -> None:
        with faults.shown():
            use(Path(name))

    dialog = QFileDialog(parent, title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(chosen)
    return dialog
