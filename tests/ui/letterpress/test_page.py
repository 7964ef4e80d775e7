import pytest
from PySide6.QtCore import Qt

from wordbot.engine.letterpress.position import Position
from wordbot.ui.letterpress import reply_bar, search
from wordbot.ui.letterpress.game import Draft, Game
from wordbot.ui.page import LOOK_AHEAD

LETTERS = "BURRITOBASELNEMKCDOPAHGTY"
NEUTRAL = "." * 25


@pytest.fixture
def page(user, monkeypatch):
    monkeypatch.setattr(search, "TURN_SECONDS", 0)
    page = user.open("letterpress")
    page.preferences.set(LOOK_AHEAD, False)
    user.choose(page.picker, "enable")
    return page


@pytest.fixture
def load(user, page, cases):
    def paste(number):
        case = cases("letterpress-positions")[number]
        user.paste(f"{case['letters']}\n{case['owners']}\nplayed: {' '.join(case['played'])}")
        user.settle()
        return case

    return paste


def shown_owners(page):
    marks = {"blue": "B", "red": "R", "neutral": "."}
    return "".join(marks[tile.description.split(", ")[1]] for tile in page.grid.tiles)


def shown_word(page):
    tapped = sorted((int(tile.number), tile.letter) for tile in page.grid.tiles if tile.number)
    return "".join(letter for _, letter in tapped)


def test_the_table_fills_at_the_last_letter(user, page):
    user.type(LETTERS[:-1].lower())
    assert page.results.message.text() == "1 of the 25 letters is missing."
    user.type("y")
    assert len(user.column("Word")) == 10
    user.press("Backspace")
    assert page.results.answer is None


def test_colours_by_key_and_locks_by_themselves(user, page):
    user.type("b1u1rrit2")
    user.press("Home")
    user.type("12")
    assert page.state.position.owners == "BB...BR" + "." * 18
    corner, edge = page.grid.tiles[:2]
    assert (corner.description, edge.description) == ("B, blue, locked", "U, blue")
    assert corner.fill.now().lightness() < edge.fill.now().lightness()


def test_colours_by_mouse_differ_in_shape_too(user, page):
    grid = page.grid
    user.click(grid.buttons["R"])
    user.qtbot.mousePress(grid, Qt.LeftButton, pos=grid.square_rect(3).center())
    user.qtbot.mouseMove(grid, grid.square_rect(4).center())
    user.qtbot.mouseRelease(grid, Qt.LeftButton, pos=grid.square_rect(4).center())
    user.right_click_square(0)
    user.pick("Blue")
    assert page.state.position.owners == "B..RR" + "." * 20
    assert len({grid.tiles[square].decorations for square in (0, 1, 3)}) == 3


def test_a_played_word_leaves_the_table(user, page, load):
    load(6)
    best = user.column("Word")[0]
    page.bar.played.setFocus()
    user.press("End")
    user.type(" " + best.lower())
    assert best not in user.column("Word")
    user.type("1")
    assert "is not up to 25 letters" in page.hint_line.text()
    user.press("Backspace")
    assert page.hint_line.text() == page.hint


def test_preview_reply_and_play(user, page, load):
    case = load(6)
    user.click_row(1)
    user.settle()
    move = page.preview
    assert (shown_owners(page), shown_word(page)) == (move.owners, move.word)
    reply = page.results.answer.results.reply_to(move)
    assert reply.word in page.reply.line.text()
    user.press(reply_bar.KEY)
    assert (shown_owners(page), shown_word(page)) == (reply.owners, reply.word)
    user.press("Esc")
    assert (shown_owners(page), shown_word(page)) == (case["owners"], "")
    user.click_row(1)
    user.press("Return")
    assert (page.state.position.owners, page.turn.key) == (move.owners, "R")
    assert page.bar.played.text().endswith(move.word)
    assert user.column("Word")[0] == reply.word


def test_an_edit_drops_the_preview(user, page, load):
    load(6)
    user.click_row(0)
    user.click_square(0)
    user.type("3")
    assert (page.preview, shown_word(page)) == (None, "")


