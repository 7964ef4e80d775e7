"""Everything that changes the page's game, with what the user is told about it."""

import random
from dataclasses import replace
from functools import partial

from wordbot.engine.scrabble.game import Deal, Game
from wordbot.engine.scrabble.move import Action
from wordbot.engine.scrabble.position import Position
from wordbot.engine.scrabble.rules import Rules
from wordbot.engine.scrabble.sheet import Turn
from wordbot.ui import faults
from wordbot.ui.events import notify
from wordbot.ui.scrabble.boards import ScrabbleBoards
from wordbot.ui.scrabble.sitting import Sitting

_SEEDS = 1 << 30


class Commands:
    def __init__(self, page: ScrabbleBoards) -> None:
        self._page = page

    @property
    def _sitting(self) -> Sitting:
        return self._page.state

    def record(self, turn: Turn, player: int) -> None:
        """Add a turn at the step that is shown."""
        drops_turns = self._sitting.entry is not None
        with faults.shown():
            self._page.edit(self._sitting.played(turn, player))
            if drops_turns:
                notify("The later turns were dropped.", action=("Undo", self._page.shelf.undo))

    def record_bot(self, action: Action) -> None:
        """Undo takes back the bot's turn together with the user's."""
        with faults.shown():
            game = self._sitting.game.played(action)
            self._page.edit(replace(self._sitting, game=game), undoable=False)

    def set_position(self, position: Position) -> None:
        sitting = self._sitting
        if self.is_at_the_end() and not sitting.against_bot and position != sitting.position:
            with faults.shown():
                self._page.edit(Sitting(sitting.game.edited(position)))

    def set_scores(self, scores: tuple[int, int]) -> None:
        self.set_position(replace(self._sitting.position, scores=scores))

    def is_at_the_end(self) -> bool:
        """If not, the user is told why nothing can be edited."""
        if self._sitting.entry:
            action = "Go to the End", lambda: self.go_to(len(self._sitting.game.entries))
            notify("This is an earlier turn of the game, so it cannot be edited.", action=action)
        return self._sitting.entry is None

    def go_to(self, step: int) -> None:
        self._page.edit(self._sitting.at(step), undoable=False)

    def resume(self) -> None:
        self._page.edit(self._sitting.resumed())

    def swap_sides(self) -> None:
        game = self._sitting.game
        self._page.edit(Sitting(replace(game, seat=1 - game.seat)))

    def shuffle_rack(self) -> None:
        game = self._sitting.game
        rack = game.racks[game.seat]
        mixed = game.with_rack(game.seat, "".join(random.sample(rack, len(rack))))
        self._page.edit(replace(self._sitting, game=mixed), undoable=False)

    def switch_rules(self, rules: Rules, *, confirmed: bool = False) -> None:
        if not confirmed and (cost := self._sitting.cost_of(rules)):
            switch = partial(self.switch_rules, rules, confirmed=True)
            notify(f"Switching to {rules.name} would {cost}.", action=("Switch Anyway", switch))
        else:
            self._page.remember_rules(rules)
            self._page.edit(self._sitting.with_rules(rules))

    def deal(self, level: str) -> None:
        """Start a game against the bot. The seed also decides who moves first."""
        seed = random.randrange(_SEEDS)
        game = Game.against_bot(self._sitting.game.rules, Deal(seed, level), seat=seed % 2)
        self._page.start(Sitting(game), f"Against the {level} bot")
