"""What a hostile power does to those whom it catches."""

from typing import Final

from mypy_extensions import i64

from affray.engine.core.defences import resistance
from affray.engine.core.lasting import attach
from affray.engine.core.position import cover_points
from affray.engine.effects.afflictions import afflict, duration, ignores, resists
from affray.engine.effects.wounds import hurt
from affray.engine.magic.subjects import is_of_its_kind
from affray.engine.model import condition, fate, power, saving, tag
from affray.engine.model.fight import Fight
from affray.engine.model.forces import Effect, Figure
from affray.engine.model.power import NO_BONUSES, Power
from affray.engine.warbands.intoxication import drunken_intelligence

LEVEL_OF_RESISTANCE: Final = 11  # a listed magic resistance is against a caster of this level
CLEVER: Final = 13


def magic_resistance(fight: Fight, used: Power, victim: Figure) -> i64:
    listed = victim.profile.magic_resistance
    if listed == 0 or not used.tags & tag.MAGIC:
        return 0
    return max(0, min(listed + fight.edition.resistance_per_level * (LEVEL_OF_RESISTANCE - used.level), 100))


def _shrugs_it_off(fight: Fight, used: Power, victim: Figure, percent: i64, rule: str) -> bool:
    if percent <= 0:
        return False
    fight.named(used.name)
    return fight.chance(percent, rule, "resistance", victim)


def _is_unaffected(fight: Fight, used: Power, victim: Figure) -> bool:
    if not is_of_its_kind(fight, used, victim):
        fight.named(used.name)
        fight.note("monster.immunity", "immune", victim)
        return True
    if ignores(fight, victim, used.name, used.tags):
        return True
    percent = magic_resistance(fight, used, victim)
    if _shrugs_it_off(fight, used, victim, percent, "monster.magic-resistance"):
        return True
    percent = victim.profile.sleep_charm_resistance if used.tags & (tag.SLEEP | tag.CHARM) else 0
    return _shrugs_it_off(fight, used, victim, percent, "race.elf")


def gets_save(used: Power, victim: Figure) -> bool:
    entitled = victim.profile.hd >= used.save_from_hd or drunken_intelligence(victim) >= CLEVER
    return used.save != saving.NONE and entitled


def _saves(fight: Fight, user: Figure, used: Power, victim: Figure, victims: i64, rule: str) -> bool:
    if not gets_save(used, victim):
        return False
    fight.named(used.name)
    bonus = fight.modifier(used.save_bonus, rule, used.name)
    if victims <= len(used.save_bonus_by_targets):
        bonus += fight.modifier(used.save_bonus_by_targets[victims - 1], rule, "few targets")
    if used.harms and victim.has(condition.COVERED) and not fight.edition.cover_improves_ac:
        bonus += fight.modifier(cover_points(victim.side.setup.cover), "missile.cover", "cover")
    return resists(fight, victim, user, used.save, bonus, used.tags, rule)


def _burn(fight: Fight, user: Figure, used: Power, victim: Figure, damage: i64, saved: bool, rule: str) -> None:
    divisor = resistance(fight, victim, used.tags) * (fight.divisor(2, rule, "saved") if saved else 1)
    hurt(fight, victim, max(1, damage // divisor), used.tags, fate.SLAIN)
    if victim.has(condition.DEAD):
        if used.tags & tag.MAGIC and used.source != power.INNATE:
            victim.band.slain_by_magic = True
    elif not saved and not used.lingering.is_zero():
        fight.about(victim, used.name)
        fight.flag("lingering")
        later = fight.ruled(max(1, fight.roll(used.lingering, rule, "damage", user)))
        attach(fight, victim, Effect(used.name, 2 if fight.segment == 0 else 1, 0, NO_BONUSES, later, used.tags))


def _roll_damage(fight: Fight, user: Figure, used: Power, rule: str) -> i64:
    if used.damage_is_hp:
        return user.max_hp
    fight.named(used.name)
    return fight.ruled(max(1, fight.roll(used.damage, rule, "damage", user)))


def strike_with(fight: Fight, user: Figure, used: Power, victims: list[Figure], rule: str) -> None:
    """Its damage and its duration are rolled once for all of them."""
    exposed = [one for one in victims if not one.has(condition.DEAD) and not _is_unaffected(fight, used, one)]
    damage = _roll_damage(fight, user, used, rule) if used.harms and exposed else 0
    rounds: i64 = 0
    for victim in exposed:
        if victim.has(condition.DEAD):
            continue
        saved = _saves(fight, user, used, victim, len(victims), rule)
        if used.harms and (used.save_halves or not saved):
            _burn(fight, user, used, victim, damage, saved, rule)
        if not saved and (used.condition != 0 or used.bonuses.any) and not victim.has(condition.DOWN):
            if rounds == 0:
                rounds = duration(fight, user, used.rounds, rule)
            afflict(fight, victim, Effect(used.name, rounds, used.condition, used.bonuses, 0, used.tags), rule)
