"""Takes the README's screenshots of the real window. With no screen, run it under `xvfb-run`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest

from benchmarks import driver
from wordbot.engine.duel.game import Game
from wordbot.ui import theme
from wordbot.ui.duel.state import State

IMAGES = Path(__file__).parent.parent / "docs" / "images"
DUEL_SEED = 5
DUEL_TURNS = 8


def settle(page):
    driver.wait(seconds=0.1)
    driver.wait(lambda: not page.busy)
    driver.wait(seconds=0.2)


def preview(page):
    page.edit(page.example())
    settle(page)
    page.results.focus_table()


def fight(page):
    """Some turns of hinted words, with the last one spelled out but not struck."""
    page.edit(State(game=Game.new(DUEL_SEED), playing=True))
    settle(page)
    for _ in range(DUEL_TURNS):
        driver.press("Return", page.grid)  # strikes, or meets the next enemy
        settle(page)
        if counsel := page.results.answer.extra:
            QTest.keyClicks(page.grid, counsel.hint.word.lower())


def main():
    window = driver.open_window()
    IMAGES.mkdir(exist_ok=True)
    for game, mode, scene in [
        ("scrabble", "light", preview),
        ("spellcast", "dark", preview),
        ("letterpress", "light", preview),
        ("duel", "dark", fight),
    ]:
        theme.apply(mode)
        window.pages.show_game(game)
        scene(window.pages.current)
        settle(window.pages.current)
        window.grab().save(str(IMAGES / f"{game}.png"))
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["WORDBOT_DATA"] = scratch
        main()
