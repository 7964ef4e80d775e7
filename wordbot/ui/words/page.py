"""The Words tab: check a word in every list, and find words by letters or by pattern."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QMenu, QPushButton

from wordbot.engine.alphabet import is_word
from wordbot.engine.errors import InputError
from wordbot.engine.words.offensive import offensive_words
from wordbot.engine.words.queries import MAX_QUERY_LENGTH, Mode, Query
from wordbot.engine.words.word_list import MAX_WORD_LENGTH, MIN_WORD_LENGTH
from wordbot.ui import faults, theme, widgets
from wordbot.ui.events import events
from wordbot.ui.lexicon import lists_dialog
from wordbot.ui.lexicon.definition_pane import DefinitionPane
from wordbot.ui.lexicon.word_actions import set_listed
from wordbot.ui.page import Page
from wordbot.ui.searcher import Search
from wordbot.ui.tile_view import TileView
from wordbot.ui.tiles import Tile
from wordbot.ui.words import search
from wordbot.ui.words.verdicts import VerdictTable

_MODES = {
    Mode.WITHIN: ("&Within Letters", "Words made from some of the letters.  [?] a blank"),
    Mode.ANAGRAMS: ("&Anagrams", "Words that use every letter.  [?] a blank   [*] any more"),
    Mode.PATTERN: (
        "&Pattern",
        "[?] one letter   [*] any run   [AEIOU] a choice   [^AEIOU] any other",
    ),
}
_LEAST_TILES = 10
_TILE_PITCH = 60


class WordsPage(Page[Query]):
    game = "words"
    default_words = "standard"
    has_boards = False
    shortcuts = (
        ("Alt+W, Alt+A, Alt+P", "Words within the letters, anagrams, or a pattern"),
        ("Down", "From the search box to the results"),
        ("Enter", "Search for the selected word"),
    )

    def build(self) -> None:
        self.word = ""
        """The word being checked: the selected one, or else the typed one."""
        self.entry = QLineEdit()
        self.entry.setAccessibleName("Word, letters or pattern")
        self.entry.setPlaceholderText("Type a word, some letters or a pattern")
        self.entry.setMaxLength(MAX_QUERY_LENGTH)
        self.entry.setStyleSheet(
            "QLineEdit { font-size: 20px; padding: 0 10px; min-height: 40px; }"
        )
        self.entry.textEdited.connect(self._typed)
        self.entry.returnPressed.connect(self.results.focus_table)
        widgets.shortcut(self.entry, "Down", self.results.focus_table)
        self._group = QButtonGroup(self)
        self.modes = {mode: self._mode_button(mode) for mode in _MODES}
        self.tiles = TileView("The word", 1, _LEAST_TILES, max_pitch=_TILE_PITCH)
        self.verdicts = VerdictTable()
        self.verdicts.filled.connect(self._offer_edit)
        self.toggle = widgets.button("", self._toggle)
        self.meaning = DefinitionPane(roomy=True)
        self.meaning.setPlaceholderText("Type or select a word to see what it means.")
        self.definition.hide()
        self.manage = widgets.button(
            "Word &Lists…", lambda: lists_dialog.open_dialog(self.window(), self.list_name)
        )
        self.board_area.setSpacing(10)
        self.board_area.addWidget(self.entry)
        self.board_area.addLayout(widgets.row(*self.modes.values(), None, self.toggle))
        self.board_area.addWidget(self.tiles)
        self.board_area.addWidget(self.verdicts)
        self.board_area.addWidget(self.meaning, 1)
        self.options.addWidget(self.manage)
        for signal in (
            events.words_changed,
            events.definitions_changed,
            self.picker.currentIndexChanged,
        ):
            signal.connect(self._check)

    def refresh(self) -> None:
        query = self.state
        if self.entry.text() != query.text:
            self.entry.setText(query.text)
        self.modes[query.mode].setChecked(True)
        self.hint_line.say(_MODES[query.mode][1], "muted")
        if self.preview is None:
            parts, shown = query.parts, [_typed_tile(part) for part in query.parts]
        else:
            parts, shown = self.preview.word, _found_tiles(self.preview.word, self.preview.blanks)
        shown = shown[:MAX_WORD_LENGTH] + [Tile()] * (_LEAST_TILES - len(shown))
        self.tiles.show_tiles(shown, len(shown))
        word = "".join(parts)
        self.word = (
            word if is_word(word) and MIN_WORD_LENGTH <= len(word) <= MAX_WORD_LENGTH else ""
        )
        self._check()

    def focus_board(self) -> None:
        self.entry.setFocus()

    def blank(self) -> Query:
        return Query()

    def cleared(self) -> Query:
        return Query(mode=self.state.mode)

    def example(self) -> Query:
        return Query("wolves")

    def store(self, state: Query) -> dict[str, str]:
        return {"text": state.text, "mode": state.mode.value}

    def restore(self, stored: Any) -> Query:
        return Query(stored["text"][:MAX_QUERY_LENGTH], Mode(stored["mode"]))

    def search(self) -> Search | None:
        self.idle_text = "Check a word in every list, or find words from letters or a pattern."
        try:
            self.state.check()
        except InputError as error:
            self.idle_text = faults.sentence(error)
            return None
        return partial(search.answers, self.state) if self.state.parts else None

    def play(self, move: Any) -> None:
        self.edit(replace(self.state, text=move.word))
        self.entry.setFocus()

    def fill_result_menu(self, menu: QMenu, move: Any) -> None:
        widgets.add_action(menu, "Search for &This Word\tEnter", partial(self.play, move))

    @property
    def busy(self) -> bool:
        return super().busy or self.verdicts.busy

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._check()

    def _mode_button(self, mode: Mode) -> QPushButton:
        label, tip = _MODES[mode]
        button = widgets.button(label, lambda: self.edit(replace(self.state, mode=mode)), tip)
        button.setCheckable(True)
        self._group.addButton(button)
        return button

    def _typed(self, text: str) -> None:
        """A mark that means nothing in this mode can only be part of a pattern."""
        mode = self.state.mode
        is_pattern = "[" in text or ("*" in text and mode is Mode.WITHIN)
        self.edit(Query(text, Mode.PATTERN if is_pattern else mode))

    def _check(self) -> None:
        if self.isVisible():
            hidden = self.family and self.word in offensive_words()
            self.meaning.show_words([self.word] if self.word and not hidden else [], self.list_name)
            self.verdicts.check(self.word, family=self.family)

    def _offer_edit(self) -> None:
        verdict = self.verdicts.verdicts.get(self.list_name)
        listed = verdict.listed if verdict else None
        self.toggle.setText("&Reject This Word" if listed else "A&dd This Word")
        self.toggle.setEnabled(listed is not None)
        tip = f"{'Take this word out of' if listed else 'Put this word in'} “{self.list_name}”"
        self.toggle.setToolTip(widgets.tooltip(tip))

    def _toggle(self) -> None:
        if not self.verdicts.busy:
            listed = self.verdicts.verdicts[self.list_name].listed
            set_listed(self.list_name, self.word, listed=not listed)


def _typed_tile(part: str) -> Tile:
    if is_word(part):
        return Tile(part)
    return Tile("?" if len(part) > 1 else part, fill=theme.DOUBLE_LETTER, description=part)


def _found_tiles(word: str, blanks: str) -> list[Tile]:
    """Where a letter repeats, the blanks stand for its last places."""
    return [
        Tile(letter, preview=True, blank=word[place:].count(letter) <= blanks.count(letter))
        for place, letter in enumerate(word)
    ]
