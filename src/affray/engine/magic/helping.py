"""What a friendly power does: healing, cures and blessings."""

from typing import Final

from mypy_extensions import i64

from affray.engine.core.lasting import impose, lift
from affray.engine.effects.afflictions import duration, resists
from affray.engine.effects.wounds import heal
from affray.engine.magic.subjects import is_in_area
from affray.engine.model import condition, saving, tag
from affray.engine.model.fight import Fight
from affray.engine.model.forces import Effect, Figure
from affray.engine.model.power import Power
from affray.engine.warbands.fanatic import kindle_zeal

COURAGE: Final = 4


def _takes_heart(fight: Fight, user: Figure, used: Power, friend: Figure, rule: str) -> bool:
    """One who is running in fear gets a second save."""
    fight.named("fear")
    bonus = fight.modifier(used.level if fight.edition.courage_by_level else COURAGE, rule, used.name)
    return resists(fight, friend, user, saving.SPELL, bonus, tag.MIND | tag.FEAR, rule)


def _cure(fight: Fight, user: Figure, used: Power, friend: Figure, rule: str) -> None:
    lift(fight, friend, used.cures & condition.SPOOKED, "spooking.ends")
    lift(fight, friend, used.cures & ~condition.AFRAID, rule)
    if friend.has(used.cures & condition.AFRAID) and _takes_heart(fight, user, used, friend, rule):
        lift(fight, friend, condition.AFRAID, rule)
        kindle_zeal(fight, friend)


def _hinder_foes(fight: Fight, user: Figure, used: Power, target: Figure, rounds: i64, rule: str) -> None:
    """A prayer's other half."""
    for side in user.side.foes:
        for foe in side.standing:
            if not foe.has(condition.OUT) and is_in_area(user, used, target, foe):
                impose(fight, foe, Effect("enemy " + used.name, rounds, 0, used.foe_bonuses, 0, 0), rule)


def help_with(fight: Fight, user: Figure, used: Power, target: Figure, friends: list[Figure], rule: str) -> None:
    lasts = used.condition != 0 or used.bonuses.any
    rounds = duration(fight, user, used.rounds, rule) if lasts else 0
    for friend in friends:
        _cure(fight, user, used, friend, rule)
        if not used.healing.is_zero():
            fight.about(friend, used.name)
            heal(fight, friend, fight.roll(used.healing, rule, "healing", user), rule)
        if not used.temporary_hp.is_zero():
            fight.about(friend, used.name)
            friend.temporary_hp += fight.roll(used.temporary_hp, rule, "temporary-hp", user)
        if lasts:
            impose(fight, friend, Effect(used.name, rounds, used.condition, used.bonuses, 0, 0), rule)
    if used.foe_bonuses.any:
        _hinder_foes(fight, user, used, target, rounds, rule)
