"""Play mode: building a word, striking, and watching the enemy answer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from wordbot.engine.duel.game import Game, objection
from wordbot.engine.duel.position import Move
from wordbot.storage import definitions
from wordbot.ui import widgets
from wordbot.ui.duel import look, story
from wordbot.ui.duel.arena import Arena
from wordbot.ui.duel.grid import DuelGrid
from wordbot.ui.duel.tables import Counsel
from wordbot.ui.duel.word_line import WordLine

HINT = "Type or click a word:  [Enter] strike   [Backspace] take back   [?] hint   [*] shuffle"
LETTER_MILLISECONDS = 130
_BEATS = 4
"""The enemy waits for this many letters' time before its word, and again after it."""


class Fight:
    """The word being built lives here, outside the page's state, so a letter costs no search."""

    def __init__(
        self, grid: DuelGrid, on_turn: Callable[[Game], None], on_define: Callable[[str], None]
    ) -> None:
        self._grid, self._on_turn = grid, on_turn
        self._game: Game | None = None
        self._counsel: Counsel | None = None
        self._waiting: Callable[[], None] | None = None  # asked for before the counsel came
        self._squares: list[int] = []
        self._hinted = 0
        self._attack: Move | None = None
        self._beat = 0
        self._timer = widgets.timer(grid, LETTER_MILLISECONDS, self._reveal)

        self.arena, self.word = Arena(), WordLine(on_define)
        self.verdict = widgets.Line()
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.verdict.setAccessibleName("Verdict")
        self.above, self.below = QWidget(), QWidget()
        column = QVBoxLayout(self.above)
        column.setContentsMargins(0, 0, 0, 0)
        for widget in self.arena, self.word, self.verdict:
            column.addWidget(widget)
        self.strike = widgets.button("STRIKE", self._submit, "Key: Enter", primary=True)
        self.strike.setMinimumWidth(130)
        self.back = widgets.button("Take Back", self._take_back, "The last letter. Key: Backspace")
        self.hint = widgets.button("Hint", self._hint, "One more letter of a good word. Key: ?")
        self.shuffle = widgets.button("Shuffle", self._shuffle, "New tiles, for a turn. Key: *")
        self.below.setLayout(
            widgets.row(None, self.back, self.strike, self.hint, self.shuffle, None)
        )

        grid.spelled.connect(self._spell)
        grid.unspelled.connect(self._take_back)
        grid.pressed.connect(self._toggle)
        grid.marked.connect(self._key)
        grid.submitted.connect(self._submit)
        grid.menu_opening.connect(self._fill_menu)

    @property
    def animating(self) -> bool:
        return self._timer.isActive()

    def show_game(self, game: Game | None) -> None:
        """None puts the fight away."""
        if game != self._game:
            self._game, self._counsel, self._waiting = game, None, None
            self._squares, self._hinted = [], 0
            self._timer.stop()
        self.above.setVisible(game is not None)
        self.below.setVisible(game is not None)
        self._draw()

    def advise(self, counsel: Counsel | None) -> None:
        self._counsel, waiting, self._waiting = counsel, self._waiting, None
        self._draw()
        if waiting:
            waiting()

    def attack(self, move: Move | None) -> None:
        """Show the enemy spelling its word, and then play it."""
        self._attack, self._beat = move, -_BEATS
        self._timer.start(LETTER_MILLISECONDS)

    def clear_word(self) -> None:
        self._choose([])

    @property
    def _turn(self) -> Game | None:
        """The game, if the hero is to move in it."""
        game = self._game
        return game if game and game.hero_to_move and not game.over else None

    def _reveal(self) -> None:
        assert self._game
        squares = self._attack.squares if self._attack else ()
        self._beat += 1
        if self._beat > len(squares) + _BEATS:
            self._on_turn(self._game.play(self._attack))
        else:
            self._squares = list(squares[: max(0, self._beat)])
            self._timer.start(LETTER_MILLISECONDS)
            self._draw()

    def _choose(self, squares: list[int]) -> None:
        if self._turn:
            self._squares, self._waiting = squares, None
            self._draw()

    def _spell(self, letters: str) -> None:
        for letter in letters if self._turn else "":
            assert self._game
            free = self._game.position.squares_with(letter, self._squares)
            if not free:
                self.verdict.say(f"There is no {letter} left to use.", "warning")
                return
            self._grid.move_cursor(free[0])
            self._choose([*self._squares, free[0]])

    def _take_back(self) -> None:
        self._choose(self._squares[:-1])

    def _toggle(self, square: int) -> None:
        if not (game := self._turn):
            return
        if square in self._squares:
            self._choose([each for each in self._squares if each != square])
        elif game.position.tiles[square].usable:
            self._choose([*self._squares, square])
        else:
            self.verdict.say("A stone tile cannot be used until it crumbles.", "warning")

    def _key(self, square: int, key: str) -> None:
        match key:
            case " ":
                self._toggle(square)
            case "?":
                self._hint()
            case "*":
                self._shuffle()

    def _fill_menu(self, square: int, menu: QMenu) -> None:
        if self._game:
            toggle, used = partial(self._toggle, square), square in self._squares
            widgets.add_action(menu, "&Use This Tile\tSpace", toggle, checked=used)

    def _counselled(self, action: Callable[[], None]) -> tuple[Game, Counsel] | None:
        """The hero's turn and its counsel. If that is still on its way, `action` waits for it."""
        if self._turn and not self._counsel:
            self._waiting = action
        return (self._turn, self._counsel) if self._turn and self._counsel else None

    def _submit(self) -> None:
        if self._game and self._game.over:
            self._on_turn(self._game.next_fight())
        elif ready := self._counselled(self._submit):
            game, counsel = ready
            move = game.position.move(self._squares)
            if not objection(move, counsel.words):
                self._on_turn(game.play(move, counsel.best))

    def _shuffle(self) -> None:
        if ready := self._counselled(self._shuffle):
            game, counsel = ready
            self._on_turn(game.play(None, counsel.best))

    def _hint(self) -> None:
        if not (ready := self._counselled(self._hint)):
            return
        if not (hint := ready[1].hint):
            self.verdict.say("These tiles make no word. Shuffle them.", "warning")
            return
        self._hinted += 1
        self._choose(list(hint.squares[: self._hinted]))
        if self._hinted < len(hint.word):
            self.verdict.say(f"This starts a word of {len(hint.word)} letters, for {hint.damage}.")

    def _draw(self) -> None:
        if not (game := self._game):
            return
        move, counsel = game.position.move(self._squares), self._counsel
        valid = bool(counsel and not objection(move, counsel.words))
        self._grid.show_tiles(look.board(game.position, move.squares, hostile=not self._turn))
        self.arena.show_game(game)
        if game.over:
            self.word.show_text("Victory" if game.won else "Defeat", "good" if game.won else "bad")
        else:
            tone: widgets.Tone = "good" if valid else "" if self._turn else "bad"
            defined = valid and counsel and definitions.is_defined(move.word, counsel.words.name)
            self.word.show_text(move.word, tone, defined=bool(defined))
        self.verdict.say(*self._verdict(game, move))
        again = "Next Enemy" if game.won and not game.champion else "Fight Again"
        self.strike.setText(again if game.over else "STRIKE")
        self.strike.setEnabled(valid or game.over)
        self.back.setEnabled(bool(self._turn and self._squares))
        for button in self.hint, self.shuffle:
            button.setEnabled(bool(self._turn))

    def _verdict(self, game: Game, move: Move) -> tuple[str, widgets.Tone]:
        if game.over:
            return story.outcome(game), ""
        if not game.hero_to_move:
            doing = "shuffles" if self.animating and not self._attack else "is spelling"
            return f"The {game.enemy.name} {doing}…", "muted"
        if not move.word:
            return "Your turn. Longer words hit harder.", "muted"
        worth = " · ".join(filter(None, [f"{move.damage} damage", story.effects(move)]))
        if not self._counsel:
            return worth, "muted"
        fault = objection(move, self._counsel.words)
        return (f"{worth} · {fault}", "muted") if fault else (f"✓ {worth}", "good")
