"""Types into every page in turn, and checks that memory stays flat."""

import string

from benchmarks import driver
from wordbot.ui.games import GAMES

ROUNDS = 10
MOST_GROWTH_MB = 20
"""Over the second half, by when the undo histories and caches are full."""


def run(count, random):
    window = driver.open_window()
    sizes = []
    for _ in range(ROUNDS):
        for game in GAMES:
            window.pages.show_game(game)
            page = window.pages.current
            for edit in range(count // ROUNDS // len(GAMES)):
                if edit % 5 == 0:
                    driver.press("Ctrl+E")
                if page.grid:
                    page.grid.move_cursor(random.randrange(len(page.grid.tiles)))
                driver.press(random.choice(string.ascii_uppercase))
                driver.wait(lambda page=page: driver.has_results(page) or not page.busy)
        sizes.append(driver.megabytes())
    window.close()
    print(f"{count:,} edits; MB after each tenth: {' '.join(f'{size:.0f}' for size in sizes)}")
    return int(sizes[-1] - sizes[ROUNDS // 2 - 1] > MOST_GROWTH_MB)
