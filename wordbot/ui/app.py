"""Starts and ends the application."""

import ctypes
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from wordbot.engine.bundled import RESOURCES
from wordbot.engine.control import Control
from wordbot.storage import preparation
from wordbot.ui import faults, transfer, widgets, worker
from wordbot.ui.window import Window

_GIL_SWITCH_SECONDS = 0.0002  # Qt gives up the GIL at many calls, and must soon get it back
_EXIT_SECONDS = 0.3
_MALLOC_OPTIONS = {  # glibc would keep the memory of the largest results, once for each thread
    -8: 1,  # M_ARENA_MAX
    -3: 2 << 20,  # M_MMAP_THRESHOLD
    -1: 8 << 20,  # M_TRIM_THRESHOLD
}


def configure(application: QApplication) -> None:
    application.setApplicationName("Wordbot")
    application.setDesktopFileName("wordbot")
    application.setStyle("Fusion")
    application.setWindowIcon(QIcon(str(RESOURCES / "wordbot.svg")))
    sys.setswitchinterval(_GIL_SWITCH_SECONDS)
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        for option, value in _MALLOC_OPTIONS.items():
            mallopt(option, value)


def start(file: str | None = None) -> Window:
    """Show a window, with this file open, and compile in the background what is not yet ready."""
    faults.install()
    window = Window()
    window.show()
    if file:
        QTimer.singleShot(0, widgets.guarded(lambda: transfer.open_file(window.pages, Path(file))))
    worker.Worker().start(_prepare_all, lambda _: None)
    return window


def run(file: str | None = None) -> None:
    """Run until the window closes."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # everything is already saved
    application = QApplication(sys.argv[:1])
    configure(application)
    _window = start(file)
    application.exec()
    ended = worker.stop_all(_EXIT_SECONDS)
    preparation.abandon()
    if not ended:  # a job in the middle of an import or an index cannot be asked to stop
        os._exit(0)


def _prepare_all(control: Control) -> None:
    for stage in preparation.pending():
        if not control.stopped:
            preparation.complete(stage, control)
