"""The Letterpress tab."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from PySide6.QtWidgets import QMenu

from wordbot.engine.bundled import DATA
from wordbot.engine.errors import InputError
from wordbot.engine.letterpress import formats
from wordbot.engine.letterpress.levels import LEVELS, Level
from wordbot.engine.letterpress.move import Move, Rank
from wordbot.engine.letterpress.position import BLUE, MISSING, NEUTRAL, PASS, RED, Position
from wordbot.engine.letterpress.tiles import mask
from wordbot.ui import widgets
from wordbot.ui.events import notify
from wordbot.ui.letterpress import look, reply_bar, search
from wordbot.ui.letterpress.board_grid import LETTERS, OWNER_KEYS, SPELL, BoardGrid
from wordbot.ui.letterpress.game import Draft, Game
from wordbot.ui.letterpress.word_bar import WordBar
from wordbot.ui.page import Fit, Page
from wordbot.ui.searcher import Search

_ENGINE_FIRST = "letterpress/engine first"
_ENTRY_KEY = "Ctrl+M"
_WORDS_DEFINED = 4
_WORDS_OFFERED = 20


def _with(marks: str, changes: dict[int, str]) -> str:
    return "".join(changes.get(square, mark) for square, mark in enumerate(marks))


class LetterpressPage(Page[Game]):
    game = "letterpress"
    default_words = "letterpress"
    hint = f"[1] blue   [2] red   [3] neutral   [Space] tap a tile   [{_ENTRY_KEY}] type a move"
    shortcuts = (
        *(
            (key, f"Make the tile just typed, or at the cursor, {look.NAMES[owner].lower()}")
            for key, owner in OWNER_KEYS.items()
        ),
        ("Space", "Tap the tile at the cursor, to spell a move"),
        (_ENTRY_KEY, "Type a move"),
        (reply_bar.KEY, "Show or hide the best reply"),
    )
    grid: BoardGrid

    def build(self) -> None:
        self._draft, self._drawn = Draft(), Game()
        self._unlisted = ""
        """A word that the list lacks, which a second Enter plays all the same."""
        self.grid, self.bar, self.reply = BoardGrid(), WordBar(), reply_bar.ReplyBar()
        self.score = widgets.Line(tone="heading")
        self.score.setAccessibleName("Score")
        sides = {BLUE: "Blue to move", RED: "Red to move"}
        self.turn = widgets.Choice("Turn", sides, lambda key: self._set(red_to_move=key == RED))
        self.new_game = widgets.menu_button("New Game", self._fill_game_menu)
        self.rank = self.option("Rank by", {"best": "Best moves", "classic": "Classic value"})
        self.hints = self.option("Hints", {"hide": "No hints", "show": "Show hints"})
        self.board_area.addLayout(widgets.row(self.score, self.turn, self.new_game))
        self.board_area.addWidget(self.grid, 1)
        self.board_area.addLayout(widgets.row(None, *self.grid.buttons.values(), None))
        self.board_area.addWidget(self.bar)
        self.options.addWidget(self.rank)
        self.options.addWidget(self.hints)
        self.side.insertWidget(self.side.indexOf(self.definition), self.reply)
        self._wire()

    def _wire(self) -> None:
        grid, bar = self.grid, self.bar
        grid.typed.connect(self._typed)
        grid.erased.connect(lambda square: self._typed([square], MISSING))
        grid.coloured.connect(self._coloured)
        grid.overflowed.connect(lambda: notify("That runs past the board's last tile."))
        grid.tapped.connect(self._tapped)
        grid.spelled.connect(lambda letters: self._spell(self._draft.word + letters))
        grid.unspelled.connect(lambda: self._spell(self._draft.word[:-1]))
        grid.submitted.connect(widgets.guarded(self._submit))
        bar.word_typed.connect(self._spell)
        bar.submitted.connect(widgets.guarded(self._submit))
        bar.passed.connect(widgets.guarded(lambda: self._take_turn(())))
        bar.played_edited.connect(self._played_edited)
        bar.played_refused.connect(lambda cause: self.show_problems([cause]))
        self.reply.changed.connect(self._show_board)
        self.results.shown.connect(self._follow_preview)
        widgets.shortcut(self, _ENTRY_KEY, bar.word.setFocus)
        widgets.shortcut(self, reply_bar.KEY, self.reply.toggle.click)

    def refresh(self) -> None:
        game, position = self.state, self.state.position
        if game != self._drawn or self.preview:
            self._draft = Draft()
        if game.opponent and game.opponent != self._drawn.opponent:
            self.grid.use(SPELL)
        self._drawn = game
        if not position.is_complete and self.grid.tool == SPELL:
            self.grid.use(LETTERS)
        self.grid.buttons[SPELL].setEnabled(position.is_complete)
        self.turn.select(RED if position.red_to_move else BLUE)
        self.hints.setVisible(game.opponent is not None)
        self.bar.show_game(game, self._draft.word)
        self._show_board()
        # A word that is ruled out may be the start of one that is not, so only Enter refuses it.
        lacking = len(self._draft.taps) < len(self._draft.word)
        objections = [position.objection(self._draft.word) or ""] * lacking
        self.show_problems(objections + position.problems() if position.is_complete else [])

    def _follow_preview(self) -> None:
        if self.preview:  # a deeper search may have found another reply to it
            self._show_board()

    def _show_board(self) -> None:
        position, move, draft = self.state.position, self.preview, self._draft
        answer = self.results.answer
        self.reply.follow(answer and answer.results, move)
        taps = position.taps(move.word, move.captured) if move else draft.taps
        if move and (reply := self.reply.shown):
            position = replace(position, owners=move.owners, red_to_move=not position.red_to_move)
            taps = position.taps(reply.word, reply.captured)
        position = replace(position, owners=position.owners_after(mask(taps)))
        numbered = taps or self.state.last_taps
        tiles = look.board(position, numbered, guessed=draft.guessed)
        self.grid.show_tiles(tiles)
        self.score.say(self.state.score_line(position.owners), "heading")

    def blank(self) -> Game:
        return Game()

    def example(self) -> Game:
        return self.parse((DATA / "examples" / "letterpress.txt").read_text())[0]

    def parse(self, text: str) -> list[Game]:
        return [Game(position) for position in formats.parse(text)]

    def fit(self, state: Game, text: str) -> Fit:
        position = state.position
        bare = position == Position(position.letters) and NEUTRAL not in text
        return Fit.USUAL if bare or not position.is_complete else Fit.CERTAIN

    def write(self, state: Game) -> str:
        return formats.write(state.position)

    def store(self, state: Game) -> Any:
        return state.stored()

    def restore(self, stored: Any) -> Game:
        return Game.restored(stored)

    def search(self) -> Search | None:
        game = self.state
        last_word = [word for word in game.position.played[-1:] if word != PASS]
        self.definition.show_words(last_word, self.list_name)
        lists_moves = game.is_on and (game.opponent is None or self.hints.key == "show")
        self.reply.setVisible(lists_moves)
        if game.opponent and game.awaits_engine:
            turn = partial(search.engine_turn, game.opponent, game.position)
            self.run_task(turn, lambda taps: self.edit(game.play(taps), undoable=False))
        elif lists_moves:
            return partial(search.answers, game.position, cast("Rank", self.rank.key))
        self.idle_text = game.story()
        return None

    def deep_search(self) -> Search | None:
        return (
            partial(search.deep_answers, self.state.position) if self.rank.key == "best" else None
        )

    def words_of(self, move: Move) -> Sequence[str]:
        return move.words[:_WORDS_DEFINED]

    def play(self, move: Move, word: str = "") -> None:
        self._take_turn(self.state.position.taps(word or move.word, move.captured))

    def escape(self) -> None:
        self._draft = Draft()
        super().escape()
        self.refresh()

    def fill_result_menu(self, menu: QMenu, move: Move) -> None:
        super().fill_result_menu(menu, move)
        if others := move.words[1:_WORDS_OFFERED]:
            submenu = menu.addMenu("Play &With")
            for word in others:
                label = f"{word} (unsafe)" if word in move.risky else word
                widgets.add_action(submenu, label, partial(self.play, move, word))

    @property
    def busy(self) -> bool:
        return super().busy or self.reply.busy

    def _set(self, **fields: Any) -> None:
        self.edit(self.state.changed(**fields))

    def _typed(self, squares: Sequence[int], letters: str) -> None:
        typed = dict(zip(squares, letters.upper(), strict=True))
        self._set(letters=_with(self.state.position.letters, typed))

    def _coloured(self, square: int, owner: str) -> None:
        self._set(owners=_with(self.state.position.owners, {square: owner}))

    def _played_edited(self, played: tuple[str, ...]) -> None:
        self._set(played=played)
        self.refresh()  # drops an earlier complaint, even if the words are as they were

    def _spell(self, word: str) -> None:
        self._revise(self._draft.typed(self.state.position, word))

    def _tapped(self, square: int) -> None:
        self._revise(self._draft.tapped(self.state.position, square))

    def _revise(self, draft: Draft) -> None:
        if self.state.is_on and not self.state.awaits_engine:
            self.results.table.clearSelection()
            self._draft, self._unlisted = draft, ""
            self.grid.use(SPELL)
            self.refresh()

    def _submit(self) -> None:
        draft, game = self._draft, self.state
        if not draft.word:
            return
        if objection := game.position.objection(draft.word):
            raise InputError(objection)

        def checked(is_listed: bool) -> None:
            if is_listed or draft.word == self._unlisted:
                self._take_turn(draft.taps)
            elif game.opponent:
                self.show_problems([f"{draft.word} is not in the word list."])
            else:
                self._unlisted = draft.word
                self.show_problems(
                    [f"{draft.word} is not in the word list. Play again to accept it."]
                )

        self.run_task(lambda words, _control: draft.word in words, checked)

    def _take_turn(self, taps: tuple[int, ...]) -> None:
        self.edit(self.state.play(taps))
        self.grid.use(SPELL)

    def _fill_game_menu(self, menu: QMenu) -> None:
        for level in LEVELS:
            label = f"{level.name}\t{level.description}"
            widgets.add_action(menu, label, partial(self._start, level))
        widgets.add_action(
            menu, "&Two Players\tYou move for both sides", partial(self._start, None)
        )
        menu.addSeparator()
        first = self.preferences.get(_ENGINE_FIRST, default=False)
        switch = partial(self.preferences.set, _ENGINE_FIRST, not first)
        widgets.add_action(menu, "&Red Moves First", switch, checked=first)

    def _start(self, level: Level | None) -> None:
        def dealt(position: Position) -> None:
            red_first = self.preferences.get(_ENGINE_FIRST, default=False)
            game = Game(replace(position, red_to_move=red_first), level)
            if self.state == self.blank():
                self.edit(game)
            else:
                self.shelf.add(game, f"Against {level.name}" if level else "")
            self.grid.use(SPELL)
            self.grid.setFocus()

        self.run_task(search.fresh_board, dealt)
