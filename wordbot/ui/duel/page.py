"""The Duel tab."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QPushButton

from wordbot.engine.bundled import DATA
from wordbot.engine.duel import formats
from wordbot.engine.duel.game import Game, Turn
from wordbot.engine.duel.position import Move, Position
from wordbot.engine.duel.rules import Kind
from wordbot.ui import widgets
from wordbot.ui.duel import editor, fight, tables
from wordbot.ui.duel.arena import Ladder
from wordbot.ui.duel.grid import DuelGrid
from wordbot.ui.duel.state import State, restore, store
from wordbot.ui.page import Fit, Page
from wordbot.ui.searcher import Search

MAX_SEED = 999_999


class DuelPage(Page[State]):
    game = "duel"
    default_words = "letterpress"
    always_family = True
    shortcuts = (
        ("Ctrl+M", "Switch between Solve and Play"),
        *((key, f"Solve: mark a {kind} tile") for key, kind in editor.KEYS.items()),
        ("Space", "Play: use the tile at the cursor, or take it back"),
        ("Enter", "Play: strike"),
        ("?", "Play: a hint"),
        ("*", "Play: shuffle"),
    )
    idle_text = "Type your game's sixteen tiles to rank their words by damage, or choose Play."
    grid: DuelGrid

    def build(self) -> None:
        self.grid = DuelGrid()
        self.editor = editor.Editor(self.grid, lambda typed: self._set(typed=typed))
        self.fight = fight.Fight(self.grid, self._turn_taken, lambda word: self._define([word]))
        self.board_area.addWidget(self.fight.above)
        self.board_area.addWidget(self.grid, 1)
        self.board_area.addWidget(self.fight.below)
        self.board_area.addWidget(self.editor)
        self.solve_button = self._mode_button("Solve", "Rank the words of typed tiles", False)
        self.play_button = self._mode_button("Play", "Fight a ladder of enemies", True)
        self.new_game = widgets.button("New Game…", self._ask_seed)
        self.ladder = Ladder()
        for widget in self.solve_button, self.play_button, self.new_game:
            self.options.addWidget(widget)
        self.side.insertWidget(1, self.ladder)
        self.results.shown.connect(self._answered)
        widgets.shortcut(self, "Ctrl+M", lambda: self._switch(not self.state.playing))

    def refresh(self) -> None:
        game = self.state.fight
        if self.grid.editable != (game is None):
            self.grid.editable = game is None
            self.grid.move_cursor(0)
            self._define([])
        self.solve_button.setChecked(game is None)
        self.play_button.setChecked(game is not None)
        self.editor.setVisible(game is None)
        self.new_game.setVisible(game is not None)
        self.ladder.setVisible(game is not None)
        self.hint = fight.HINT if game else editor.HINT
        self.show_problems([])
        self.fight.show_game(game)
        if game:
            self.ladder.show_level(game.level)
            self.new_game.setToolTip(widgets.tooltip(f"This game's seed is {game.seed}."))
        else:
            self.editor.show_position(self.state.typed, self.preview)

    def blank(self) -> State:
        return State()

    def cleared(self) -> State:
        """In Play mode, the same game from its start."""
        if game := self.state.fight:
            return replace(self.state, game=Game.new(game.seed))
        return replace(self.state, typed=Position())

    def example(self) -> State:
        return self.parse((DATA / "examples" / "duel.txt").read_text())[0]

    def parse(self, text: str) -> list[State]:
        return [State(typed, self.state.game) for typed in formats.parse(text)]

    def fit(self, state: State, text: str) -> Fit:
        if any(tile.kind != Kind.PLAIN for tile in state.typed.tiles):
            return Fit.CERTAIN
        return Fit.USUAL if all(tile.letter for tile in state.typed.tiles) else Fit.ODD

    def write(self, state: State) -> str:
        return formats.write(state.position)

    def store(self, state: State) -> Any:
        return store(state)

    def restore(self, stored: Any) -> State:
        return restore(stored)

    def search(self) -> Search | None:
        if not (game := self.state.fight):
            return partial(tables.ranked, self.state.typed) if self.state.typed.letters else None
        if not (game.hero_to_move or game.over or self.fight.animating):
            self.run_task(partial(tables.enemy_move, game), self.fight.attack)
        return partial(tables.logged, game)

    def words_of(self, move: Move | Turn) -> Sequence[str]:
        missed = move.missed if isinstance(move, Turn) else ""
        return list(filter(None, [move.word, move.word and missed]))

    def play(self, move: Move | Turn) -> None:
        if isinstance(move, Move):
            self.editor.play(move)

    def escape(self) -> None:
        super().escape()
        self.fight.clear_word()

    def fill_result_menu(self, menu: QMenu, move: Move | Turn) -> None:
        if isinstance(move, Move):
            super().fill_result_menu(menu, move)

    @property
    def busy(self) -> bool:
        return super().busy or self.fight.animating

    def _set(self, **fields: Any) -> None:
        self.edit(replace(self.state, **fields))

    def _mode_button(self, name: str, tip: str, playing: bool) -> QPushButton:
        button = widgets.button(name, partial(self._switch, playing), f"{tip}. Key: Ctrl+M")
        button.setCheckable(True)
        return button

    def _switch(self, playing: bool) -> None:
        game = self.state.game or (Game.new(random.randint(1, MAX_SEED)) if playing else None)
        self._set(game=game, playing=playing)
        self.refresh()  # a click on the mode already chosen has unchecked its button
        self.grid.setFocus()

    def _turn_taken(self, game: Game) -> None:
        """The enemy's turn is undone with the hero's before it."""
        before = self.state.game
        by_enemy = before and not (before.hero_to_move or before.over)
        self.edit(replace(self.state, game=game), undoable=not by_enemy)

    def _answered(self) -> None:
        if (game := self.state.fight) and self.results.answer:
            self.fight.advise(self.results.answer.extra)
            if self.preview is None:
                self._define([word for turn in game.log[:-3:-1] for word in self.words_of(turn)])

    def _define(self, words: Sequence[str]) -> None:
        self.definition.show_words(words, self.list_name)

    def _ask_seed(self) -> None:
        def start(seed: int) -> None:
            self._set(game=Game.new(seed))

        label = "Seed (the same number deals the same game):"
        widgets.ask_number(self, "New Game", label, random.randint(1, MAX_SEED), MAX_SEED, start)
