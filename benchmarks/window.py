"""The window's budgets. Each session is a process of its own, so its start and memory are real.

It uses the screen if there is one, and otherwise Qt's offscreen platform, which still paints.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from benchmarks import window_scenes
from benchmarks.harness import Row, Run

STARTS = 5
START = """
import time
from benchmarks import driver
window = driver.open_window()
print(time.time())
page = window.pages.current
page.edit(page.example())
driver.wait(lambda: driver.has_results(page))
print(time.time())
driver.leave(window)
"""


def python(*arguments: str, **settings: str) -> list[str]:
    headless = sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    environment = os.environ | settings | ({"QT_QPA_PLATFORM": "offscreen"} if headless else {})
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, env=environment, text=True).splitlines()


def start(**settings: str) -> list[float]:
    """Seconds to the painted window, and to its first results."""
    began = time.time()
    return [float(line) - began for line in python("-c", START, **settings)]


def rows(run: Run) -> Iterator[Row]:
    _, cold = start(WORDBOT_CACHE=str(run.scratch / "empty-cache"))
    yield Row("First start ever, to first results", cold, budget=20)
    python("-m", "wordbot", "prepare")
    shown, solved = map(statistics.median, zip(*(start() for _ in range(STARTS)), strict=True))
    yield Row("Start to window", shown, budget=0.6)
    yield Row("Start to first results", solved, budget=1.2)
    scenes = run.scratch / "scenes.json"
    scenes.write_text(json.dumps(window_scenes.make(run.seed)))
    for line in python("-m", "benchmarks.window_session", str(scenes)):
        yield Row(**json.loads(line))
