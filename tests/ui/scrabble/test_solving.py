"""Typing a board and a rack, and using the table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton

from tests.engine.scrabble.boards import after
from wordbot.engine.scrabble import formats
from wordbot.engine.scrabble.rules import built_in
from wordbot.ui.scrabble.editor import Mode
from wordbot.ui.scrabble.panels import View

H8, D8 = 112, 108


def previewed(page):
    return "".join(tile.letter for tile in page.grid.tiles if tile.preview)


def paste(user, *plays, rack, rules=None):
    user.paste(formats.write(after(*plays, rack=rack, rules=rules)))
    user.settle()


def test_typing_runs_across_or_down_and_shift_makes_a_blank(user, page):
    user.type("pEacex")
    user.press("Backspace")
    user.click_square(H8)
    user.click_square(H8)
    user.type("pit")
    assert page.state.position == after("8H PeACE", "H8 PIT")
    user.press("Up", "Delete", "Up")
    user.type("?")
    assert page.state.position == after("8H PeACE", "H8 Pi")


def test_caps_lock_makes_no_blanks_and_accents_are_dropped(user, page):
    user.qtbot.keyClick(page.grid, "A", Qt.NoModifier)
    assert page.state.position.board[H8] == "A"
    user.click_square(D8)
    user.paste("pâtisserie")
    assert page.state.position.board[D8 : D8 + 10] == "PATISSERIE"


def test_the_rack_takes_blanks_and_refuses_an_eighth_tile(user, page):
    user.press("Tab")
    user.type("ab? Cdez")
    assert page.state.position.rack == "AB??CDE"
    assert "holds only 7" in user.notice
    user.press("Backspace", "Home", "Delete")
    assert page.state.position.rack == "B??CD"


def test_a_result_is_previewed_defined_played_and_undone(user, page):
    paste(user, "8D PEACE", rack="AEINRST")
    scores = list(map(int, user.column("Score", 50)))
    assert scores == sorted(scores, reverse=True)
    user.press("Ctrl+F")
    user.type("stainer")
    user.settle()
    user.click_row(user.column("At").index("I8"))
    assert previewed(page) == "STAINER"
    assert all(tile.outline for tile in page.editor.rack.tiles)
    user.wait(lambda: "PEACES" in page.definition.toPlainText())
    user.press("Return")
    assert page.state.position.board == after("8D PEACE", "I8 STAINER").board
    assert page.state.position.scores == (69, 0)
    user.type("qi")
    assert page.state.position.rack == "QI"
    user.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert page.state.position == after("8D PEACE", rack="AEINRST")


def test_the_preview_goes_with_an_edit_or_escape(user, page):
    paste(user, "8D PEACE", rack="AEINRST")
    user.click_row(0)
    user.press("Esc")
    assert not previewed(page)
    user.click_row(0)
    assert previewed(page)
    user.click_square(0)
    user.type("a")
    assert not previewed(page)


def test_clearing_drops_a_search_under_way(user, page):
    user.paste(formats.write(after("8D PEACE", rack="AEINR??")))
    user.press("Ctrl+L")
    user.settle()
    assert page.results.table.model().rowCount() == 0
    assert page.results.offer.isVisible()


def test_one_tile_that_makes_two_words_is_listed_once(user, page):
    paste(user, "8G AT", "G8 AT", rack="O")
    moves = [move.play for move in page.results.answer.results]
    assert "9G TO" in moves
    assert "H8 TO" not in moves


def test_the_best_move_by_equity_is_starred_named_and_one_key_away(user, page):
    paste(user, "8D PEACE", rack="AEQUUV?")
    best = max(page.results.answer.results, key=lambda move: move.equity)
    assert page.results.summary.text().startswith(f"★ Best: {best.play}. It ")
    user.click_header("Word")
    user.press("Ctrl+G")
    user.wait(lambda: page.preview == best)
    assert page.results.table.currentIndex().siblingAtColumn(0).data().endswith("★")


def test_problems_are_flagged_without_stopping_the_search(user, page):
    paste(user, "8G ZZA", rack="AEINRST")
    user.wait(lambda: "ZZA is not in the word list" in page.hint_line.text())
    assert "2 Z tiles" in page.hint_line.text()
    assert user.column("Score")
    user.right_click_square(H8)
    user.pick("Add ZZA")
    user.wait(lambda: "ZZA" not in page.hint_line.text())


def test_switching_rules_keeps_the_tiles_or_asks_first(user, page):
    paste(user, "8D PEACE", rack="AEINRST")
    user.choose(page.rules, "super")
    assert page.state.position == after("11G PEACE", rack="AEINRST", rules=built_in("super"))
    user.click_square(0)
    user.type("ab")
    before = page.state
    user.choose(page.rules, "wwf")
    assert (page.state, page.rules.key) == (before, "super")
    assert "would drop 2 of the tiles" in user.notice
    buttons = user.window.notices.findChildren(QPushButton)
    user.click(next(button for button in buttons if button.text() == "Switch Anyway"))
    assert page.state.position == after("8D PEACE", rack="AEINRST", rules=built_in("wwf"))
    user.press("Ctrl+Z")
    assert page.state == before


def test_a_rule_file_and_edited_premiums_survive_a_copy_and_a_restart(user, page, tmp_path):
    (path := tmp_path / "house.txt").write_text("name: House\nbase: wordfeud\nrack: 8")
    page.rules.setCurrentIndex(page.rules.count() - 1)
    user.answer_file_dialog(path)
    assert (page.rules.currentText(), len(page.editor.rack.tiles)) == ("House", 8)
    user.choose(page.editor.modes, Mode.PREMIUMS)
    user.click_square(1)
    user.press("Right")
    user.type("5")
    user.right_click_square(0)
    user.pick("Premium", "No premium")
    position = page.state.position
    assert position.rules.layout[:3] == ".dT"
    user.press("Ctrl+C")
    assert formats.parse(QApplication.clipboard().text()) == [position]
    assert user.restart().state.position == position


def test_scores_can_be_typed_and_unseen_tiles_are_counted(user, page):
    paste(user, "8D PEACE", rack="AEINRS?")
    page.panels.scoreboard.scores[1].setFocus()
    user.press("Ctrl+A")
    user.type("24")
    user.press("Return", "Alt+3")
    assert page.state.position.scores == (0, 24)
    counts = {tile.letter: tile.number for tile in page.panels.unseen.tiles.tiles}
    assert (page.panels.view, counts["E"], counts["?"]) == (View.UNSEEN, "9", "1")


def test_looking_ahead_rates_moves_where_they_stand(user, page):
    user.press("Ctrl+E")
    words = user.column("Word")
    user.click_row(2)
    selected = page.preview.action
    user.press("F5")
    user.wait(lambda: page.results.answer.results.rated)
    user.press("Ctrl+.")
    assert user.column("Word") == words
    assert page.preview.action == selected
    assert any("±" in cell for cell in user.column("Win %", 100))


def test_an_endgame_is_proven_and_its_line_can_be_stepped_through(user, page, cases):
    case = cases("scrabble-endgames")[1]
    user.choose(page.picker, "enable")
    user.paste(case["cgp"])
    user.settle()
    user.press("F5")
    user.settle()
    assert "proven" in page.results.summary.text().lower()
    user.click_header("Spread")
    assert user.column("Spread")[0] == f"{case['spread_gain']:+}"
    user.click(page.line.forward)
    first = previewed(page)
    assert page.preview.play in case["all_best"]
    user.click(page.line.last)
    assert len(previewed(page)) >= len(first) > 0
    user.click(page.line.first)
    assert not previewed(page)
