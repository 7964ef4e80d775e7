"""What spans the pages."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QTextBrowser,
    QWidget,
)

from wordbot.engine.bundled import DATA
from wordbot.ui.games import GAMES
from wordbot.ui.tile_view import TileView

LETTERS = "BURRI\nTOBAS\nELNEM\nKCDOP\nAHGTY\n"
OWNERS = "\nBB...\nB....\n.....\n...RR\n....R\n"
BOARDS = [
    *((path.stem, path.read_text()) for path in sorted((DATA / "examples").iterdir())),
    ("scrabble", ("." * 15 + "\n") * 7 + "......CAT......\n" + ("." * 15 + "\n") * 7),
    ("letterpress", LETTERS + OWNERS),
    ("letterpress", LETTERS + "played: BUT"),
    ("spellcast", LETTERS.replace("B", "B*")),
    ("duel", "QUAR\nTZEL\nSION\nDEMP"),
]


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    rest = Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier
    QApplication.sendEvent(window, QDragEnterEvent(window.rect().center(), *rest))
    QApplication.sendEvent(window, QDropEvent(QPointF(window.rect().center()), *rest))


def test_a_dropped_or_pasted_board_opens_its_own_tab_from_any_other(user, tmp_path):
    user.open()
    path = tmp_path / "board.txt"
    for game, text in BOARDS:
        path.write_text(text, "utf-16")
        for number in "1", "2", "3", "4":
            user.press(f"Ctrl+{number}")
            user.paste(text)
            assert (user.page.game, user.page.state) == (game, user.page.parse(text)[0])
        user.press("Ctrl+L", "Ctrl+5")
        drop(user.window, path)
        assert (user.page.game, user.page.state) == (game, user.page.parse(text)[0])


@pytest.mark.parametrize("game", ["spellcast", "letterpress"])
def test_bare_letters_stay_on_the_tab_that_can_use_them(user, game):
    page = user.open(game)
    user.paste(LETTERS)
    assert (user.page, page.state) == (page, page.parse(LETTERS)[0])


@pytest.mark.parametrize("game", ["scrabble", "letterpress"])
def test_a_typo_is_reported_and_not_read_as_another_game(user, game):
    page = user.open(game)
    user.paste(LETTERS + OWNERS.replace("...RR", "...RX"))
    assert "Line 10" in user.notice
    assert (user.page, page.state) == (page, page.blank())


def test_a_dropped_word_list_is_offered_for_import(user, tmp_path):
    user.open()
    (tmp_path / "club.txt").write_text("aa\ncat\ndog\nzebra\nquartz\nhorse\nox\n")
    drop(user.window, tmp_path / "club.txt")
    user.wait(lambda: user.page.picker.findData("club") >= 0)


@pytest.mark.parametrize("game", GAMES)
def test_each_page_solves_its_example_fits_a_small_screen_and_names_its_controls(user, game):
    page = user.open(game)
    user.press("Ctrl+E")
    user.wait(lambda: page.results.table.model().rowCount())
    assert user.window.minimumSizeHint().width() <= 1280
    assert user.window.minimumSizeHint().height() <= 680
    kinds = QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QTextBrowser, TileView
    unnamed = [
        control
        for control in user.window.findChildren(QWidget)
        if isinstance(control, kinds)
        and control.isVisible()
        and control.focusPolicy() != Qt.NoFocus
        if not (
            control.accessibleName() or (isinstance(control, QAbstractButton) and control.text())
        )
    ]
    assert [c for c in unnamed if not isinstance(c.parent(), QAbstractSpinBox)] == []


@pytest.mark.parametrize("game", GAMES)
def test_tab_reaches_every_control(user, game):
    page = user.open(game)
    user.click(page.results.offer)
    user.wait(lambda: page.results.table.model().rowCount())
    page.searcher.cancel()
    controls = {
        control.focusProxy() or control
        for control in user.window.findChildren(QWidget)
        if control.isVisible() and control.isEnabled() and control.focusPolicy() & Qt.TabFocus
        if not (isinstance(control, QAbstractButton) and control.group())  # arrows reach those
    }
    for _ in range(2 * len(controls)):
        controls.discard(QApplication.focusWidget())
        user.press("Tab")
    assert controls == set()


@pytest.mark.parametrize(("entry", "text"), [("Keyboard", "Ctrl+Z"), ("About", "WordNet")])
def test_help(user, entry, text):
    user.open()
    user.menu("Help", entry)
    [sheet] = user.window.findChildren(QDialog)
    assert text in sheet.findChild(QTextBrowser).toPlainText()
