"""What a result's context menu offers for its words."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from wordbot.storage import word_edits
from wordbot.ui import widgets
from wordbot.ui.events import events, notify

_MOST_WORDS = 12


def add_word_actions(menu: QMenu, words: Sequence[str], list_name: str) -> None:
    for word in list(dict.fromkeys(words))[:_MOST_WORDS]:
        widgets.add_action(menu, f"The Game Rejects {word}", partial(_reject, list_name, word))


def _reject(list_name: str, word: str) -> None:
    def restore() -> None:
        word_edits.restore(list_name, word)
        events.words_changed.emit()

    word_edits.reject(list_name, word)
    events.words_changed.emit()
    notify(f"{word} is no longer in “{list_name}”.", action=("Undo", restore))
