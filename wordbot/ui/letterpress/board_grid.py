"""The Letterpress grid, and the tools that decide what a click on it does."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from wordbot.engine.letterpress.position import BLUE, NEUTRAL, RED
from wordbot.engine.letterpress.tiles import SIDE, TILES
from wordbot.ui import widgets
from wordbot.ui.letterpress.look import NAMES, SYMBOLS
from wordbot.ui.tile_grid import TileGrid

LETTERS, SPELL = "letters", "spell"
"""The tools that are not an owner's brush."""
OWNER_KEYS = {"1": BLUE, "2": RED, "3": NEUTRAL}


class BoardGrid(TileGrid):
    coloured = Signal(int, str)
    """A square, and its new owner."""
    tapped = Signal(int)
    spelled = Signal(str)
    """Letters typed with the spelling tool."""
    unspelled = Signal()
    """Backspace with the spelling tool."""

    def __init__(self) -> None:
        super().__init__("Letterpress board", SIDE, SIDE)
        self.tool = LETTERS
        labels = {
            LETTERS: ("Letters", "Typing changes the board's letters"),
            SPELL: ("Spell", "Clicking or typing spells the next move"),
        }
        for key, owner in OWNER_KEYS.items():
            tip = f"Click or drag to make tiles {NAMES[owner].lower()}. Key: {key}"
            labels[owner] = f"{SYMBOLS[owner]} {NAMES[owner]}", tip
        self.buttons = {
            tool: widgets.button(label, partial(self.use, tool), tip)
            for tool, (label, tip) in labels.items()
        }
        for tool, button in self.buttons.items():
            button.setCheckable(True)
            button.setAccessibleName(f"{NAMES.get(tool, tool.title())} tool")
        self.use(LETTERS)
        self.pressed.connect(self._pressed)
        self.dragged.connect(self._brush)
        self.marked.connect(self._marked)
        self.menu_opening.connect(self._fill_menu)

    def use(self, tool: str) -> None:
        self.tool = tool
        self.editable = tool != SPELL
        for each, button in self.buttons.items():
            button.setChecked(each == tool)

    def type_text(self, text: str) -> None:
        if self.tool == SPELL:
            self.spelled.emit(text.upper())
        else:
            super().type_text(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.tool == SPELL and event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.unspelled.emit()
        else:
            super().keyPressEvent(event)

    def _pressed(self, square: int) -> None:
        if self.tool == SPELL:
            self.tapped.emit(square)
        self._brush(square)

    def _brush(self, square: int) -> None:
        if self.tool in NAMES:
            self.coloured.emit(square, self.tool)

    def _marked(self, square: int, key: str) -> None:
        """A colour goes to the letter just typed; otherwise to the cursor, which then moves on."""
        if key == " ":
            self.tapped.emit(square)
        elif key in OWNER_KEYS and self.just_typed is not None:
            self.coloured.emit(self.just_typed, OWNER_KEYS[key])
            self.move_cursor(square if self.just_typed != square else 0)
        elif key in OWNER_KEYS:
            self.coloured.emit(square, OWNER_KEYS[key])
            self.move_cursor((square + 1) % TILES)

    def _fill_menu(self, square: int, menu: QMenu) -> None:
        for key, owner in OWNER_KEYS.items():
            colour = partial(self.coloured.emit, square, owner)
            widgets.add_action(menu, f"&{NAMES[owner]}\t{key}", colour)
