from wordbot.engine.spellcast.position import Tile

REDEYE = """\
D     E/TL  Y/DW  E     E/DL
E     I/DL  C     A/DL  E
T     R/DW  K     A/TL  A/DL
A     E     G     E     B
B     S     E     W     J
"""


def test_a_typed_board_gives_its_best_word(user):
    page = user.open("spellcast")
    user.choose(page.gems, "0")
    user.choose(page.rank, "points")
    user.type("de3y4ee2ei2ca2etr4ka3a2aegebbsewj")
    assert page.state.tiles == page.parse(REDEYE)[0].tiles
    assert user.column("Word", 2) == ["REDEYE", "DETICKER"]
    assert user.column("Points", 2) == ["66", "54"]


def test_gems_set_the_swaps_and_the_preview_marks_them(user):
    page = user.open("spellcast")
    user.choose(page.rank, "points")
    user.paste(REDEYE)
    user.choose(page.gems, "9")
    assert user.column("Word", 1) == ["JAZZIER"]
    user.click_row(0)
    on_path = [page.grid.tiles[square] for square in page.grid.path]
    assert "".join(tile.letter for tile in on_path) == "JAZZIER"
    assert "".join(tile.number for tile in on_path) == "1234567"
    assert sum("→" in tile.caption for tile in on_path) == 3


def test_playing_leaves_holes_that_typing_fills_in_turn(user):
    page = user.open("spellcast")
    user.choose(page.rank, "points")
    user.paste(REDEYE + "gems: 0")
    user.settle()
    user.click_row(0)
    user.press("Return")
    assert page.state.round == 2
    user.type("qqqqq*q")
    assert [at for at, tile in enumerate(page.state.tiles) if tile.letter == "Q"] == [
        0,
        1,
        2,
        3,
        5,
        11,
    ]
    assert page.state.tiles[5] == Tile("Q", gem=True)


def test_marks_by_mouse_and_a_value_by_dialog(user):
    page = user.open("spellcast")
    user.right_click_square(7)
    user.pick("Letter", "K")
    user.right_click_square(7)
    user.pick("Frozen")
    user.click_square(7)
    for button in page.marks.values():
        if button.text() in ("TL", "Gem"):
            user.click(button)
    user.right_click_square(7)
    user.pick("Value")
    user.type("12")
    user.press("Return")
    assert page.state.tiles[7] == Tile("K", 3, 1, gem=True, frozen=True, override=12)
    assert [b.text() for b in page.marks.values() if b.isChecked()] == ["TL", "Gem", "Frozen"]


def test_a_poor_board_is_advised_to_shuffle(user):
    page = user.open("spellcast")
    user.choose(page.gems, "2")
    user.type("i" * 22 + "ton")
    assert user.column("Worth")
    assert page.results.summary.text().startswith("Shuffle")
