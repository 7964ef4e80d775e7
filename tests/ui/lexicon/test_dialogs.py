from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QInputDialog, QMessageBox

from wordbot.storage import catalogue, definitions
from wordbot.ui.lexicon.correction_dialog import CorrectionDialog
from wordbot.ui.lexicon.definition_pane import DefinitionPane
from wordbot.ui.lexicon.lists_dialog import ListsDialog


def open_lists(user):
    user.click(user.page.manage)
    dialog = user.window.findChild(ListsDialog)
    user.wait(dialog.isActiveWindow)
    return dialog


def drop(user, dialog, path, text):
    path.write_text(text)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    dialog.dropEvent(QDropEvent(QPointF(), Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier))
    user.wait(lambda: not dialog.importer.busy)


def follow_link(user, pane):
    pane.setFocus()
    user.press("Tab", "Return")
    user.reactivate()
    return next(d for d in user.window.findChildren(CorrectionDialog) if d.isVisible())


def test_an_imported_list_is_used_with_its_definitions_as_plain_text(user, tmp_path):
    page = user.open("words")
    user.type("yeet")
    (tmp_path / "club.txt").write_text("Club list\n\nYEET\t<b>to throw</b>\nTEE\ta peg\n")
    dialog = open_lists(user)
    user.click(dialog.bring)
    user.answer_file_dialog(tmp_path / "club.txt")
    user.wait(lambda: dialog.chosen.name == "club")
    assert "1 skipped, a title or heading: Club list" in dialog.importer.report.toPlainText()
    user.click(dialog.use)
    assert user.column("Word") == ["YEET", "TEE"]
    assert "<b>to throw</b>" in page.meaning.toPlainText()


def test_a_dropped_list_can_keep_its_names_and_be_renamed_and_deleted(user, tmp_path):
    page = user.open("words")
    dialog = open_lists(user)
    drop(user, dialog, tmp_path / "system.txt", "Aaron\napple\napple's\nzebra\n")
    user.click(dialog.importer.keep_names)
    user.wait(lambda: not dialog.importer.busy)
    assert dialog.description.text() == "Your own list of 3 words"
    user.choose(page.picker, "system")
    user.click(dialog.rename)
    user.reactivate()
    assert dialog.findChild(QInputDialog).isVisible()
    user.type("mine")
    user.press("Return")
    assert page.list_name == dialog.chosen.name == "mine"
    user.click(dialog.delete)
    box = dialog.findChild(QMessageBox)
    user.click(next(button for button in box.buttons() if "Delete" in button.text()))
    assert page.list_name == "standard"
    assert catalogue.find("mine") is None


def test_a_bad_file_is_explained(user, tmp_path):
    user.open("words")
    dialog = open_lists(user)
    drop(user, dialog, tmp_path / "numbers.txt", "1\n2\n")
    assert "has no words" in dialog.importer.report.toPlainText()
    assert dialog.lists.count() == len(catalogue.BUILT_IN)


def test_rejected_and_added_words_are_reviewed_and_undone_in_one_place(user):
    user.open("words")
    user.type("tca")
    user.settle()
    user.right_click_row(0)
    user.pick("The Game Rejects ACT")
    panel = open_lists(user).edits
    panel.entry.setFocus()
    user.type("tac, c4t")
    user.press("Return")
    assert "'C4T' is not a word" in panel.status.text()
    user.press(*["Backspace"] * 3, "Return")
    assert user.column("Word") == ["CAT", "TAC", "AT", "TA"]
    assert [row.split()[1:] for row in panel.rows.stringList()] == [
        ["ACT", "rejected"],
        ["TAC", "added"],
    ]
    panel.view.setFocus()
    user.press("Ctrl+A", "Del")
    assert user.column("Word") == ["ACT", "CAT", "AT", "TA"]


def test_a_definition_is_corrected_hidden_and_restored_from_its_link(user):
    page = user.open("words")
    user.type("cat")
    dialog = follow_link(user, page.meaning)
    user.press("Ctrl+A")
    user.type("<i>boss")
    user.click(dialog.save)
    user.reactivate()
    assert "<i>boss" in page.meaning.toPlainText()
    user.click(follow_link(user, page.meaning).hide_button)
    user.reactivate()
    assert "You hid its definition" in page.meaning.toPlainText()
    assert not definitions.is_defined("CAT")
    user.click(follow_link(user, page.meaning).original)
    assert "feline" in page.meaning.toPlainText()


def test_cross_words_get_a_line_each(application):
    pane = DefinitionPane()
    pane.show_words(["WOLVES", "XU", "QWXZ", "XU"], "standard")
    lines = pane.toPlainText().splitlines()
    assert [line.split()[0] for line in lines] == ["WOLVES", "XU", "QWXZ"]
    assert "No definition" in lines[-1]
