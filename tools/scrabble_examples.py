"""Rebuilds the Scrabble examples from one seeded game of the bot against itself."""

from dataclasses import replace

from wordbot.engine.bundled import DATA
from wordbot.engine.scrabble import formats, gcg
from wordbot.engine.scrabble.game import Deal, Game, Player
from wordbot.engine.scrabble.levels import player_named
from wordbot.engine.scrabble.players import choose
from wordbot.engine.scrabble.rules import built_in
from wordbot.storage import word_lists

SEED = 801
LEVEL = "casual"
EXAMPLE_STEP = 14


def play(seed: int) -> Game:
    words, common = (word_lists.load(name, family=True) for name in ("standard", "common"))
    game = Game.against_bot(built_in(), Deal(seed, LEVEL))
    while not game.standing().over:
        mover = game.standing().to_move
        position = game.position_of(mover)
        game = game.played(choose(player_named(LEVEL), position, words, common, seed))
    first, second = Player("north", "North"), Player("south", "South")
    return replace(
        game, players=(first, second), racks=("", ""), deal=None, seat=game.standing().to_move
    )


def main() -> None:
    game, folder = play(SEED), DATA / "examples"
    (folder / "scrabble.gcg").write_text(gcg.write(game), encoding="utf-8")
    (folder / "scrabble.cgp").write_text(
        formats.write(game.position(EXAMPLE_STEP)) + "\n", encoding="utf-8"
    )


if __name__ == "__main__":
    main()
