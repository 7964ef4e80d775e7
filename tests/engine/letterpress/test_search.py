import itertools

import pytest

from tests.engine.letterpress import reference
from wordbot.engine.control import Control
from wordbot.engine.errors import InputError
from wordbot.engine.letterpress import warm_up
from wordbot.engine.letterpress.position import Position
from wordbot.engine.letterpress.search import solve
from wordbot.engine.words.word_list import WordList

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXY"


def position_of(case):
    return Position(case["letters"].upper(), case["owners"], tuple(map(str.upper, case["played"])))


def test_known_positions(cases, enable):
    for case in cases("letterpress-positions"):
        moves = solve(position_of(case), enable)
        greedy = solve(position_of(case), enable, "classic", top=1)[0]
        most_tiles = moves.leads == moves.leads.max()  # greed may go by value or by tiles
        found = {
            "words": len(moves.ranker.lexicon.ids),
            "boards": len(moves),
            "best_lead": moves.leads.max(),
            "classic_best": round(greedy.value, 6),
            "wins_now": moves[0].wins,
            "can_be_safe": moves[0].safe,
            "safe_boards": moves.safe.sum(),
            "trap": moves[0].safe and not (greedy.safe and moves.safe[most_tiles].any()),
        }
        if "safe_words" in case:
            safe = moves[: case["safe_boards"]]
            words = {word for move in safe for word in move.words if word not in move.risky}
            found["safe_words"] = sorted(map(str.lower, words))
        assert found == {key: case[key] for key in found}


def test_every_move_matches_the_plain_rules():
    risky = 0
    for seed in range(60):
        position, words = reference.small_game(seed, neutral=(1, 4) if seed % 4 else (5, 25))
        expected = reference.outcomes(position, list(words))
        moves = solve(position, words)
        assert sorted(move.owners for move in moves) == sorted(expected)
        for index, move in enumerate(moves):
            safety = expected[move.owners]
            assert sorted(move.words) == sorted(safety)
            assert move.safe == any(safety.values()) == safety[move.word] == moves.safe[index]
            assert set(move.risky) == {word for word in safety if move.safe and not safety[word]}
            assert move.wins == reference.is_win(move.owners)
            assert (
                move.lead == move.owners.count("B") - move.owners.count("R") == moves.leads[index]
            )
            assert move.value == pytest.approx(reference.classic(position.letters, move.owners))
            risky += len(move.risky)
        for move in moves[:3]:
            assert position.play(position.taps(move.word, move.captured)).owners == move.owners
    assert risky, "no game tried the rule that the word just played is history"


def test_best_puts_wins_first_and_unsafe_moves_last(cases, enable):
    case = next(c for c in cases("letterpress-positions") if c["wins_now"] and c["trap"])
    order = [(move.wins, move.safe, move.chance) for move in solve(position_of(case), enable)]
    assert order == sorted(order, reverse=True)
    assert order[0][0]
    assert not order[-1][1]


def test_classic_sorts_by_value_alone(cases, enable):
    for case in cases("letterpress-positions")[20:]:
        values = solve(position_of(case), enable, "classic").values
        assert (values[:-1] >= values[1:]).all()


@pytest.mark.parametrize("rank", ["best", "classic"])
def test_top_is_the_start_of_the_full_list(cases, enable, rank):
    for case in cases("letterpress-positions")[::5]:
        everything = solve(position_of(case), enable, rank).rows
        for top in 1, 10, 1000:
            rows = solve(position_of(case), enable, rank, top=top).rows
            assert rows.tolist() == everything[:top].tolist()


def test_a_played_word_bans_its_prefixes_and_not_its_extensions():
    words = WordList.from_words(["BA", "BAD", "BADE", "BADGE", "BADGER", "CAB"])
    moves = solve(Position(ALPHABET, played=("BADGE",)), words)
    assert sorted(move.word for move in moves) == ["BADE", "BADGER", "CAB"]


def test_red_to_move_mirrors_blue():
    position, words = reference.small_game(3)
    mirror = Position(position.letters, reference.flipped(position.owners), position.played, True)
    blue = [(reference.flipped(move.owners), move.lead) for move in solve(position, words)]
    assert [(move.owners, move.lead) for move in solve(mirror, words)] == blue


def test_the_filter_sees_every_word_of_a_row(cases, enable):
    moves = solve(position_of(cases("letterpress-positions")[6]), enable)
    for letters in "ED", "GL", "QQ", "":
        expected = [any(letters in word for word in move.words) for move in moves]
        assert moves.containing(letters).tolist() == expected


def test_the_reply_is_the_best_move_of_the_next_position(cases, enable):
    position = position_of(cases("letterpress-positions")[7])
    moves = solve(position, enable)
    for index in 0, len(moves) // 2:
        after = position.play(position.taps(moves[index].word, moves[index].captured))
        reply, expected = moves.reply_to(moves[index]), solve(after, enable)[0]
        assert (reply.owners, reply.lead) == (expected.owners, expected.lead)
        assert after.objection(reply.word) is None


def test_a_board_of_one_letter_is_bounded_by_top():
    moves = solve(Position("A" * 25), WordList.from_words(["AA", "A" * 5, "A" * 26]), top=7)
    assert [move.word for move in moves] == ["A" * 5] * 7


def test_the_most_choices_that_one_word_can_have():
    letters = "".join(letter * 2 for letter in ALPHABET[:12]) + "Z"
    position = Position(letters, "B." * 12 + ".")
    assert len(solve(position, WordList.from_words([ALPHABET[:12]]))) == 2**12


def test_a_stopped_search_lists_nothing_more(enable):
    control = Control()
    control.stop()
    assert not solve(Position(ALPHABET), enable, control=control)


def test_edits_to_the_list_apply(enable):
    best = solve(Position(ALPHABET), enable, top=1)[0]
    moves = solve(Position(ALPHABET), enable.edited(["ABCDEFGHIJKLMNOPQRST"], best.words), top=50)
    assert moves[0].word == "ABCDEFGHIJKLMNOPQRST"
    assert best.word not in itertools.chain(*(move.words for move in moves))


@pytest.mark.parametrize(
    "position", [Position(ALPHABET, "B" * 25), Position(ALPHABET, played=("CAB", "-", "-"))]
)
def test_a_finished_game_has_no_moves(enable, position):
    assert not solve(position, enable)


def test_an_empty_list_has_no_moves():
    nothing = WordList.from_words([])
    warm_up.instant(nothing)
    assert not solve(Position(ALPHABET), nothing)


def test_missing_letters_are_refused(enable):
    with pytest.raises(InputError, match="1 of the 25 letters is missing"):
        solve(Position("?" + ALPHABET[1:]), enable)
