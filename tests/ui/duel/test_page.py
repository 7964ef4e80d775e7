from dataclasses import replace

import pytest
from PySide6.QtWidgets import QInputDialog

from wordbot.engine.duel.formats import parse_letters
from wordbot.engine.duel.game import Fighter, Game
from wordbot.engine.duel.rules import Kind
from wordbot.ui.duel import fight
from wordbot.ui.duel.state import State, restore, store

TILES = parse_letters("CAT/DOUBLESQ/STONEEEIOLNRDBMP")


@pytest.fixture(autouse=True)
def quick_enemies(monkeypatch):
    monkeypatch.setattr(fight, "LETTER_MILLISECONDS", 0)


def start(user, **fields):
    page = user.open("duel")
    page.edit(State(game=replace(Game.new(1, level=2), position=TILES, **fields), playing=True))
    return page


def test_solving_typed_tiles(user):
    page = user.open("duel")
    user.type("qu2artzs5")
    assert page.state.typed == parse_letters("QU/DOUBLEARTZS/STONE")
    assert (user.column("Word", 1), user.column("Damage", 1)) == (["QUARTZ"], ["48"])
    user.click_row(0)
    assert [tile.number for tile in page.grid.tiles[:7]] == [*"123456", ""]
    user.press("Return")
    user.type("pigeon")
    assert page.state.typed == parse_letters("PIGEONS/STONE")


def test_marking_by_mouse(user):
    page = user.open("duel")
    user.right_click_square(5)
    user.pick("Letter", "K")
    user.click_square(5)
    user.click(page.editor.buttons[Kind.POISON])
    assert page.state.typed.tiles[5] == ("K", Kind.POISON)
    user.right_click_square(5)
    user.pick("Poison")
    assert page.state.typed.tiles[5] == ("K", Kind.PLAIN)


def test_each_letter_shows_validity_and_damage(user):
    page = start(user)
    user.settle()
    verdicts = []
    for letter in "catbq":
        user.type(letter)
        verdicts.append((page.fight.verdict.text(), page.fight.strike.isEnabled()))
    assert verdicts[1:] == [
        ("5 damage · needs 3 letters", False),
        ("✓ 14 damage · double", True),
        ("22 damage · double · not in your word list", False),
        ("There is no Q left to use.", False),
    ]
    user.press("Return", "Backspace")
    assert (page.fight.word.text(), page.state.game.log) == ("CAT", ())
    user.click(page.fight.word)
    assert "feline" in page.definition.toPlainText()
    user.press("Esc")
    assert page.fight.word.text() == ""


def test_a_strike_typed_before_the_search_ends_is_answered_and_can_be_undone(user):
    page = start(user)
    before = page.state
    user.type("cat")
    user.press("Return")
    user.wait(lambda: len(page.state.game.log) >= 2)
    assert user.column("Who") == ["Typo Goblin", "You"]
    assert user.column("Best missed")[1].split()[0] == page.state.game.log[0].missed
    assert "feline" in page.definition.toPlainText()
    user.press("Ctrl+Z")
    assert page.state == before


def test_a_fight_by_mouse(user):
    page = start(user, foe=Fighter(10, 75))
    user.settle()
    for square in 0, 3, 4, 1, 3, 2:  # the stone is refused, and the S taken back
        user.click_square(square)
    user.click(page.fight.strike)
    assert (page.fight.word.text(), page.fight.strike.text()) == ("Victory", "Next Enemy")
    user.click(page.fight.strike)
    assert page.state.game.level == 3
    user.settle()
    user.click(page.fight.shuffle)
    assert user.column("Word")[-2:] == ["(shuffle)", "CAT"]


def test_hints_spell_a_word_a_letter_at_a_time(user):
    page = start(user)
    user.settle()
    user.type("??")
    begun = page.fight.word.text()
    assert len(begun) == 2
    user.type("?" * 14)
    assert page.fight.word.text().startswith(begun)
    assert page.fight.strike.isEnabled()


def test_a_game_survives_a_restart_even_on_the_enemys_turn(user):
    page = start(user, hero_to_move=False)
    saved = page.state
    user.settle()
    answered = page.state
    assert answered != saved
    assert user.restart().state == answered
    user.page.edit(saved)
    page = user.restart()
    user.settle()
    assert page.state == answered


def test_modes_keep_their_own_tiles_and_a_seed_deals_one_game(user):
    page = user.open("duel")
    user.type("word")
    user.click(page.play_button)
    user.click(page.new_game)
    dialog = page.findChild(QInputDialog)
    dialog.setIntValue(42)
    dialog.accept()
    user.reactivate()
    user.press("Ctrl+M")
    assert page.state == State(parse_letters("WORD"), Game.new(42))
    user.paste("A B C D/HEAL\nE F G H\nI J K L\nM N O P")
    assert (page.state.typed.letters, page.state.game) == ("ABCDEFGHIJKLMNOP", Game.new(42))


def test_a_stored_game_with_an_unknown_enemy_is_refused():
    stored = store(State(game=Game.new(1)))
    stored["game"]["level"] = 99
    with pytest.raises(ValueError, match="no such enemy"):
        restore(stored)
