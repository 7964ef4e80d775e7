"""Preferences and the window's layout. Two windows merge their changes key by key."""

from collections.abc import Mapping
from pathlib import Path

from wordbot.storage import documents, folders


def load() -> documents.Content:
    return documents.read(_path())


def save(changes: Mapping[str, object]) -> None:
    documents.update(_path(), lambda content: content.update(changes))


def _path() -> Path:
    return folders.data() / "settings.json"
