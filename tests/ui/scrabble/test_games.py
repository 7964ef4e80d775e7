"""Entering moves, playing the bot, and reviewing a record."""

import random

import pytest
from PySide6.QtCore import Qt

from tests.engine.scrabble.boards import after
from tests.engine.scrabble.test_gcg import RECORD
from wordbot.engine.scrabble import formats
from wordbot.ui.scrabble.panels import View
from wordbot.ui.scrabble.sheet_panel import TITLES

D8 = 108


def sheet(page, title):
    model = page.panels.sheet.table.model()
    return [model.index(row, TITLES.index(title)).data() for row in range(model.rowCount() - 1)]


def verdict(page):
    return page.move_bar.verdict.text()


@pytest.fixture
def entering(user, page):
    user.paste(formats.write(after("8D PEACE", rack="AEINRS?")))
    user.press("Ctrl+M")
    user.wait(lambda: page.words is not None)
    return page


@pytest.fixture
def bot_game(user, page, monkeypatch):
    """A game against the bot in which the user moves first."""
    monkeypatch.setattr(random, "randrange", lambda _limit: 2)
    user.open_button_menu(page.bot)
    user.pick("Club")
    user.wait(lambda: page.words is not None)
    return page


def test_a_move_on_the_board_is_scored_as_it_is_typed(user, entering):
    user.click_square(D8 + 5)
    user.press("Down")
    user.type("s")
    assert verdict(entering) == "✓ PEACES 10"
    user.type("tainer")
    assert verdict(entering) == "✓ StAINER 7 (DL, DL) + PEACES 10 + bingo 50 = 67"
    assert entering.state.position.board == after("8D PEACE").board
    user.press("Return")
    assert entering.state.position.board == after("8D PEACE", "I8 StAINER").board


@pytest.mark.parametrize("typed", ["peaces", "s"])
def test_tiles_in_the_way_may_be_typed_or_left_out(user, entering, typed):
    user.click_square(D8)
    user.type(typed)
    assert entering.move_bar.text.text() == "8D PEACES"


def test_an_illegal_move_says_why_and_is_not_played(user, entering):
    before = entering.state
    for text, why in [
        ("1a rain", "not connected"),
        ("8i ss", "PEACESS is not in"),
        ("8i sqz", "not in the rack"),
    ]:
        user.type(text)
        assert why in verdict(entering)
        user.press("Return", "Esc")
    user.click_square(D8 + 15)
    user.type("a")
    user.click_square(D8 + 17)
    user.type("n")
    assert "gap at E9" in verdict(entering)
    user.press("Return")
    assert entering.state == before


def test_the_opponents_unlisted_word_can_be_accepted_and_stepped_past(user, entering):
    bar = entering.move_bar
    user.click(bar.skip)
    assert bar.player.currentText() == "Opponent"
    entering.grid.setFocus()
    user.type("8d peacez")
    assert not bar.play.isEnabled()
    user.click(bar.accept)
    user.click(bar.exchange)
    user.click_square(0, entering.editor.rack)
    user.click(bar.play)
    user.press("Alt+2")
    assert sheet(entering, "Move")[1:] == ["pass", "8D PEACEZ", "exchange A"]
    assert entering.state.position.scores == (0, 19)
    user.press("Alt+Left", "Alt+Left")
    assert entering.state.position.board == after("8D PEACE").board
    user.click_square(0)
    user.type("a")
    assert "earlier turn" in user.notice
    user.click(entering.history.last)
    assert entering.state.position.board == after("8D PEACE", "8I Z").board


def test_a_move_against_the_bot_by_mouse_and_undo_takes_back_both(user, bot_game):
    start = bot_game.state
    user.click(bot_game.move_bar.hint)
    user.wait(lambda: bot_game.preview)
    play = bot_game.preview.action
    user.press("Esc")
    user.click_square(play.row * 15 + play.column)
    for letter in play.word:
        user.click_square(start.position.rack.index(letter), bot_game.editor.rack)
    user.click(bot_game.move_bar.play)
    user.settle()
    assert bot_game.state.game.entries[0].event == play
    assert "Bot (club) played" in verdict(bot_game)
    assert len(bot_game.state.position.rack) == 7
    user.press("Ctrl+Z")
    assert bot_game.state == start


def test_the_bots_tiles_and_the_moves_stay_hidden(user, bot_game):
    user.press("Alt+1")
    assert user.column("Word") == []
    user.click(bot_game.move_bar.skip)
    user.settle()
    user.press("Alt+Left")
    assert (
        bot_game.state.player,
        bot_game.state.position.rack,
        bot_game.state.position.opponent_rack,
    ) == (1, "", "")


def test_a_game_against_the_bot_survives_a_restart_and_is_played_to_its_end(user, bot_game):
    user.click(bot_game.move_bar.skip)
    game = bot_game.state.game  # the bot has yet to reply
    page = user.restart()
    user.settle()
    assert page.state.game.until(1) == game
    while page.state.against_bot:
        user.press("Ctrl+G")
        user.wait(lambda: page.preview)
        user.press("Return")
        user.settle()
    assert "The game is over" in page.panels.sheet.notes.toPlainText()
    assert "✓" in sheet(page, "Best")


def test_a_record_is_reviewed_stepped_through_and_saved_unchanged(user, page, tmp_path):
    (path := tmp_path / "game.gcg").write_text(
        RECORD.replace("#rack2 DOGS\n", ""), encoding="utf-8"
    )
    user.press("Ctrl+O")
    user.answer_file_dialog(path)
    user.settle()
    panel = page.panels.sheet
    assert page.panels.view is View.SHEET
    assert sheet(page, "Player")[0] == "Zoë <b>Quill</b>"
    assert float(sheet(page, "Lost")[1]) > 20
    user.qtbot.mouseClick(
        panel.table.viewport(),
        Qt.LeftButton,
        pos=panel.table.visualRect(panel.table.model().index(0, 1)).center(),
    )
    assert page.state.position == after(rack="ACEEGOP")
    assert "a calm start" in panel.notes.toPlainText()
    user.qtbot.mouseClick(panel.chart, Qt.LeftButton, pos=panel.chart.point(7, 0).toPoint())
    assert page.state.position.rack == "AEINRST"
    user.press("Ctrl+S")
    user.answer_file_dialog(copy := tmp_path / "copy.gcg")
    assert copy.read_bytes() == path.read_bytes()
    assert user.restart().state.step == 7


def test_playing_from_an_earlier_turn_drops_the_later_ones_until_undone(user, page):
    user.press("Alt+2")
    user.click(page.history.sample)
    whole = page.state.game
    user.click(page.history.first)
    user.press("Ctrl+R")
    user.settle()
    user.click_row(0)
    user.press("Return")
    assert len(page.state.game.entries) == 1
    assert "dropped" in user.notice
    user.press("Ctrl+Z")
    assert page.state.game == whole
