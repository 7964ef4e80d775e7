"""The dialog that imports lists and reviews edits."""

from pathlib import Path

from PySide6.QtWidgets import QWidget


def open_dialog(parent: QWidget, list_name: str, importing: Path | None = None) -> None:
    """Show the dialog without blocking, on this list, and start importing a dropped file."""
