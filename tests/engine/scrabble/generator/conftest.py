import pytest

from wordbot.engine.scrabble.match import sample_positions
from wordbot.engine.scrabble.rules import built_in
from wordbot.storage import word_lists


@pytest.fixture(scope="session")
def game(enable):
    """Every turn of one game."""
    return sample_positions(built_in(), enable, 1, seed=5)


@pytest.fixture
def common():
    return word_lists.load("common")
