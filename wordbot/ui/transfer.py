"""Boards and results in and out of the window: files, the clipboard and drops."""

from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtWidgets import QApplication

from wordbot.engine.alphabet import LETTERS, fold, is_word
from wordbot.engine.errors import InputError, located
from wordbot.engine.text import cells, content_lines
from wordbot.storage import files
from wordbot.ui import file_dialogs
from wordbot.ui.events import notify
from wordbot.ui.games import Pages
from wordbot.ui.lexicon import lists_dialog
from wordbot.ui.page import Page
from wordbot.ui.results import export
from wordbot.ui.tile_grid import TileGrid
from wordbot.ui.worker import Worker

MAX_TEXT = 500_000
"""The window shows one board, and parses it between two frames; the command line reads more."""
_MOST_ROWS = 30


def ask_to_open(pages: Pages) -> None:
    kinds = "Boards and games (*.txt *.cgp *.gcg *.csv)"
    file_dialogs.ask_to_open(pages, "Open a Board", kinds, lambda path: open_file(pages, path))


def open_file(pages: Pages, path: Path) -> None:
    """Open a board beside those that its game already has."""
    with located(source=path.name):
        page, state = _recognise(pages, files.read_text(path))
    page.shelf.add(state, path.stem)
    pages.show_game(page.game)


def copy(page: Page[Any]) -> None:
    QApplication.clipboard().setText(page.write(page.state))
    notify("The board is on the clipboard.")


def paste(pages: Pages) -> None:
    """A word goes in at the cursor; anything else is taken as if it were dropped."""
    data, focus = QApplication.clipboard().mimeData(), QApplication.focusWidget()
    grid = focus if isinstance(focus, TileGrid) else pages.current.grid
    word = fold(data.text()[:MAX_TEXT].strip())
    if grid and grid.isVisible() and word and set(word) <= {*LETTERS, *grid.extra_tiles}:
        grid.type_text(word)
    else:
        drop(pages, data)


def drop(pages: Pages, data: QMimeData) -> None:
    """Open files, or put text on its game's current board, as a step that can be undone."""
    paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
    for path in paths:
        if _is_word_list(path):
            lists_dialog.open_dialog(pages.window(), pages.current.list_name, path)
        else:
            open_file(pages, path)
    if not paths:
        page, state = _recognise(pages, data.text())
        page.edit(state)
        pages.show_game(page.game)


def save(page: Page[Any]) -> None:
    def write(path: Path) -> None:
        files.write_bytes(path, page.file_bytes(page.state, path.suffix.lower()))
        _saved(path)

    _ask(page, "Save the Board", page.file_types, write)


def export_image(page: Page[Any]) -> None:
    def write(path: Path) -> None:
        assert page.grid
        buffer = QBuffer()
        page.grid.image().save(buffer, "PNG")  # type: ignore[call-overload]
        files.write_bytes(path, bytes(buffer.data().data()))
        _saved(path)

    _ask(page, "Export the Board", {".png": "Image"}, write)


def export_results(page: Page[Any]) -> None:
    page.reveal_results()
    model = page.results.table.results

    def write(path: Path) -> None:
        answer, rows = model.answer, model.rows
        if answer is None or answer.partial or page.results.table.stale:
            raise InputError("there are no finished results to export")
        Worker().start(lambda _: export.write_csv(path, answer, rows), lambda _: _saved(path))

    _ask(page, "Export the Results", {".csv": "Spreadsheet"}, write)


def _recognise(pages: Pages, text: str) -> tuple[Page[Any], Any]:
    if len(text) > MAX_TEXT:
        raise InputError(
            f"the window opens up to {MAX_TEXT:,} characters; the command line takes more"
        )
    page, states = pages.recognise(text)
    if len(states) > 1:
        notify(f"There are {len(states):,} positions here. This is the first.")
    return page, states[0]


def _is_word_list(path: Path) -> bool:
    """Whether a file is too large for a board, or its lines start with many or varied words."""
    if path.is_file() and path.stat().st_size > 2 * MAX_TEXT:
        return path.suffix.lower() not in (".cgp", ".gcg")
    firsts = [fold(cells(line)[0]) for _, line in content_lines(files.read_text(path))]
    lengths = Counter(len(word) for word in firsts if len(word) > 1 and is_word(word))
    if (words := lengths.total()) <= len(firsts) / 2:
        return False
    # A board's rows are few and alike, but for a title and a line such as `played`.
    return words > _MOST_ROWS or words - max(lengths.values()) > 2


def _ask(
    page: Page[Any], title: str, kinds: Mapping[str, str], write: Callable[[Path], None]
) -> None:
    name = page.shelf.current.name if page.has_boards else page.game
    file_dialogs.ask_to_save(page, title, name, kinds, write)


def _saved(path: Path) -> None:
    notify(f"Saved {path}")
