"""The part of the page that reads and writes boards: files, the clipboard and autosave."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar

from wordbot.engine.bundled import DATA
from wordbot.engine.errors import InputError
from wordbot.engine.scrabble import cgp, formats, gcg
from wordbot.engine.scrabble.game import Game
from wordbot.engine.scrabble.rules import Rules, built_in
from wordbot.engine.text import cells
from wordbot.ui.page import Fit, Page
from wordbot.ui.scrabble.sitting import Sitting

_USUAL_RULES = "scrabble/rules"


class ScrabbleBoards(Page[Sitting]):
    game = "scrabble"
    default_words = "standard"
    file_types: ClassVar[Mapping[str, str]] = {".gcg": "Whole game", ".cgp": "This position"}

    def blank(self) -> Sitting:
        """A new board has the rule set last chosen."""
        with suppress(InputError):
            return Sitting(
                Game(cgp.parse_rules(cells(self.preferences.get(_USUAL_RULES, "")), None))
            )
        return Sitting(Game(built_in()))

    def remember_rules(self, rules: Rules) -> None:
        self.preferences.set(_USUAL_RULES, cgp.write_rules(rules))

    def cleared(self) -> Sitting:
        return Sitting(Game(self.state.game.rules))

    def example(self) -> Sitting:
        return self._bundled("scrabble.cgp")

    def open_example_game(self) -> None:
        self.start(self._bundled("scrabble.gcg"), "Example game")

    def start(self, sitting: Sitting, name: str) -> None:
        """Put a game on this board if it is unused, and otherwise on a new one."""
        if self.state == self.cleared():
            self.edit(sitting)
        else:
            self.shelf.add(sitting, name)

    def parse(self, text: str) -> list[Sitting]:
        if gcg.is_gcg(text):
            return [Sitting(gcg.parse(text))]
        return [Sitting(Game.from_position(position)) for position in formats.parse(text)]

    def fit(self, state: Sitting, text: str) -> Fit:
        return Fit.CERTAIN

    def write(self, state: Sitting) -> str:
        return formats.write(state.position) + "\n"

    def file_bytes(self, state: Sitting, suffix: str) -> bytes:
        return (gcg.write(state.game) if suffix == ".gcg" else self.write(state)).encode()

    def store(self, state: Sitting) -> Any:
        return {"record": gcg.write(state.game), "step": state.step}

    def restore(self, stored: Any) -> Sitting:
        sitting, step = Sitting(gcg.parse(stored["record"])), stored["step"]
        return sitting if step is None else sitting.at(int(step))

    def _bundled(self, name: str) -> Sitting:
        return self.parse((DATA / "examples" / name).read_text(encoding="utf-8"))[0]
