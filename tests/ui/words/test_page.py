from wordbot.engine.words.queries import Mode


def verdicts(user):
    user.settle()
    table = user.page.verdicts
    items = map(table.topLevelItem, range(table.topLevelItemCount()))
    return {item.text(0): [item.text(place) for place in (1, 2, 3)] for item in items}


def test_a_typed_word_is_checked_in_every_list_and_defined(user):
    page = user.open("words")
    user.type("qi")
    assert verdicts(user)["standard"] == ["✓ Yes", "–", "S"]
    assert verdicts(user)["enable"][0] == "✗ No"
    assert "life energy" in page.meaning.toPlainText()


def test_results_follow_typing_in_each_mode(user):
    page = user.open("words")
    user.type("tca")
    assert user.column("Word") == ["ACT", "CAT", "AT", "TA"]
    user.click(page.modes[Mode.ANAGRAMS])
    user.type("?")
    assert user.column("Blanks", 2) == ["A", "S"]
    user.press("Ctrl+A")
    user.type("c[aeiou")
    assert "both of its brackets" in page.results.message.text()
    user.type("]t")
    assert user.column("Word") == ["CAT", "COT", "CUT"]
    assert user.restart().entry.text() == "c[aeiou]t"
    assert user.column("Word") == ["CAT", "COT", "CUT"]


def test_a_selected_result_is_checked_and_enter_searches_for_it(user):
    page = user.open("words")
    user.type("wolv*s")
    user.settle()
    row = user.column("Word").index("WOLVES")
    user.press(*["Down"] * (row + 1))
    assert page.meaning.toPlainText().startswith("WOLVES from WOLF")
    user.press("Return")
    assert page.entry.text() == "WOLVES"
    assert page.entry.hasFocus()


def test_one_click_adds_or_rejects_the_word_and_it_lasts(user):
    page = user.open("words")
    user.type("yeet")
    user.settle()
    user.click(page.toggle)
    assert "YEET" in user.column("Word")
    page = user.restart()
    assert verdicts(user)["standard"][0] == "✓ Added"
    user.click(page.toggle)
    assert "YEET" not in user.column("Word")
    assert verdicts(user)["standard"][0] == "✗ Rejected"


def test_the_family_filter_hides_a_word_and_its_meaning(user):
    page = user.open("words")
    user.type("shit")
    assert "SHIT" in user.column("Word")
    user.menu("Search", "Family Filter")
    assert "SHIT" not in user.column("Word")
    assert verdicts(user)["standard"][0] == "Family filter"
    assert page.meaning.toPlainText() == ""
