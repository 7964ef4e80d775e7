"""The SpellCast tab."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QPushButton

from wordbot.engine.bundled import DATA
from wordbot.engine.spellcast import formats
from wordbot.engine.spellcast.move import Move, play
from wordbot.engine.spellcast.position import Position, Tile
from wordbot.engine.spellcast.rules import MAX_GEMS, MAX_VALUE, ROUNDS, SIZE, SWAP_COST, VALUES
from wordbot.ui import widgets
from wordbot.ui.events import notify
from wordbot.ui.page import Fit, Page
from wordbot.ui.searcher import Search
from wordbot.ui.spellcast import look, search
from wordbot.ui.spellcast.marks import MARKS, Mark
from wordbot.ui.tile_grid import TileGrid

_VALUE_KEY = "="


def _gems_label(gems: int) -> str:
    swaps = gems // SWAP_COST
    return f"{gems} gem{'s' * (gems != 1)}, {swaps or 'no'} swap{'s' * (swaps != 1)}"


class SpellCastPage(Page[Position]):
    game = "spellcast"
    default_words = "enable"
    hint = "After a letter:  [2] DL   [3] TL   [4] 2X   [5] 3X   [*] gem   [!] frozen   [=] value"
    shortcuts = (
        *((mark.key, f"{mark.name}, on the tile just typed or at the cursor") for mark in MARKS),
        (_VALUE_KEY, "Change the tile's value"),
    )
    idle_text = "Type the board's letters, row by row. The best words appear as you type."
    grid: TileGrid

    def build(self) -> None:
        self.grid = TileGrid("SpellCast board", SIZE, SIZE)
        self.grid.typed.connect(self._typed)
        self.grid.erased.connect(lambda square: self._put({square: Tile()}))
        self.grid.marked.connect(self._marked)
        self.grid.moved.connect(self._show_marks)
        self.grid.overflowed.connect(lambda: notify("That runs past the board's last tile."))
        self.grid.menu_opening.connect(self._fill_tile_menu)
        self.marks = {mark: self._mark_button(mark) for mark in MARKS}
        value = widgets.button("Value…", lambda: self._ask_value(self.grid.square), "Key: =")
        gems = {str(count): _gems_label(count) for count in range(MAX_GEMS + 1)}
        rounds = {str(number): f"Round {number}" for number in range(1, ROUNDS + 1)}
        self.gems = widgets.Choice("Gems in hand", gems, lambda key: self._set(gems=int(key)))
        self.round = widgets.Choice("Round", rounds, lambda key: self._set(round=int(key)))
        self.rank = self.option("Rank by", {"plan": "Plan gems", "points": "Most points"})
        self.board_area.addWidget(self.grid, 1)
        self.board_area.addLayout(widgets.row(None, *self.marks.values(), value, None))
        for choice in self.gems, self.round, self.rank:
            self.options.addWidget(choice)

    def refresh(self) -> None:
        position, move = self.state, self.preview
        self.grid.show_tiles(look.board(position, move), position.width, look.path(position, move))
        self.gems.select(str(position.gems))
        self.round.select(str(position.round))
        self._show_marks()

    def blank(self) -> Position:
        return Position()

    def example(self) -> Position:
        return formats.parse((DATA / "examples" / "spellcast.txt").read_text())[0]

    def parse(self, text: str) -> list[Position]:
        return formats.parse(text)

    def fit(self, state: Position, text: str) -> Fit:
        if any(tile != Tile(tile.letter) for tile in state.tiles):
            return Fit.CERTAIN
        return Fit.USUAL if state.width == state.height == SIZE else Fit.ODD

    def write(self, state: Position) -> str:
        return formats.write(state)

    def search(self) -> Search | None:
        if any(tile.letter for tile in self.state.tiles):
            return partial(search.answers, self.state, self.rank.key == "plan")
        return None

    def play(self, move: Move) -> None:
        first = min(look.path(self.state, move))
        self.edit(play(self.state, move))
        self.grid.move_cursor(first)
        self.grid.setFocus()
        notify(f"{move.word} scores {move.score}. Now type the letters that replace it.")

    def _set(self, **fields: Any) -> None:
        self.edit(replace(self.state, **fields))

    def _put(self, changed: dict[int, Tile]) -> None:
        self._set(tiles=tuple(changed.get(at, tile) for at, tile in enumerate(self.state.tiles)))

    def _typed(self, squares: Sequence[int], letters: str) -> None:
        tiles, typed = self.state.tiles, zip(squares, letters.upper(), strict=True)
        self._put({square: tiles[square]._replace(letter=letter) for square, letter in typed})
        if not tiles[squares[-1]].letter:
            self.grid.skip_to_hole(squares[-1])

    def _marked(self, square: int, key: str) -> None:
        square = square if self.grid.just_typed is None else self.grid.just_typed
        if key == _VALUE_KEY:
            self._ask_value(square)
        elif mark := next((mark for mark in MARKS if mark.key == key), None):
            self._toggle(mark, square)

    def _toggle(self, mark: Mark, square: int) -> None:
        self._put({square: mark.toggled(self.state.tiles[square])})

    def _mark_button(self, mark: Mark) -> QPushButton:
        tip = f"{mark.name} on the tile at the cursor. Key: {mark.key}"
        button = widgets.button(mark.label, lambda: self._toggle(mark, self.grid.square), tip)
        button.setAccessibleName(mark.name)
        button.setCheckable(True)
        return button

    def _show_marks(self) -> None:
        for mark, button in self.marks.items():
            button.setChecked(mark.is_on(self.state.tiles[self.grid.square]))

    def _fill_tile_menu(self, square: int, menu: QMenu) -> None:
        for mark in MARKS:
            toggle, on = partial(self._toggle, mark, square), mark.is_on(self.state.tiles[square])
            widgets.add_action(menu, f"{mark.name}\t{mark.key}", toggle, checked=on)
        widgets.add_action(menu, f"&Value…\t{_VALUE_KEY}", partial(self._ask_value, square))

    def _ask_value(self, square: int) -> None:
        tile = self.state.tiles[square]
        usual = VALUES.get(tile.letter, 0)

        def chosen(value: int) -> None:
            self._put({square: tile._replace(override=None if value == usual else value)})

        label = f"Points for this tile (usually {usual}):"
        widgets.ask_number(self, "Tile Value", label, tile.value, MAX_VALUE, chosen)
