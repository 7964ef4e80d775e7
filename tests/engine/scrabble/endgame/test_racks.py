from dataclasses import replace

import pytest

from wordbot.engine.control import Control
from wordbot.engine.errors import InputError
from wordbot.engine.scrabble import endgame, formats
from wordbot.engine.scrabble.endgame.racks import opponent_rack
from wordbot.engine.scrabble.rules import Ending


@pytest.fixture
def position(cases):
    """QT to move, against II."""
    return replace(formats.parse(cases("scrabble-endgames")[0]["cgp"])[0], opponent_rack="")


@pytest.mark.parametrize(
    ("rack", "given", "expected"),
    [("QT", "", "II"), ("QT", "I", "II"), ("T", "", "IIQ"), ("QZ", "IE", "EI")],
)
def test_the_rack_is_deduced_unless_it_is_given_whole(position, rack, given, expected):
    assert opponent_rack(replace(position, rack=rack, opponent_rack=given)) == expected


@pytest.mark.parametrize(
    ("rack", "given", "cause"),
    [
        ("", "", "no tiles on the rack"),
        ("QZ", "", "2 Z tiles are in play, but the set has 1"),
        ("QT", "E", "said to hold E, but the unseen tiles are II"),
        ("IIQT", "", "the game is over"),
    ],
)
def test_an_obstacle_is_named(position, enable, rack, given, cause):
    position = replace(position, rack=rack, opponent_rack=given)
    assert cause in endgame.obstacle(position)
    with pytest.raises(InputError, match=cause):
        next(endgame.think(position, enable, Control()))


def test_tiles_in_the_bag_are_an_obstacle(position):
    position = replace(position, board=position.board[:-15] + "." * 15, opponent_rack="II")
    assert "the bag is not empty: 13 tiles" in endgame.obstacle(position)


def test_a_last_turn_is_played_against_an_empty_rack(position, enable):
    rules = replace(position.rules, ending=Ending.LAST_TURNS)
    *_, last = endgame.think(replace(position, rules=rules, rack="IIQT"), enable, Control())
    assert last.results.spread == last.results.scores.max()
