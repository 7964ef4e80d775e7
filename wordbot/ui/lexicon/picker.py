"""The drop-down that chooses a page's word list."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from wordbot.storage import catalogue
from wordbot.ui import widgets


class ListPicker(widgets.Choice):
    def __init__(self, on_choose: Callable[[str], object]) -> None:
        super().__init__("Word list", {}, on_choose)
        self.setMaximumWidth(190)

    def reload(self, wanted: str, default: str) -> None:
        """Offer the lists that exist now, and select `wanted` if it still does, by any name."""
        lists = catalogue.available()
        self.offer({each.name: each.name for each in lists})
        self.select(
            (catalogue.find(wanted) or catalogue.renamed(wanted) or catalogue.named(default)).name
        )
        for place, each in enumerate(lists):
            self.setItemData(place, widgets.tooltip(each.description), Qt.ItemDataRole.ToolTipRole)
