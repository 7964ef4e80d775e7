"""A fight in words."""

from wordbot.engine.duel.enemies import LADDER
from wordbot.engine.duel.game import Fighter, Game, Turn
from wordbot.engine.duel.position import Move
from wordbot.engine.duel.rules import Kind


def effects(word: Move | Turn) -> str:
    return ", ".join(sorted(set(word.effects) - {Kind.CRACKED}))


def condition(fighter: Fighter) -> str:
    poisoned = f"Poisoned for {fighter.poison}" * bool(fighter.poison)
    return " · ".join(filter(None, [poisoned, "Frozen" * fighter.frozen])) if fighter.health else ""


def outcome(game: Game) -> str:
    if game.champion:
        return "You have beaten every enemy. Champion!"
    return f"You beat the {game.enemy.name}!" if game.won else f"The {game.enemy.name} beat you."


def summary(game: Game) -> str:
    """Who the enemy is, at the start of a fight; later, its last two turns."""
    if game == Game.new(game.seed, game.level, game.log):
        return f"Fight {game.level + 1} of {len(LADDER)}: the {game.enemy.name}. {game.enemy.about}"
    return " ".join([_told(turn) for turn in game.log[-2:] if turn.level == game.level])


def _told(turn: Turn) -> str:
    enemy = f"the {LADDER[turn.level].name}"
    who, victim = ("You", enemy) if turn.by_hero else (f"T{enemy[1:]}", "you")
    deeds = [f"hit for {turn.damage} with {turn.word}" if turn.word else "shuffled"]
    deeds += [f"healed {turn.healed}"] * bool(turn.healed)
    deeds += [f"poisoned {victim}"] * (Kind.POISON in turn.effects)
    deeds += [f"froze {victim}"] * (Kind.FREEZE in turn.effects)
    deeds += [f"lost {turn.poison_taken} to poison"] * bool(turn.poison_taken)
    return f"{who} {' and '.join(filter(None, [', '.join(deeds[:-1]), deeds[-1]]))}."
