"""Works the real window from a script, on a running event loop."""

import logging
import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from wordbot.storage import preparation
from wordbot.ui import app


def open_window(file=None):
    logging.basicConfig()  # or errors would show only in the window
    application = QApplication(["wordbot"])
    app.configure(application)
    window = app.start(file)
    window.resize(1280, 720)
    window.activateWindow()
    application.processEvents()
    return window


def wait(condition=lambda: False, seconds=300.0):
    """Run the event loop until the condition holds or the time is up; say whether it held."""
    loop, poll, deadline = QEventLoop(), QTimer(), time.perf_counter() + seconds
    poll.setTimerType(Qt.TimerType.PreciseTimer)
    poll.timeout.connect(lambda: (condition() or time.perf_counter() > deadline) and loop.quit())
    poll.start(1)
    loop.exec()
    poll.timeout.disconnect()
    return bool(condition())


def press(keys, widget=None):
    """Press one key, such as `A` or `Ctrl+Z`, in the widget or wherever the focus is."""
    combination = QKeySequence(keys)[0]
    if target := widget or QApplication.activePopupWidget() or QApplication.focusWidget():
        QTest.keyClick(target, combination.key(), combination.keyboardModifiers())


def has_results(page):
    return page.results.answer is not None and not page.results.table.stale


def megabytes(field="VmRSS"):
    """This process's memory on Linux: VmRSS now, or VmHWM at its peak."""
    with Path("/proc/self/status").open() as status:
        return next(int(line.split()[1]) for line in status if line.startswith(field)) / 1024


def leave(window):
    """End the process at once, whatever it is still compiling."""
    window.close()
    preparation.abandon()
    sys.stdout.flush()
    os._exit(0)
