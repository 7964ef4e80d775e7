"""A climb up the ladder of enemies. The same seed and the same moves give the same game.

The hero and the enemy take turns on one set of tiles. Whoever is at 0 health has lost the fight.
"""

from dataclasses import dataclass, replace
from random import Random

from wordbot.engine.duel import rules
from wordbot.engine.duel.deal import deal, refill
from wordbot.engine.duel.enemies import LADDER, Enemy
from wordbot.engine.duel.position import Move, Position
from wordbot.engine.duel.rules import MIN_LENGTH, Kind
from wordbot.engine.errors import InputError
from wordbot.engine.words.word_list import WordList

MAX_LOG = 300


@dataclass(frozen=True, slots=True)
class Fighter:
    health: int
    most: int
    poison: int = 0
    """How many more of its turns end in damage."""
    frozen: bool = False
    """It has just lost a turn."""


@dataclass(frozen=True, slots=True)
class Turn:
    """A line of the log."""

    number: int
    level: int
    by_hero: bool
    word: str = ""
    """Empty for a shuffle."""
    damage: int = 0
    effects: tuple[Kind, ...] = ()
    healed: int = 0
    poison_taken: int = 0
    missed: str = ""
    """The hero's best word, if it beats what was played."""
    missed_damage: int = 0


@dataclass(frozen=True, slots=True)
class Game:
    seed: int
    level: int
    """The enemy's place in LADDER."""
    position: Position
    hero: Fighter
    foe: Fighter
    hero_to_move: bool = True
    log: tuple[Turn, ...] = ()
    """The last MAX_LOG turns, oldest first."""

    @classmethod
    def new(cls, seed: int, level: int = 0, log: tuple[Turn, ...] = ()) -> Game:
        """The start of a fight, with both sides at full health and the hero to move."""
        enemy = LADDER[level]
        hero, foe = (Fighter(health, health) for health in (enemy.hero_health, enemy.health))
        game = cls(seed, level, Position(), hero, foe, log=log)
        return replace(game, position=deal(game.random("deal")))

    @property
    def enemy(self) -> Enemy:
        return LADDER[self.level]

    @property
    def turns(self) -> int:
        return self.log[-1].number if self.log else 0

    @property
    def won(self) -> bool:
        return self.foe.health == 0

    @property
    def over(self) -> bool:
        """Whether this fight is."""
        return self.won or self.hero.health == 0

    @property
    def champion(self) -> bool:
        return self.won and self.level == len(LADDER) - 1

    def random(self, purpose: str) -> Random:
        """This turn's own random numbers."""
        return Random(f"{self.seed} {self.turns} {purpose}")

    def next_fight(self) -> Game:
        """The next enemy after a win; the same one after a loss, or at the top of the ladder."""
        return Game.new(self.seed, min(self.level + self.won, len(LADDER) - 1), self.log)

    def play(self, move: Move | None, best: Move | None = None) -> Game:
        """The game after the side to move strikes, or with None shuffles.

        `best` is the hero's best move, for the log. See `objection` for whether a word is allowed.
        """
        if self.over:
            raise InputError("this fight is over")
        turn = Turn(self.turns + 1, self.level, self.hero_to_move)
        mover, victim = (self.hero, self.foe) if self.hero_to_move else (self.foe, self.hero)
        mover, victim = replace(mover, frozen=False), replace(victim, frozen=False)
        if move:
            position = refill(self.position, move.squares, self.random("refill"))
            healed = min(rules.HEALING * move.effects.count(Kind.HEAL), mover.most - mover.health)
            mover, victim = replace(mover, health=mover.health + healed), _struck(victim, move)
            turn = replace(
                turn, word=move.word, damage=move.damage, effects=move.effects, healed=healed
            )
        else:
            position = deal(self.random("shuffle"))
        if mover.poison and victim.health:
            mover = replace(_hurt(mover, rules.POISON_DAMAGE), poison=mover.poison - 1)
            turn = replace(turn, poison_taken=rules.POISON_DAMAGE)
        if best and best.damage > turn.damage:
            turn = replace(turn, missed=best.word, missed_damage=best.damage)
        hero, foe = (mover, victim) if self.hero_to_move else (victim, mover)
        hero_to_move = self.hero_to_move == victim.frozen
        log = (*self.log, turn)[-MAX_LOG:]
        return Game(self.seed, self.level, position, hero, foe, hero_to_move, log)


def objection(move: Move, words: WordList) -> str:
    """Why the hero may not strike with this, in a few words; empty if nothing speaks against it."""
    if len(move.word) < MIN_LENGTH:
        return f"needs {MIN_LENGTH} letters"
    return "" if move.word in words else "not in your word list"


def _struck(victim: Fighter, move: Move) -> Fighter:
    poison = rules.POISON_TURNS if Kind.POISON in move.effects else victim.poison
    return replace(_hurt(victim, move.damage), poison=poison, frozen=Kind.FREEZE in move.effects)


def _hurt(fighter: Fighter, damage: int) -> Fighter:
    return replace(fighter, health=max(0, fighter.health - damage))
