"""Adding and rejecting a word in one click, from a result's menu or the Words page."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from wordbot.storage import word_edits
from wordbot.ui import widgets
from wordbot.ui.events import events, notify

_MOST_WORDS = 12


def add_word_actions(menu: QMenu, words: Sequence[str], list_name: str) -> None:
    for word in list(dict.fromkeys(words))[:_MOST_WORDS]:
        reject = partial(set_listed, list_name, word, listed=False)
        widgets.add_action(menu, f"The Game Rejects {word}", reject)


def set_listed(list_name: str, word: str, *, listed: bool) -> None:
    """Add or reject a word, and offer to undo it."""
    edits = word_edits.of(list_name)
    undo = word_edits.restore
    if word in edits.added + edits.rejected:
        undo = word_edits.add if word in edits.added else word_edits.reject

    def apply(edit: Callable[[str, str], None]) -> None:
        edit(list_name, word)
        events.words_changed.emit()

    apply(word_edits.add if listed else word_edits.reject)
    text = f"{word} is {'now' if listed else 'no longer'} in “{list_name}”."
    notify(text, action=("Undo", partial(apply, undo)))