def test_wins_and_unsafe_moves_are_marked_and_every_column_sorts(user, page, load):
    load(23)
    assert user.column("Outlook")[0] == "wins"
    assert "⚠ unsafe" in user.column("Outlook", 20)
    for title in "Lead", "Value", "Chance":
        user.click_header(title)
        numbers = [float(cell.rstrip("%")) for cell in user.column(title, 200)]
        assert numbers == sorted(numbers, reverse=True)
    user.click_header("Word")
    assert user.column("Word", 200) == sorted(user.column("Word", 200))
    user.click_header("Outlook")
    assert user.column("Outlook", 200)[-1] == "loses"


def test_classic_is_selectable(user, page, load):
    case = load(26)
    user.choose(page.rank, "classic")
    assert user.column("Value")[0] == f"{case['classic_best']:.1f}"
    assert user.column("Outlook")[0] == "⚠ unsafe"


def test_looking_ahead_finds_a_forced_win_and_keeps_the_selection(user, page, load):
    load(25)
    user.click_row(3)
    selected = page.preview
    page.searcher.think()
    assert user.column("Outlook")[0] == "wins in 2"
    assert page.preview.owners == selected.owners


def test_entering_the_opponents_word_and_correcting_its_tiles(user, page):
    user.paste(f"{LETTERS}\n{NEUTRAL}\nturn: red")
    user.press("Ctrl+M")
    user.type("but")
    assert [tile.caption for tile in page.grid.tiles[:2]] == ["guess", ""]
    user.click_square(23)
    user.press("Return")
    user.settle()
    assert page.state.position == Position(LETTERS, "RR" + "." * 21 + "R.", ("BUT",))
    user.type("but")
    user.press("Return")
    assert "BUT has been played" in user.notice
    user.type("z")
    assert "BUTZ needs the letter Z" in page.hint_line.text()
    assert page.state.position.letters == LETTERS


def test_an_unlisted_word_is_accepted_on_purpose(user, page):
    user.paste(LETTERS)
    user.click(page.grid.buttons["spell"])
    for square in 15, 16, 17:
        user.click_square(square)
    user.click(page.bar.play_button)
    user.settle()
    assert "KCD is not in the word list" in page.hint_line.text()
    assert not page.state.position.played
    user.click(page.bar.play_button)
    user.settle()
    assert page.state.position.played == ("KCD",)


def test_a_game_against_the_engine_with_undo_and_a_restart(user, page):
    user.open_button_menu(page.new_game)
    user.pick("Beginner")
    user.settle()
    assert page.results.answer is None
    user.choose(page.hints, "show")
    user.settle()
    start = page.state
    user.click_row(0)
    user.press("Return")
    user.settle()
    answered = page.state
    assert len(answered.position.played) == 2
    assert shown_word(page) == answered.position.played[1]
    user.press("Ctrl+Z")
    assert page.state == start
    page.shelf.redo()
    page = user.restart()
    assert page.state == answered
    user.settle()
    while page.state.is_on:
        user.click_row(0)
        user.press("Return")
        user.settle()
    assert page.results.message.text().startswith("The game is over. You win")


def test_a_new_game_keeps_the_board_in_hand_and_red_can_start(user, page):
    user.paste(LETTERS)
    user.open_button_menu(page.new_game)
    user.pick("Red Moves First")
    user.open_button_menu(page.new_game)
    user.pick("Casual")
    user.settle()
    assert [board.name for board in page.shelf.boards] == ["Board 1", "Against Casual"]
    assert len(page.state.position.played) == 1
    user.click(page.bar.pass_button)
    user.settle()
    assert page.results.message.text().startswith("The game is over. Casual wins")


def test_a_draft_keeps_chosen_tiles_as_the_word_is_retyped():
    position = Position(LETTERS)
    draft = Draft().typed(position, "BUT").tapped(position, 7).typed(position, "TUBS")
    assert draft == Draft("TUBS", (5, 1, 7, 9), frozenset({5}))
    assert draft.tapped(position, 9).word == "TUB"


@pytest.mark.parametrize("damage", [{"opponent": "nobody"}, {"last taps": [25]}, {"board": 3}])
def test_a_damaged_game_is_refused(damage):
    with pytest.raises((ValueError, LookupError)):
        Game.restored(Game().stored() | damage)
