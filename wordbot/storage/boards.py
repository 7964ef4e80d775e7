"""Named boards: a file for each, so that damage to one spares the rest."""

import logging
import time
import uuid
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wordbot.engine.errors import InputError
from wordbot.storage import documents, folders

MAX_NAME_LENGTH = 60

log = logging.getLogger(__name__)


def _new_id() -> str:
    return f"{time.time_ns():x}-{uuid.uuid4().hex[:6]}"  # so that files sort by age


@dataclass(eq=False, slots=True)
class Board:
    """One game that a user keeps going."""

    game: str
    name: str
    state: Any = None
    """The page's state as JSON, as last loaded or saved."""
    deleted: bool = False
    """A deleted board keeps its file, so that it can be restored."""
    id: str = field(default_factory=_new_id)
    revision: str | None = None
    """Marks the version of the file that this window last saw."""

    @property
    def path(self) -> Path:
        return _folder(self.game) / f"{self.id}.json"


def load(game: str) -> list[Board]:
    """The game's boards, oldest first. One that cannot be read is logged and left out."""
    boards = []
    for path in sorted(_folder(game).glob("*.json")):
        try:
            match documents.read(path):
                case {"name": name, "state": state, "deleted": deleted, "revision": revision}:
                    boards.append(Board(game, name, state, deleted, path.stem, revision))
        except InputError as error:
            log.warning("%s", error)
    return boards


class _ChangedElsewhereError(Exception):
    pass


def save(board: Board) -> None:
    """Write the board. If another window has changed its file, this one becomes a copy instead."""
    revision = uuid.uuid4().hex

    def change(content: documents.Content) -> None:
        if content and content.get("revision") != board.revision:
            raise _ChangedElsewhereError
        content.update(name=board.name, state=board.state, deleted=board.deleted, revision=revision)

    try:
        documents.update(board.path, change)
    except _ChangedElsewhereError:
        log.warning("“%s” was changed in another window, so yours is kept as a copy.", board.name)
        board.id, board.name = _new_id(), f"{board.name} (copy)"
        documents.update(board.path, change)
    board.revision = revision


def _folder(game: str) -> Path:
    return folders.data() / "boards" / game
