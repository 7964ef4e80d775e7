"""Solve mode: typing tiles in, and marking the special ones."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from wordbot.engine.duel.position import Move, Position, Tile
from wordbot.engine.duel.rules import EFFECTS, Kind
from wordbot.ui import widgets
from wordbot.ui.duel import look
from wordbot.ui.duel.grid import DuelGrid
from wordbot.ui.events import notify

KEYS = dict(
    zip(
        "123456",
        (Kind.HEAL, Kind.DOUBLE, Kind.POISON, Kind.FREEZE, Kind.STONE, Kind.CRACKED),
        strict=True,
    )
)
HINT = "After a letter:  " + "   ".join(f"[{key}] {kind}" for key, kind in KEYS.items())


class Editor(QWidget):
    """The palette under the grid. It hears the grid only while that is `editable`."""

    def __init__(self, grid: DuelGrid, on_edit: Callable[[Position], None]) -> None:
        super().__init__()
        self._grid, self._edit = grid, on_edit
        self._position = Position()
        self.buttons = {kind: self._button(key, kind) for key, kind in KEYS.items()}
        self.setLayout(widgets.row(None, *self.buttons.values(), None))
        grid.typed.connect(self._typed)
        grid.erased.connect(lambda square: self._edit(self._position.with_tile(square, Tile())))
        grid.marked.connect(self._marked)
        grid.moved.connect(self._show_kind)
        grid.overflowed.connect(lambda: notify("That runs past the last tile."))
        grid.menu_opening.connect(self._fill_menu)

    def show_position(self, position: Position, move: Move | None) -> None:
        self._position = position
        self._grid.show_tiles(look.board(position, move.squares if move else ()))
        self._show_kind()

    def play(self, move: Move) -> None:
        """Empty the word's tiles, for the user to type those that replace them."""
        tiles = enumerate(self._position.tiles)
        self._edit(Position(tuple(Tile() if at in move.squares else tile for at, tile in tiles)))
        self._grid.move_cursor(min(move.squares))
        self._grid.setFocus()
        notify(f"{move.word} hits for {move.damage}. Now type the letters that replace it.")

    def _typed(self, squares: Sequence[int], letters: str) -> None:
        position, was_hole = self._position, not self._position.tiles[squares[-1]].letter
        for square, letter in zip(squares, letters.upper(), strict=True):
            position = position.with_tile(square, position.tiles[square]._replace(letter=letter))
        self._edit(position)
        if was_hole:
            self._grid.skip_to_hole(squares[-1])

    def _marked(self, square: int, key: str) -> None:
        if self._grid.editable and key in KEYS:
            just_typed = self._grid.just_typed
            self._toggle(KEYS[key], square if just_typed is None else just_typed)

    def _toggle(self, kind: Kind, square: int) -> None:
        tile = self._position.tiles[square]
        marked = tile._replace(kind=Kind.PLAIN if tile.kind == kind else kind)
        self._edit(self._position.with_tile(square, marked))

    def _button(self, key: str, kind: Kind) -> QPushButton:
        tip = f"{EFFECTS[kind]}. Marks the tile at the cursor. Key: {key}"
        button = widgets.button(kind.title(), lambda: self._toggle(kind, self._grid.square), tip)
        button.setCheckable(True)
        return button

    def _show_kind(self) -> None:
        for kind, button in self.buttons.items():
            button.setChecked(self._position.tiles[self._grid.square].kind == kind)

    def _fill_menu(self, square: int, menu: QMenu) -> None:
        for key, kind in KEYS.items() if self._grid.editable else ():
            toggle, on = partial(self._toggle, kind, square), self._position.tiles[square].kind
            widgets.add_action(menu, f"{kind.title()}\t{key}", toggle, checked=on == kind)
