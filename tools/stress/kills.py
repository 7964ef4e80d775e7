"""Kills a process in the middle of saving, and checks that what it had saved is still there."""

import itertools
import subprocess
import sys
import time

from wordbot.storage import boards, folders, settings, word_edits

PADDING = "x" * 50_000  # so that a write takes long enough to be hit


def word(step):
    return "".join(chr(ord("Q") + int(digit)) for digit in f"{step:06}")


def save_forever():
    [board] = boards.load("trial") or [boards.Board("trial", "Board", {"step": 0})]
    for step in itertools.count(board.state["step"] + 1):
        board.state = {"step": step, "padding": PADDING}
        word_edits.add("enable", word(step))
        settings.save({"step": step})
        boards.save(board)
        print(step, flush=True)


def run(count, random):
    faults = saved = 0
    for _ in range(count):
        with subprocess.Popen([sys.executable, "-m", __name__], stdout=subprocess.PIPE) as child:
            first = child.stdout.readline()
            time.sleep(random.uniform(0, 0.03))
            child.kill()
            saved = int((first + child.stdout.read()).split()[-1])
        [board] = boards.load("trial")
        intact = (
            board.state["step"] >= saved
            and board.state["padding"] == PADDING
            and settings.load()["step"] >= saved
            and set(map(word, range(1, saved + 1))) <= set(word_edits.of("enable").added)
        )
        faults += not intact
    interrupted = len(list(folders.data().rglob("*.part")))
    print(f"{count} kills, {interrupted} of them inside a write; {3 * saved:,} saves")
    return faults + len(list(folders.data().rglob("*set-aside*")))


if __name__ == "__main__":
    save_forever()
