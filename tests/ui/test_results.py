"""The shared table, worked through the SpellCast page."""

import csv
import threading
import time

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from wordbot.engine.results import Results
from wordbot.storage import preparation
from wordbot.ui import worker
from wordbot.ui.results.answer import Answer, Column
from wordbot.ui.results.export import inert


class Numbers(Results):
    """Moves that are their own scores, and count how many were built."""

    def __init__(self, values):
        self.values, self.built = np.asarray(values), 0

    def __len__(self):
        return len(self.values)

    def move(self, index):
        self.built += 1
        return self.values[index].item()

    def containing(self, letters):
        return self.values % 2 == 0

    def index_of(self, move):
        return self.values.tolist().index(move)


def numbers(values, **options):
    column = Column("Number", str, lambda results: results.values, numeric=True)
    return Answer(Numbers(values), [column], **options)


@pytest.fixture
def page(user):
    page = user.open("spellcast")
    user.press("Ctrl+E")
    user.settle()
    return page


@pytest.fixture
def fake(user, monkeypatch):
    """The page, with the searches that the test gives it."""
    page = user.open("spellcast")
    monkeypatch.setattr(page, "words_of", lambda move: [])
    monkeypatch.setattr(page, "refresh", lambda: None)

    def use(search, deep=None):
        monkeypatch.setattr(page, "search", lambda: search if page.state != page.blank() else None)
        monkeypatch.setattr(page, "deep_search", lambda: deep)
        user.type("a")
        return page

    return use


def test_an_edit_or_escape_clears_the_preview(user, page):
    user.click_row(0)
    assert page.grid.path
    user.press("Esc")
    assert not page.grid.path
    user.click_row(1)
    user.click_square(0)
    user.type("z")
    assert (page.preview, page.grid.path) == (None, [])


def test_the_keyboard_alone_previews_and_plays(user, page):
    words = user.column("Word")
    user.press("Ctrl+R", "Down", "Down")
    assert page.preview.word == words[2]
    user.press("Return")
    assert sum(not tile.letter for tile in page.state.tiles) == len(words[2])


def test_the_order_holds_through_a_filter_and_an_edit(user, page):
    user.click_header("Word")
    user.click_header("Word")
    user.press("Ctrl+F")
    user.type("ing")
    filtered = user.column("Word", 200)
    assert len(filtered) == 200
    assert filtered == sorted(filtered, reverse=True)
    assert all("ING" in word for word in filtered)
    user.click_square(0)
    user.type("z")
    edited = user.column("Word", 200)
    assert filtered != edited == sorted(edited, reverse=True)


@pytest.mark.parametrize("text", ["(a+)+$", "<b>", "qqq"])
def test_a_filter_that_matches_nothing_says_so(user, page, text):
    user.press("Ctrl+F")
    user.type(text)
    assert user.column("Word") == []
    assert page.results.message.text() == "No word matches the filter."


def test_a_rejected_word_goes_for_good_and_can_be_restored(user, page):
    best = user.column("Word")[0]
    user.right_click_row(0)
    user.pick("The Game Rejects")
    assert best not in user.column("Word")
    undo = user.window.notices.findChildren(QPushButton)[0]
    user.open("spellcast")
    assert best not in user.column("Word")
    user.click(undo)
    assert user.column("Word")[0] == best


def test_the_window_works_on_during_a_search_and_a_late_result_never_shows(user, fake):
    started, release = threading.Event(), threading.Event()

    def slow(words, control):
        started.set()
        release.wait()
        yield numbers([1, 2, 3])

    page = fake(slow)
    user.wait(started.is_set)
    user.press("Ctrl+L")
    assert page.state == page.blank()
    release.set()
    assert worker.stop_all(60)
    QApplication.processEvents()
    assert page.results.table.model().rowCount() == 0


def test_a_refinement_keeps_the_selected_move_and_stop_ends_it(user, fake):
    refine = threading.Event()

    def deep(words, control):
        refine.wait()
        yield numbers([30, 10, 20], progress=0.5)
        while not control.stopped:
            time.sleep(0.001)
        yield numbers([20, 30, 10], summary="Stopped")

    page = fake(lambda words, control: numbers([10, 20, 30]), deep)
    user.wait(page.results.stop.isVisible)
    user.click_row(2)
    refine.set()
    user.wait(lambda: page.results.answer.progress)
    assert (page.preview, page.results.table.currentIndex().row()) == (30, 0)
    user.click(page.results.stop)
    assert user.column("Number") == ["20", "30", "10"]
    assert (page.preview, page.results.stop.isVisible()) == (30, False)


def test_a_look_ahead_that_is_still_compiling_says_so_and_can_be_stopped(user, fake, monkeypatch):
    def compile_until_stopped(stage, control):
        while not control.stopped:
            time.sleep(0.001)

    monkeypatch.setattr(preparation, "STAGES", [preparation.Stage("spellcast", "deep", "enable")])
    monkeypatch.setattr(preparation, "complete", compile_until_stopped)
    pane = fake(lambda words, control: numbers([1, 2]), lambda words, control: numbers([3])).results
    user.wait(pane.stop.isVisible)
    assert (pane.preparing.isVisible(), pane.progress.isVisible()) == (True, False)
    user.click(pane.stop)
    assert user.column("Number") == ["1", "2"]
    assert not pane.preparing.isVisible()


def test_a_huge_table_builds_only_the_rows_on_screen(user, fake):
    answer = numbers(np.arange(700_000))
    page = fake(lambda words, control: answer)
    user.settle()
    user.click_header("Number")
    user.press("Ctrl+F")
    user.type("a")
    assert user.column("Number", 2) == ["699998", "699996"]
    user.press("Ctrl+R", "End", "z")
    page.grab()
    assert page.preview == 0
    assert answer.results.built < 500


def test_a_bug_in_a_worker_is_shown_and_logged_and_the_app_goes_on(user, fake, caplog):
    page = fake(lambda words, control: 1 / 0)
    user.wait(lambda: "ZeroDivisionError" in user.notice)
    assert "Traceback" in caplog.text
    caplog.clear()
    assert page.state.tiles[0].letter == "A"
    fake(lambda words, control: numbers([7]))
    assert user.column("Number") == ["7"]


def test_csv_holds_the_rows_as_shown(user, page, tmp_path):
    user.click_header("Points")
    user.press("Ctrl+F")
    user.type("zz")
    shown = user.column("Word", 10_000)
    user.menu("File", "Export Results")
    user.answer_file_dialog(tmp_path / "moves")
    user.wait(lambda: "Saved" in user.notice)
    rows = csv.DictReader((tmp_path / "moves.csv").read_text("utf-8-sig").splitlines())
    assert [row["Word"] for row in rows] == shown != []


@pytest.mark.parametrize("cell", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t1"])
def test_csv_cells_never_run_as_formulas(cell):
    assert inert(cell) == f"'{cell}"


def test_csv_numbers_stay_numbers():
    assert [inert(cell) for cell in ("−3.5", "+12", "QI")] == ["-3.5", "+12", "QI"]
