"""The tabs. A page is imported and built when it is first needed, so that the window opens fast."""

import importlib
from collections.abc import Sequence
from typing import Any, cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from wordbot.engine.errors import InputError
from wordbot.ui.autosave import Preferences
from wordbot.ui.page import Fit, Page

GAMES = {
    "scrabble": "Scrabble",
    "spellcast": "SpellCast",
    "letterpress": "Letterpress",
    "duel": "Duel",
    "words": "Words",
}
"""Each has the class `<title>Page` in `wordbot.ui.<game>.page`."""


class Pages(QStackedWidget):
    changed = Signal()
    """Another page came to the front, or a page's board changed."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._pages: dict[str, Page[Any]] = {}

    @property
    def current(self) -> Page[Any]:
        return cast("Page[Any]", self.currentWidget())

    def show_game(self, game: str) -> None:
        self.setCurrentWidget(self.page(game))
        self._preferences.set("game", game)
        self.current.focus_board()
        self.changed.emit()

    def page(self, game: str) -> Page[Any]:
        if game not in self._pages:
            module = importlib.import_module(f"wordbot.ui.{game}.page")
            self._pages[game] = getattr(module, f"{GAMES[game]}Page")(self._preferences)
            self._pages[game].changed.connect(self.changed)
            self.addWidget(self._pages[game])
        return self._pages[game]

    def recognise(self, text: str) -> tuple[Page[Any], Sequence[Any]]:
        """The page that this text is for, and its boards. Where two fit, the current one wins.

        Raises the error of the page that read furthest. A page that merely could read the text
        does not take it from the current one, so that a typo is reported and not misread.
        """
        current, readings, errors = self.current, [], []
        for page in sorted(map(self.page, GAMES), key=lambda page: page is not current):
            if page.has_boards:
                try:
                    states = page.parse(text)
                except InputError as error:
                    errors.append(error)
                else:
                    fit = page.fit(states[0], text)
                    several = fit is Fit.USUAL and len(states) > 1  # or one board in two blocks
                    readings.append((Fit.ODD if several else fit, page, states))
        if readings:
            fit, page, states = max(readings, key=lambda reading: reading[0])
            if fit > Fit.ODD or page is current or not errors:
                return page, states
        raise max(errors, key=lambda error: error.line or 0)
