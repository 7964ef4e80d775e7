"""One sitting at the window: types into each scene, sorts and filters, and prints rows as JSON."""

import json
import statistics
import sys
import time
from dataclasses import asdict
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from benchmarks import driver
from benchmarks.harness import Row
from wordbot.engine.words.queries import Mode, Query
from wordbot.ui.games import GAMES

THINKING_SECONDS = 0.8
"""Every fourth board is left this long, so that the next edit has a deep search to cancel."""


class Heartbeat(QTimer):
    """Finds the longest pause of the event loop."""

    def __init__(self):
        super().__init__()
        self.setTimerType(Qt.TimerType.PreciseTimer)
        self.timeout.connect(self.beat)
        self.start(1)
        self.longest, self.last = 0, time.perf_counter()

    def beat(self):
        now = time.perf_counter()
        self.longest, self.last = max(self.longest, now - self.last), now


def report(*fields, **named):
    print(json.dumps(asdict(Row(*fields, **named))))


def until_painted(page, act, done):
    began = time.perf_counter()
    act()
    driver.wait(done)
    page.results.table.viewport().repaint()
    return time.perf_counter() - began


def last_key(page, text):
    """Put all but the last tile of a board on the page, and return how to type that one."""
    if page.game == "words":
        page.edit(Query(text[:-1], Mode.PATTERN))
        return lambda: QTest.keyClicks(page.entry, text[-1])
    page.edit(page.parse(text)[0])
    grid = page.editor.rack if page.game == "scrabble" else page.grid
    square = len(grid.tiles) - 1
    letter = grid.tiles[square].letter
    grid.move_cursor(square)
    driver.wait(seconds=0.02)
    driver.press("Del", grid)
    return lambda: driver.press(letter, grid)


def type_into(page, boards):
    times = []
    for number, text in enumerate(boards):
        press = last_key(page, text)
        driver.wait(seconds=0.05)
        times.append(until_painted(page, press, lambda: driver.has_results(page)))
        driver.wait(seconds=0.05 if number % 4 else THINKING_SECONDS)
    return times


def sort_and_filter(page):
    """The slowest of sorting by each column and of filtering, while the look-ahead goes on."""
    driver.wait(lambda: not page.results.answer.partial)
    pane, header = page.results, page.results.table.horizontalHeader()
    acts = [lambda at=at: header.sectionClicked.emit(at) for at in range(header.count())]
    acts += [
        lambda key=key: driver.press(key, pane.filter) for key in ["E", "R", *["Backspace"] * 2]
    ]
    slowest = max(until_painted(page, act, lambda: not pane.arranging) for act in acts)
    for _ in range(2):  # back to the search's own order
        header.sectionClicked.emit(header.count() - 1)
    return slowest


def main():
    window = driver.open_window()
    for name, game, words, boards in json.loads(Path(sys.argv[1]).read_text()):
        window.pages.show_game(game)
        page = window.pages.current
        page.picker.setCurrentIndex(page.picker.findData(words))
        type_into(page, boards[:1])  # loads the kernels and the list
        driver.wait(lambda page=page: not page.busy, 3)
        heartbeat = Heartbeat()
        times = type_into(page, boards)
        slowest = sort_and_filter(page)
        heartbeat.stop()
        typical = statistics.quantiles(times, n=20, method="inclusive")[-1]
        report(f"{name}: key press to table, 95th percentile", typical, budget=0.05)
        report(f"{name}: longest pause", heartbeat.longest, budget=0.03)
        if (count := len(page.results.answer.results)) > 200_000:
            report(f"{name}: slowest sort or filter of {count:,} rows", slowest)
    report("Peak memory over all of the above", driver.megabytes("VmHWM"), "MB")
    for game in GAMES:
        window.pages.show_game(game)
        driver.press("Ctrl+E")
        driver.wait(lambda: not window.pages.current.busy, 2)
    report("Memory with every page used", driver.megabytes(), "MB", budget=400)
    driver.leave(window)


if __name__ == "__main__":
    main()
