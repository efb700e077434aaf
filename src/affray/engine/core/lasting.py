"""Conditions and modifiers that last for a number of rounds."""

from mypy_extensions import i64

from affray.engine.core.bonds import release, spoil_spell, unseat, upset
from affray.engine.core.space import unsettle
from affray.engine.model import condition
from affray.engine.model.fight import Fight
from affray.engine.model.forces import WHOLE_FIGHT, Effect, Figure
from affray.engine.model.power import NO_BONUSES
from affray.engine.model.record import names_in


def has_effect(figure: Figure, name: str) -> bool:
    for effect in figure.effects:
        if effect.name == name:
            return True
    return False


def attach(fight: Fight, figure: Figure, effect: Effect) -> None:
    """Two of one name do not add up, but two doses of harm do."""
    for earlier in figure.effects:
        if earlier.name == effect.name and effect.harm == 0 and earlier.harm == 0:
            effect.rounds = max(effect.rounds, earlier.rounds)
            figure.effects.remove(earlier)
            break
    figure.effects = [*figure.effects, effect]
    fight.mark(figure, effect.conditions | condition.AFFECTED)
    unsettle(figure)


def impose(fight: Fight, figure: Figure, effect: Effect, rule: str) -> None:
    """It lasts for that many of the figure's own turns, so a round in which it has already acted does not count."""
    if fight.log is not None:
        fight.named(effect.name)
        fight.log.detail("conditions", names_in(effect.conditions, condition.NAMES))
        if effect.bonuses.any:
            fight.log.detail("bonuses", effect.bonuses.fields())
        if effect.rounds < WHOLE_FIGHT:
            fight.counting("amount", effect.rounds)
        fight.note(rule, "affected", figure)
    if fight.segment == 0 and (figure.acted_round == fight.moment or figure.simultaneous):
        effect.rounds += 1
    attach(fight, figure, effect)
    if effect.conditions & condition.DISABLED:
        upset(fight, figure)
    elif effect.conditions & (condition.SILENCED | condition.PANICKED):
        spoil_spell(fight, figure)
    if figure.has(condition.PANICKED) and figure.has(condition.HOLDING):
        release(fight, figure)


def stun(fight: Fight, figure: Figure, rounds: i64, rule: str) -> None:
    impose(fight, figure, Effect("stunned", rounds, condition.STUNNED, NO_BONUSES, 0, 0), rule)


def knock_down(fight: Fight, figure: Figure, rule: str) -> None:
    if figure.has(condition.PRONE):
        return
    fight.mark(figure, condition.PRONE)
    fight.note(rule, "knocked-down", figure)
    spoil_spell(fight, figure)
    if figure.has(condition.MOUNTED):
        unseat(fight, figure)


def end_effect(figure: Figure, effect: Effect) -> None:
    figure.effects.remove(effect)
    ended = effect.conditions
    for other in figure.effects:
        ended &= ~other.conditions
    figure.clear(ended if figure.effects else ended | condition.AFFECTED)
    unsettle(figure)


def lift(fight: Fight, figure: Figure, conditions: i64, rule: str) -> None:
    """End these conditions early, with whatever brought them."""
    lifted = figure.conditions & conditions
    if lifted == 0:
        return
    for effect in list(figure.effects):
        if effect.conditions & conditions:
            end_effect(figure, effect)
    figure.clear(conditions)
    unsettle(figure)
    if fight.log is not None:
        fight.log.detail("conditions", names_in(lifted, condition.NAMES))
        fight.note(rule, "lifted", figure)


def rounds_left(figure: Figure, conditions: i64) -> i64:
    rounds: i64 = 0
    for effect in figure.effects:
        if effect.conditions & conditions:
            rounds = max(rounds, effect.rounds)
    if rounds > 0:
        return rounds
    return WHOLE_FIGHT
