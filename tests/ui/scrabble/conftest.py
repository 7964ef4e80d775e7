import pytest

from wordbot.ui.page import LOOK_AHEAD


@pytest.fixture
def page(user):
    """An empty board with the cursor on the centre. It looks ahead only when asked to."""
    page = user.open("scrabble")
    page.preferences.set(LOOK_AHEAD, False)
    user.settle()
    return page
