"""The boards that the window's benchmark types into, small and large."""

from dataclasses import replace
from random import Random

from benchmarks.letterpress import crowded_board, game_positions
from benchmarks.spellcast import capped, full_of_bonuses
from wordbot.engine.duel import formats as duel
from wordbot.engine.duel.deal import deal as deal_duel
from wordbot.engine.letterpress import formats as letterpress
from wordbot.engine.scrabble import formats as scrabble
from wordbot.engine.scrabble.match import sample_positions
from wordbot.engine.scrabble.rules import built_in
from wordbot.engine.spellcast import formats as spellcast
from wordbot.engine.spellcast.deal import deal as deal_spellcast
from wordbot.storage import word_lists

BOARDS = 20


def scrabble_boards(rules: str, seed: int, blanks: int = 0) -> list[str]:
    """Turns from all through a game, perhaps with blanks in place of the rack's first tiles."""
    turns = sample_positions(built_in(rules), word_lists.load("standard"), 1, seed)
    chosen = Random(seed).choices([turn for turn in turns if len(turn.rack) == 7], k=BOARDS)
    racks = [("?" * blanks + turn.rack.replace("?", "E")[blanks:]) for turn in chosen]
    return [
        scrabble.write(replace(turn, rack=rack, opponent_rack=""))
        for turn, rack in zip(chosen, racks, strict=True)
    ]


def make(seed: int) -> list[tuple[str, str, str, list[str]]]:
    """Each scene's name, game, word list and boards."""
    random, largest = Random(seed), word_lists.load("letterpress")
    dealt = [deal_spellcast(random, 1 + n % 5, gems=9) for n in range(BOARDS)]
    bonuses = [full_of_bonuses(board, random) for board in dealt]
    games = random.sample(list(game_positions(largest, seed)), BOARDS)
    crowded = [crowded_board(largest, seed)] * 5
    return [
        ("Scrabble", "scrabble", "standard", scrabble_boards("scrabble", seed)),
        ("Scrabble, two blanks", "scrabble", "letterpress", scrabble_boards("scrabble", seed, 2)),
        ("Super Scrabble, four blanks", "scrabble", "standard", scrabble_boards("super", seed, 4)),
        ("SpellCast, three swaps", "spellcast", "enable", list(map(spellcast.write, dealt))),
        ("SpellCast, all bonuses", "spellcast", "enable", list(map(spellcast.write, bonuses))),
        ("SpellCast, none", "spellcast", "enable", [spellcast.write(capped(b, 1)) for b in dealt]),
        ("Letterpress", "letterpress", "letterpress", list(map(letterpress.write, games))),
        (
            "Letterpress, 700,000 outcomes",
            "letterpress",
            "letterpress",
            list(map(letterpress.write, crowded)),
        ),
        ("Duel", "duel", "letterpress", [duel.write(deal_duel(random)) for _ in range(BOARDS)]),
        ("Words, patterns", "words", "letterpress", ["*", "*S", "?*E", "*[AEIOU]*E", "Q*I"] * 4),
    ]
