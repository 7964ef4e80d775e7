"""The board and the rack, and what keys and clicks do to them in each mode."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QMenu, QVBoxLayout, QWidget

from wordbot.engine.alphabet import LETTERS
from wordbot.engine.scrabble.position import EMPTY, Position
from wordbot.engine.scrabble.rule_files import PREMIUM_LABELS
from wordbot.engine.scrabble.rules import BLANK, PLAIN, built_in
from wordbot.ui import widgets
from wordbot.ui.events import notify
from wordbot.ui.scrabble import look
from wordbot.ui.tile_grid import TileGrid

PREMIUM_KEYS = dict(zip("1234567", look.PREMIUMS, strict=True))

_RACK_PITCH = 44
_SIDE_WIDTH = 124


class Mode(StrEnum):
    BOARD = "Edit the Board"
    MOVE = "Enter a Move"
    PREMIUMS = "Edit Premiums"


class Editor(QWidget):
    """It shows what it is given, and reports what the user wants changed."""

    edited = Signal(Position)
    drafted = Signal(object)
    """In MOVE mode, the tiles that the move should now have, by square."""
    tile_picked = Signal(str)
    """In MOVE mode, a click on a tile of the rack."""
    notation_begun = Signal(str)
    """A digit was typed on the board, as at the start of `8D WORD`."""
    mode_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.position = Position.empty(rules := built_in())
        self.draft: Mapping[int, str] = {}
        self._dealt = False
        self.board = TileGrid("Board", rules.size, rules.size, coordinates=True, turns=True)
        self.board.move_cursor(rules.centre)
        self.rack = TileGrid("Rack", 1, rules.rack_size, max_pitch=_RACK_PITCH)
        self.rack.extra_tiles = BLANK + " "
        self.modes = widgets.Choice("What the board edits", {m: m for m in Mode}, self.set_mode)
        self.bag = widgets.Label(tone="muted")
        self.bag.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.bag.setMinimumWidth(_SIDE_WIDTH)
        self.shuffle = widgets.button("Shuffle", lambda: None, "Rearrange the rack")
        self.shuffle.setMinimumWidth(_SIDE_WIDTH)
        self.brushes = QButtonGroup(self)
        self._palette = self._make_palette()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.board, 1)
        layout.addLayout(widgets.row(self.modes, self.shuffle, self.rack, self._palette, self.bag))

        self.board.typed.connect(self._typed)
        self.board.erased.connect(lambda square: self._put({square: EMPTY}))
        self.board.marked.connect(self._marked)
        self.board.pressed.connect(self._paint)
        self.board.dragged.connect(self._paint)
        self.board.overflowed.connect(lambda: notify("That would run off the board."))
        self.board.menu_opening.connect(self._fill_board_menu)
        self.rack.typed.connect(self._typed_in_rack)
        self.rack.erased.connect(lambda slot: self._set_rack(slot, slot + 1, ""))
        self.rack.pressed.connect(self._rack_pressed)
        self.rack.overflowed.connect(self._refuse_tile)
        self.rack.menu_opening.connect(self._fill_rack_menu)

    @property
    def mode(self) -> Mode:
        return Mode.MOVE if self._dealt else Mode(self.modes.key)

    def set_mode(self, mode: str) -> None:
        self.modes.select(mode)
        self.mode_changed.emit()

    def set_position(self, position: Position, *, dealt: bool) -> None:
        """With `dealt` tiles, the only thing to do is to make a move."""
        self.position, self._dealt = position, dealt
        self.modes.setVisible(not dealt)
        self.shuffle.setVisible(dealt)
        painting = self.mode is Mode.PREMIUMS
        self._palette.setVisible(painting)
        self.rack.setVisible(not painting)
        self.bag.setVisible(not painting)
        self.rack.editable = not dealt
        self.rack.setFocusPolicy(Qt.FocusPolicy.NoFocus if dealt else Qt.FocusPolicy.StrongFocus)
        if self.rack.square > len(position.rack):
            self.rack.move_cursor(len(position.rack))

    def lay(self, tile: str) -> None:
        """Add a rack tile to the move at the board's cursor. A blank first asks for its letter."""
        self.board.setFocus()
        if tile != BLANK:
            self.board.type_text(tile)
            return
        menu = widgets.popup_menu(self)
        for letter in LETTERS:
            widgets.add_action(menu, f"&{letter}", partial(self.board.type_text, letter.lower()))
        menu.popup(self.board.mapToGlobal(self.board.square_rect(self.board.square).center()))

    def _make_palette(self) -> QWidget:
        palette = QWidget()
        for number, (key, premium) in enumerate(PREMIUM_KEYS.items()):
            name, _ = look.PREMIUMS[premium]
            brush = widgets.button(
                PREMIUM_LABELS.get(premium, "None"), lambda: None, f"{name} ({key})"
            )
            brush.setAccessibleName(name)
            brush.setCheckable(True)
            brush.setChecked(premium == "d")
            self.brushes.addButton(brush, number)
        wipe = widgets.button("Wipe", self._wipe, "Take every premium off the board")
        palette.setLayout(widgets.row(None, *self.brushes.buttons(), wipe))
        palette.setMinimumHeight(self.rack.sizeHint().height())
        return palette

    # The board

    def _typed(self, squares: Sequence[int], text: str) -> None:
        if self.mode is Mode.MOVE:
            self._put(self._around_tiles(squares[0], text))
        else:
            self._put(dict(zip(squares, text, strict=True)))

    def _around_tiles(self, start: int, text: str) -> dict[int, str]:
        """Letters on empty squares from `start`. Tiles in the way may be typed or left out."""
        board, size = self.position.board, self.position.rules.size
        across = self.board.across
        line = (
            range(start, start - start % size + size) if across else range(start, len(board), size)
        )
        placed, letters = {}, list(text)
        for square in line:
            if not letters:
                self.board.move_cursor(square, just_typed=square - line.step)
                break
            if board[square] == EMPTY:
                placed[square] = letters.pop(0)
            elif board[square].upper() == letters[0].upper():
                del letters[0]
        else:
            self.board.move_cursor(line[-1], just_typed=line[-1])
        if letters:
            self.board.overflowed.emit()
        return placed

    def _put(self, tiles: Mapping[int, str]) -> None:
        if self.mode is Mode.MOVE:
            wanted = {**self.draft, **tiles}
            self.drafted.emit({square: tile for square, tile in wanted.items() if tile != EMPTY})
        else:
            self.edited.emit(replace(self.position, board=_with(self.position.board, tiles)))

    def _marked(self, square: int, key: str) -> None:
        if key == " ":
            self._turn()
        elif key == BLANK:
            self._toggle_blank(square if self.board.just_typed is None else self.board.just_typed)
        elif self.mode is Mode.PREMIUMS and key in PREMIUM_KEYS:
            self._set_premium(square, PREMIUM_KEYS[key])
        elif self.mode is not Mode.PREMIUMS and key.isdigit():
            self.notation_begun.emit(key)

    def _turn(self) -> None:
        self.board.across = not self.board.across
        self.board.update()

    def _editable_tile(self, square: int) -> str:
        return (
            self.draft.get(square, EMPTY) if self.mode is Mode.MOVE else self.position.board[square]
        )

    def _toggle_blank(self, square: int) -> None:
        self._put({square: self._editable_tile(square).swapcase()})

    def _paint(self, square: int) -> None:
        if self.mode is Mode.PREMIUMS:
            self._set_premium(square, list(PREMIUM_KEYS.values())[self.brushes.checkedId()])

    def _set_premium(self, square: int, premium: str) -> None:
        self._set_layout(_with(self.position.rules.layout, {square: premium}))

    def _wipe(self) -> None:
        self._set_layout(PLAIN * len(self.position.board))

    def _set_layout(self, layout: str) -> None:
        self.edited.emit(replace(self.position, rules=replace(self.position.rules, layout=layout)))

    def _fill_board_menu(self, square: int, menu: QMenu) -> None:
        tile = self._editable_tile(square)
        toggle = partial(self._toggle_blank, square)
        widgets.add_action(menu, "&Blank\t?", toggle, checked=tile.islower()).setEnabled(
            tile != EMPTY
        )
        widgets.add_action(menu, "Type &Down\tSpace", self._turn, checked=not self.board.across)
        if not self._dealt:
            premiums = menu.addMenu("&Premium")
            for premium, (name, _) in look.PREMIUMS.items():
                is_set = self.position.rules.layout[square] == premium
                widgets.add_action(
                    premiums, name, partial(self._set_premium, square, premium), checked=is_set
                )

    # The rack, which has no gaps

    def _typed_in_rack(self, slots: Sequence[int], text: str) -> None:
        self._set_rack(slots[0], slots[-1] + 1, text.upper().replace(" ", BLANK))

    def _set_rack(self, start: int, stop: int, tiles: str) -> None:
        rack = self.position.rack
        self.edited.emit(replace(self.position, rack=rack[:start] + tiles + rack[stop:]))

    def _rack_pressed(self, slot: int) -> None:
        if self.mode is Mode.MOVE and slot < len(self.position.rack):
            self.tile_picked.emit(self.position.rack[slot])
        self.rack.move_cursor(min(slot, len(self.position.rack)))

    def _refuse_tile(self) -> None:
        notify(f"A rack holds only {self.position.rules.rack_size} tiles.")

    def _fill_rack_menu(self, _slot: int, menu: QMenu) -> None:
        if not self._dealt:
            widgets.add_action(menu, "&Blank\t?", partial(self.rack.type_text, BLANK))
            widgets.add_action(
                menu, "Empty the &Rack", lambda: self._set_rack(0, self.rack.columns, "")
            )


def _with(squares: str, changes: Mapping[int, str]) -> str:
    return "".join([changes.get(square, mark) for square, mark in enumerate(squares)])
