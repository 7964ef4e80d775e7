"""Editing, named boards, autosave and files, worked through the SpellCast page."""

import json

import pytest
from PySide6.QtGui import QImage

from wordbot.engine.errors import InputError
from wordbot.storage import boards, files
from wordbot.ui import theme
from wordbot.ui.window import Window


def letters(page):
    return "".join(tile.letter or "." for tile in page.state.tiles).rstrip(".")


def names(page):
    return [board.name for board in page.shelf.boards]


@pytest.fixture
def page(user):
    return user.open("spellcast")


def test_typing_erasing_undo_and_redo(user, page):
    user.type("cAts")
    user.press("Backspace", "Backspace")
    assert letters(page) == "CA"
    user.press("Home", "Delete", "Down")
    user.type("x")
    assert letters(page) == ".A...X"
    user.press("Ctrl+Z", "Ctrl+Z")
    assert letters(page) == "CA"
    user.click(user.window.tools["Redo"])
    assert letters(page) == ".A"
    user.click(user.window.tools["Clear"])
    user.click(user.window.tools["Undo"])
    assert letters(page) == ".A"


def test_a_pasted_word_loses_its_accents_and_is_one_step(user, page):
    user.paste("pâtisserie\n")
    assert letters(page) == "PATISSERIE"
    user.press("Ctrl+Z")
    assert letters(page) == ""


def test_an_empty_page_offers_an_example_that_copies_and_pastes(user, page):
    user.click(page.results.offer)
    user.press("Ctrl+C", "Ctrl+L")
    assert page.state == page.blank()
    user.press("Ctrl+V")
    assert page.state == page.example()


def test_bad_input_gets_a_message_and_the_board_stays(user, page):
    user.type("cat")
    user.paste("A B C\nD E/XX F\nG H I")
    assert "Line 2" in user.notice
    assert (user.page, letters(page)) == (page, "CAT")


def test_named_boards_switch_rename_delete_and_come_back(user, page):
    user.type("one")
    user.press("Ctrl+N")
    user.click_square(0)
    user.type("two")
    user.press("F2")
    user.reactivate()
    user.type("<b>Ann & Bo")
    user.press("Return")
    user.reactivate()
    assert user.window.boards.text() == "<b>Ann && Bo"
    user.menu("File", "Delete Board")
    assert (names(page), letters(page)) == (["Board 1"], "ONE")
    page = user.restart()
    user.open_button_menu(user.window.boards)
    user.pick("Restore Deleted", "<b>Ann")
    assert (names(page), letters(page)) == (["Board 1", "<b>Ann & Bo"], "TWO")
    user.press("Ctrl+]")
    assert letters(page) == "ONE"


def test_everything_comes_back_without_a_clean_exit(user, page):
    user.type("cat*")
    user.choose(page.picker, "letterpress")
    user.choose(page.rank, "points")
    user.menu("View", "Theme", "Dark")
    user.window.resize(760, 700)
    geometry = user.window.saveGeometry().data().hex()
    user.wait(lambda: user.window.preferences.get("geometry", "") == geometry)
    user.window.autosave.flush()
    theme.apply("light")
    again = Window()
    user.windows.append(again)
    restored = again.pages.current
    assert (restored.game, restored.state) == ("spellcast", page.state)
    assert (restored.list_name, restored.rank.key) == ("letterpress", "points")
    assert (theme.is_dark(), again.height()) == (True, 700)


def test_two_windows_keep_both_versions_of_a_board(user, page):
    user.type("cat")
    user.window.autosave.flush()
    first = user.window
    user.open("spellcast")
    user.type("b")
    user.window.autosave.flush()
    user.window = first
    user.reactivate()
    user.type("s")
    user.wait(lambda: "another window" in user.notice)
    first.autosave.flush()
    assert [letters_of(page, board) for board in boards.load("spellcast")] == ["BAT", "CATS"]


def letters_of(page, board):
    return "".join(tile.letter for tile in page.restore(board.state).tiles)


@pytest.mark.parametrize("content", [b"{", json.dumps({"format": 99}).encode()])
def test_an_unusable_board_is_set_aside_with_a_message(user, page, content):
    user.type("cat")
    user.window.close()
    path = page.shelf.current.path
    path.write_bytes(content)
    assert letters(user.open()) == ""
    assert "set aside" in user.notice
    assert [kept.read_bytes() for kept in path.parent.glob("*set-aside*")] == [content]


def test_a_full_disk_gives_a_message_and_saving_resumes(user, page, monkeypatch):
    def full(path, data):
        raise InputError("cannot be saved: No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(files, "write_bytes", full)
        user.type("cat")
        user.wait(lambda: "No space left" in user.notice)
        assert not user.window.autosave.flush()
    assert letters(page) == letters(user.restart()) == "CAT"


def test_save_open_and_export_an_image(user, page, tmp_path):
    user.press("Ctrl+E", "Ctrl+S")
    user.answer_file_dialog(tmp_path / "friday")
    user.press("Ctrl+L", "Ctrl+O")
    user.answer_file_dialog(tmp_path / "friday.txt")
    assert (names(page), page.state) == (["Board 1", "friday"], page.example())
    user.menu("File", "Export Board")
    user.answer_file_dialog(tmp_path / "board.png")
    assert QImage(str(tmp_path / "board.png")) == page.grid.image()
