import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from wordbot.engine import kernel_cache
from wordbot.storage.array_cache import cached_arrays


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data[:3000] + b"\1" + data[3001:],
        lambda data: b"",
    ],
)
def test_a_damaged_index_is_rebuilt(spoil, tmp_path, monkeypatch):
    monkeypatch.setenv("WORDBOT_CACHE", str(tmp_path))
    builds = []

    def load():
        (array,) = cached_arrays("key", lambda: builds.append(1) or (np.zeros(1000, np.int64),))
        assert array.tolist() == [0] * 1000
        return len(builds)

    assert [load(), load()] == [1, 1]
    [path] = tmp_path.rglob("*.npz")
    path.write_bytes(spoil(path.read_bytes()))
    assert [load(), load()] == [2, 2]


def test_the_indexes_used_longest_ago_make_room(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDBOT_CACHE", str(tmp_path))
    monkeypatch.setattr("wordbot.storage.array_cache.MAX_BYTES", 10_000)
    for age, key in enumerate(["used", "unused", "used", "new"]):
        cached_arrays(key, lambda: (np.zeros(1000, np.int64),))
        if age < 2:
            os.utime(tmp_path / "indexes" / f"{key}.npz", (age, age))
    assert {path.stem for path in tmp_path.rglob("*.npz")} == {"used", "new"}


def test_the_kernel_cache_follows_edits_to_callees_and_survives_damage(tmp_path):
    """Each run is a new process, on a copy of the engine with two kernels of its own."""
    package = tmp_path / "wordbot"
    shutil.copytree(Path(kernel_cache.__file__).parent.parent, package)
    callee = "from wordbot.engine.jit import inline\n@inline\ndef callee(): return {}"
    (package / "engine" / "caller.py").write_text(
        "from wordbot.engine.callee import callee\nfrom wordbot.engine.jit import kernel\n"
        "@kernel\ndef caller(): return callee()"
    )

    def run(value):
        (package / "engine" / "callee.py").write_text(callee.format(value))
        code = "from wordbot.engine.caller import *; print(caller(), len(caller.stats.cache_hits))"
        environment = os.environ | {"WORDBOT_CACHE": str(tmp_path / "cache")}
        command = [sys.executable, "-c", code]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True).split()

    assert [run(1), run(1), run(22)] == [["1", "0"], ["1", "1"], ["22", "0"]]
    for path in (tmp_path / "cache").rglob("*.nb?"):
        path.write_bytes(path.read_bytes()[:40])
    assert run(22) == ["22", "0"]
