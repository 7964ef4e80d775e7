"""Tests run with no screen, with bounds checks on, and away from the user's own files."""

import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")

import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from wordbot.cli import main
from wordbot.engine.bundled import DATA
from wordbot.engine.words.word_list import WordList
from wordbot.storage.array_cache import cached_arrays

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def user_data(tmp_path, monkeypatch):
    """An empty data folder for each test."""
    folder = tmp_path / "user-data"
    monkeypatch.setenv("WORDBOT_DATA", str(folder))
    return folder


@pytest.fixture(scope="session")
def enable():
    return WordList("enable", (DATA / "words" / "enable.txt").read_bytes(), cached_arrays)


@pytest.fixture(scope="session")
def cases():
    """Reads a file of positions with known answers."""

    def read(name):
        lines = (Path(__file__).parent / "cases" / f"{name}.jsonl").read_text().splitlines()
        return [json.loads(line) for line in lines]

    return read


@pytest.fixture
def wordbot(capsys):
    """Runs the command line, and returns its status, output and errors."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
