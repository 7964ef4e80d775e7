"""Whole commands, from the start of the process to its end, on a warm cache."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice

from benchmarks import window_scenes
from benchmarks.harness import Row, Run, seconds
from wordbot.engine.bundled import DATA


def wordbot(*arguments: object) -> None:
    command = [sys.executable, "-m", "wordbot", *map(str, arguments)]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


def rows(run: Run) -> Iterator[Row]:
    wordbot("prepare")
    scenes = {name: boards for name, _, _, boards in window_scenes.make(run.seed)}

    def timed(work: str, *arguments: object, repeats: int = 3) -> Row:
        return Row(work, seconds(partial(wordbot, *arguments), repeats))

    def file(scene: str, count: int) -> object:
        path = run.scratch / "boards.txt"
        path.write_text("\n".join(islice(cycle(scenes[scene]), count)))
        return path

    yield timed("`--help`", "--help")
    for game, scene, options in [
        ("scrabble", "Scrabble", []),
        ("spellcast", "SpellCast, three swaps", ["--swaps", "3"]),
        ("letterpress", "Letterpress", []),
    ]:
        name = " ".join([game, *options])
        for count in 1, 1_000, 10_000:
            arguments = game, file(scene, count), *options, "--json", "--threads", 1
            work = f"`{name}`, {count:,} in a file"
            yield timed(work, *arguments, repeats=3 if count == 1 else 1)
    for scene in "Super Scrabble, four blanks", "Letterpress, 700,000 outcomes":
        game = "scrabble" if "Scrabble" in scene else "letterpress"
        yield timed(f"{scene}: the top 10", game, file(scene, 1))
        yield timed(
            f"{scene}: every move as JSON", game, file(scene, 1), "--top=0", "--json", repeats=1
        )
    yield timed("`duel`", "duel", "QUARTZELSIONDEMP")
    yield timed(
        "`find '*' --top 0`, the largest list", "find", "*", "--top=0", "--words=letterpress"
    )
    yield timed("`define`", "define", "wolves")
    yield timed("`review`, a whole game", "review", DATA / "examples" / "scrabble.gcg")
