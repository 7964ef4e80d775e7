"""The Scrabble tab: it wires the editor, the move bar and the panels to one `Sitting`."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from wordbot.engine.scrabble import checker
from wordbot.engine.scrabble.levels import LEVELS, player_named
from wordbot.engine.scrabble.move import Move, Play
from wordbot.engine.scrabble.sheet import Turn
from wordbot.engine.words.word_list import WordList
from wordbot.storage import word_lists
from wordbot.ui import widgets
from wordbot.ui.lexicon.word_actions import set_listed
from wordbot.ui.scrabble import look, overlay, search, story
from wordbot.ui.scrabble.best_button import BestButton
from wordbot.ui.scrabble.boards import ScrabbleBoards
from wordbot.ui.scrabble.commands import Commands
from wordbot.ui.scrabble.editor import Editor, Mode
from wordbot.ui.scrabble.move_bar import MoveBar
from wordbot.ui.scrabble.panels import Panels, View
from wordbot.ui.scrabble.rules_picker import RulesPicker
from wordbot.ui.scrabble.stepper import GameStepper, LineStepper
from wordbot.ui.searcher import Search
from wordbot.ui.tile_grid import TileGrid
from wordbot.ui.worker import Worker

_HINTS = {
    Mode.BOARD: "[Space] turn   [Shift]+letter blank   [Tab] rack   [Ctrl+M] enter a move",
    Mode.MOVE: "[Space] turn   [Shift]+letter blank   [Enter] play   [Esc] take back",
    Mode.PREMIUMS: "Click or drag to paint, or press  [1] none  [2] DL  [3] TL  [4] DW  [5] TW",
}


class ScrabblePage(ScrabbleBoards):
    shortcuts = (
        ("Shift+letter", "A blank on the board; ? turns a tile into one"),
        ("? or Space", "A blank in the rack"),
        ("Space", "Type across or down"),
        ("Ctrl+M", "Enter a move and have it checked, or go back to editing"),
        ("Ctrl+G", "Show the best move"),
        ("Alt+1, Alt+2, Alt+3", "Moves, score sheet, unseen tiles"),
        ("Alt+Left, Alt+Right", "Step through the game, or through an endgame's line"),
    )
    grid: TileGrid

    def build(self) -> None:
        self.words: WordList | None = None
        """The list that moves and boards are checked against, once it has loaded."""
        self._loader = Worker()
        self._defined: tuple[str, ...] = ()
        self._hinted: object = None
        """The entries of the game when a hint was last asked for."""
        self.commands = Commands(self)
        self.editor, self.move_bar = Editor(), MoveBar()
        self.grid = self.editor.board
        self.rules = RulesPicker(self.commands.switch_rules)
        self.bot = widgets.menu_button("Play the Bot", self._fill_bot_menu)
        self.best = BestButton(self.results)
        self.panels = Panels(self.state, self.results)
        self.history, self.line = GameStepper(), LineStepper()
        self.board_area.addWidget(self.editor, 1)
        self.options.addWidget(self.rules)
        self.options.addWidget(self.bot)
        self.results.filter_row.insertWidget(1, self.best)
        for place, part in enumerate([self.move_bar, self.panels, self.history, self.line], 1):
            self.side.insertWidget(place, part, int(part is self.panels))
        self._wire()

    def _wire(self) -> None:
        editor, bar, commands = self.editor, self.move_bar, self.commands
        editor.edited.connect(commands.set_position)
        editor.drafted.connect(self._drafted)
        editor.tile_picked.connect(self._tile_picked)
        editor.notation_begun.connect(self._enter_move)
        editor.mode_changed.connect(self.refresh)
        editor.shuffle.clicked.connect(commands.shuffle_rack)
        editor.board.submitted.connect(lambda: None if self.preview else bar.commit())
        editor.board.menu_opening.connect(self._offer_unlisted_words)
        editor.rack.submitted.connect(self.play_preview)
        bar.changed.connect(self._draft_changed)
        bar.played.connect(self._record)
        bar.hint.clicked.connect(self._show_best)
        self.panels.changed.connect(self._view_changed)
        self.panels.scoreboard.edited.connect(commands.set_scores)
        self.panels.sheet.step_chosen.connect(commands.go_to)
        self.history.step_chosen.connect(commands.go_to)
        self.history.resume.clicked.connect(commands.resume)
        self.history.swap.clicked.connect(commands.swap_sides)
        self.history.sample.clicked.connect(self.open_example_game)
        self.line.step_chosen.connect(self._go_along_line)
        self.results.shown.connect(self._results_shown)
        widgets.shortcut(self, "Ctrl+M", self._toggle_mode)
        widgets.shortcut(self, "Ctrl+G", self._show_best)
        widgets.shortcut(self, "Alt+Left", partial(self._step, -1))
        widgets.shortcut(self, "Alt+Right", partial(self._step, 1))

    # Drawing

    def refresh(self) -> None:
        sitting, position, editor = self.state, self.state.position, self.editor
        editor.set_position(position, dealt=sitting.against_bot)
        self.move_bar.judge(sitting, self.words, active=editor.mode is Mode.MOVE)
        editor.draft = self.move_bar.judgement.tiles
        self.rules.show_rules(position.rules)
        self.panels.show_game(sitting, self.shelf.current)
        self._define()
        self.history.show_game(sitting, brief=self.panels.view is View.SHEET)
        self.history.setVisible(sitting.entry is not None or self.panels.view is View.SHEET)
        over, found = self._overlay(), overlay.problems_of(position, self.words)
        flags = {square: problem.text for problem in found for square in problem.squares}
        shown = look.board(position, over.laid, flags | over.flags, sitting.last_tiles())
        self.grid.show_tiles(shown, position.rules.size)
        surplus = {problem.tile: problem.text for problem in found}
        rack = look.rack(position.rack, position.rules, over.used, surplus)
        editor.rack.show_tiles(rack, position.rules.rack_size)
        bag = sitting.game.standing(sitting.step).bag_size(position.rules)
        editor.bag.setText(f"{bag} in the bag")
        self.hint = _HINTS[editor.mode]
        self.show_problems([problem.text for problem in found])

    def _define(self) -> None:
        """With no move selected, define the one being entered, or else the bot's last word."""
        sitting, words = self.state, self.move_bar.judgement.words
        self.definition.setVisible(self.panels.view is View.MOVES or sitting.against_bot)
        if sitting.against_bot and not words:
            latest = [entry.event for entry in sitting.game.entries[: sitting.shown_step + 1][-1:]]
            words = tuple(play.word.upper() for play in latest if isinstance(play, Play))
        if self.preview is None and words != self._defined:
            self.definition.show_words(words, self.list_name)
        self._defined = words

    def _overlay(self) -> overlay.Overlay:
        """The selected move, or else the move being entered, or else what was played from here."""
        sitting, move, rows = self.state, self.preview, self.best.rows
        line = rows.line(move or rows.move(rows.best)) if rows and rows.line else ()
        shown = self.line.show_line(line, selected=move is not None)
        if move is not None:
            return overlay.of_line(sitting.position, shown or [move.action])
        if sitting.entry and isinstance(played := sitting.event_of(sitting.entry), Play):
            return overlay.of_line(sitting.position, [played])
        own = self.move_bar.player.key == str(sitting.game.seat)
        return overlay.of_draft(self.move_bar.judgement, own=own)

    # Searching

    def search(self) -> Search | None:
        sitting, game = self.state, self.state.game
        name = self.list_name
        self._loader.start(lambda _control: word_lists.load(name), self._words_loaded)
        if sitting.bot_to_move:
            assert game.deal
            deep = player_named(game.deal.level).looks_ahead
            self.run_task(partial(search.bot_move, game), self.commands.record_bot, deep=deep)
        elif self.panels.view is View.SHEET and not sitting.against_bot and game.entries:
            self.run_task(partial(search.verdicts, game), self.panels.sheet.show_review)
        self.idle_text = story.idle(sitting)
        hidden = sitting.against_bot and not sitting.entry and self._hinted != game.entries
        wanted = sitting.has_moves and self.panels.view is View.MOVES and not hidden
        self.best.setVisible(wanted)
        self.best.waiting = False
        return partial(search.instant, sitting.position) if wanted else None

    def deep_search(self) -> Search | None:
        return partial(search.deep, self.state.position)

    def words_of(self, move: Move) -> Sequence[str]:
        if not isinstance(move.action, Play):
            return []
        if move is not self.preview:  # a row may be left over from the last position
            return [move.action.word.upper()]
        return [word.word.upper() for word in checker.score(self.state.position, move.action).words]

    def _words_loaded(self, words: WordList) -> None:
        if words is not self.words:
            self.words = words
            self.refresh()

    def reveal_results(self) -> None:
        self.panels.choose(View.MOVES)

    def _view_changed(self) -> None:
        self.results.expect("")
        self.refresh()
        self.update_results()

    def _results_shown(self) -> None:
        if self.best.rows and self.best.rows.line:
            self.refresh()

    def _show_best(self) -> None:
        """Against the bot, this is the hint."""
        if self.state.has_moves:
            self._hinted = self.state.game.entries
            self.reveal_results()
            if self.best.rows is None:
                self.update_results()
            self.best.select()

    def _go_along_line(self, count: int) -> None:
        if not count:
            self.results.table.clearSelection()
        elif self.preview is None:
            self._show_best()
        else:
            self.refresh()

    # Making moves

    def play(self, move: Move) -> None:
        self._record(move.action, self.state.player)

    def escape(self) -> None:
        if self.preview is None:
            self.move_bar.write("")
            self.grid.setFocus()
        super().escape()

    def _record(self, turn: Turn, player: int) -> None:
        self.commands.record(turn, player)
        if self.state.game.deal:
            self.panels.choose(View.SHEET)
            self.grid.setFocus()
        else:  # new tiles come next, unless this was the other side's move and the rack is known
            rack = self.state.position.rack
            self.editor.rack.move_cursor(len(rack))
            (self.editor.rack if player == self.state.player or not rack else self.grid).setFocus()

    def _drafted(self, tiles: dict[int, str]) -> None:
        if self.commands.is_at_the_end():
            self.move_bar.place(tiles, across=self.grid.across)

    def _draft_changed(self) -> None:
        self.results.table.clearSelection()
        self.refresh()

    def _tile_picked(self, tile: str) -> None:
        if self.move_bar.exchanging:
            self.move_bar.toggle_exchanged(tile, self.state.position.rack)
        elif self.move_bar.player.key == str(self.state.player):
            self.editor.lay(tile)

    def _enter_move(self, text: str) -> None:
        if self.commands.is_at_the_end():
            self.editor.set_mode(Mode.MOVE)
            self.move_bar.write(text)
            self.move_bar.text.setFocus()
            self.move_bar.text.end(False)

    def _toggle_mode(self) -> None:
        self.editor.set_mode(Mode.BOARD if self.editor.mode is Mode.MOVE else Mode.MOVE)
        self.grid.setFocus()

    def _step(self, by: int) -> None:
        in_line = self.line.isVisible() and (self.preview is not None or not self.state.entry)
        (self.line if in_line else self.history).advance(by)

    def _offer_unlisted_words(self, square: int, menu: QMenu) -> None:
        for problem in overlay.problems_of(self.state.position, self.words):
            if problem.word and square in problem.squares:
                add = partial(set_listed, self.list_name, problem.word, listed=True)
                widgets.add_action(menu, f"Add {problem.word} to the Word List", add)

    def _fill_bot_menu(self, menu: QMenu) -> None:
        for level in LEVELS:
            text = f"&{level.title}: {level.description}"
            widgets.add_action(menu, text, partial(self._deal, level.name))

    def _deal(self, level: str) -> None:
        self.commands.deal(level)
        self.grid.move_cursor(self.state.game.rules.centre)
        self.grid.setFocus()
