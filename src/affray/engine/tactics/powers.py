"""Which spell, item or power is worth using, and on whom. Worth is reckoned in hit points."""

from typing import Final

from mypy_extensions import i64

from affray.engine.core.bonds import has_spare
from affray.engine.core.space import gap, is_pressed
from affray.engine.editions import turning
from affray.engine.effects.afflictions import is_proof_against
from affray.engine.magic.casting import subjects_of_turning
from affray.engine.magic.harming import gets_save, magic_resistance
from affray.engine.magic.sleep import overcome
from affray.engine.magic.subjects import (
    already_bears,
    is_among_friends,
    is_cone,
    is_of_its_kind,
    is_present,
    reach,
    sides_aimed_at,
    subjects,
)
from affray.engine.magic.turning import turning_entry
from affray.engine.model import act, condition, power, tag, trait
from affray.engine.model.attack import UNLIMITED
from affray.engine.model.fight import Fight
from affray.engine.model.forces import Figure
from affray.engine.model.power import Power
from affray.engine.tactics.rescue import threat
from affray.engine.tactics.shooting import is_safe_shot
from affray.engine.tactics.targets import is_fair_game

TAKES_OUT: Final = condition.GONE | condition.DEAD | condition.PETRIFIED | condition.DISABLED | condition.PANICKED
SPENT: Final = condition.HELPLESS | condition.LEAVING | condition.PANICKED
LASTING: Final = 4.0  # the rounds over which a condition or a modifier is expected to matter
MOST_AIMS: Final = 3  # places at which an area is tried
LEAST_WORTH: Final = 1.5


def _chance(needed: i64) -> float:
    return float(max(0, min(21 - needed, 20))) / 20


def _lasting(used: Power) -> float:
    """The share of the fight that it covers."""
    return 1.0 if used.rounds.is_zero() else min(used.rounds.mean(), LASTING) / LASTING


def _mean_damage(user: Figure, used: Power) -> float:
    return float(user.max_hp) if used.damage_is_hp else used.damage.mean() + used.lingering.mean()


def _worth_of_removing(foe: Figure) -> float:
    return float(max(1, foe.hp)) + threat(foe) + (8.0 if foe.profile.casts else 0.0)


def _worth_against(fight: Fight, user: Figure, used: Power, foe: Figure) -> float:
    if foe.has(SPENT) or not foe.is_combatant() or is_proof_against(foe, used.tags) or already_bears(used, foe):
        return 0.0
    fails = 1 - _chance(foe.profile.saves[used.save] - used.save_bonus) if gets_save(used, foe) else 1.0
    damage = _mean_damage(user, used) * (fails + (1 - fails) / 2 if used.save_halves else fails)
    worth = _worth_of_removing(foe) if damage >= float(foe.hp) and used.harms else damage
    if used.condition & TAKES_OUT:
        worth += 0.0 if foe.has(condition.DISABLED) else fails * _lasting(used) * _worth_of_removing(foe)
    elif used.condition & condition.SILENCED:
        worth += fails * 10 if foe.profile.casts else 0.0
    elif used.condition != 0:
        worth += fails * _lasting(used) * 2 * threat(foe)
    worth += fails * _lasting(used) * float(-used.bonuses.worth)
    if used.attack_roll:
        worth *= _chance(user.profile.thac0 - foe.profile.ac)
    return worth * float(100 - magic_resistance(fight, used, foe)) / 100


def _worth_of_healing(used: Power, friend: Figure) -> float:
    if used.healing.is_zero() or friend.is_a(trait.UNLIVING | trait.BYSTANDER):
        return 0.0
    if friend.has(condition.DOWN):
        return 3 - float(friend.hp) / 2 if friend.has(condition.DYING) and not friend.has(condition.GRIPPED) else 0.0
    missing = float(friend.max_hp - friend.hp)
    share = missing / float(max(1, friend.max_hp))
    worth = 2 * share * min(used.healing.mean(), missing) if share >= 0.5 else 0.0
    return worth + (6.0 if friend.has(condition.BLEEDING) else 0.0)


def _worth_for(used: Power, friend: Figure) -> float:
    worth = _worth_of_healing(used, friend)
    if friend.has(used.cures & ~condition.SPOOKED):
        worth += _worth_of_removing(friend)
    if not friend.is_able() or not friend.is_combatant() or friend.has(condition.LEAVING):
        return worth
    if friend.has(used.cures & condition.SPOOKED):
        worth += 1.0
    if already_bears(used, friend):
        return worth
    exposed = 0.5 if friend.has(condition.WAITING) else 1.0
    worth += exposed * (
        _lasting(used) * float(used.bonuses.worth - used.foe_bonuses.worth) + used.temporary_hp.mean() / 2
    )
    if used.condition & condition.HASTED:
        worth += exposed * LASTING * threat(friend)
    return worth + (3.0 if used.condition & condition.INVISIBLE and 2 * friend.hp < friend.max_hp else 0.0)


def _worth_of_turning(fight: Fight, priest: Figure, used: Power) -> float:
    worth = 0.0
    for undead in subjects_of_turning(priest, used)[: int(fight.edition.undead_turned.mean())]:
        entry = turning_entry(fight, used.level, undead)
        if entry != turning.IMPOSSIBLE:
            worth += _chance(entry) * _worth_of_removing(undead)
    return worth


def _worth_at(fight: Fight, user: Figure, used: Power, target: Figure) -> float:
    if used.turns_undead:
        return _worth_of_turning(fight, user, used)
    hostile = used.target == power.FOE
    if used.span == 0 and used.targets.is_zero() and not used.tags & tag.SLEEP:
        return _worth_against(fight, user, used, target) if hostile else _worth_for(used, target)
    caught = subjects(fight, user, used, target, int(used.targets.mean()))
    if used.tags & tag.SLEEP and used.source != power.INNATE:
        caught = overcome(fight, user, caught, False)
    worth = 0.0
    for subject in caught:
        worth += _worth_against(fight, user, used, subject) if hostile else _worth_for(used, subject)
    return worth


def _may_aim_at(fight: Fight, user: Figure, used: Power, target: Figure) -> bool:
    if not is_present(used, target) or gap(user, target) > reach(used) or not is_of_its_kind(fight, used, target):
        return False
    if used.target != power.FOE:
        return used.target == power.ALLY or target is user
    if not is_fair_game(fight, target) or target.has(SPENT):
        return False
    if used.attack_roll and used.range > 0:
        return used.affects == power.UNDEAD or is_safe_shot(fight, user, target)
    if used.range == 0 and used.span == 0:
        return not user.has(condition.WAITING) and not target.has(condition.SHELTERED)
    return not (used.harms and used.span > 0 and not is_cone(used) and is_among_friends(fight, user, target))


def _best_use(fight: Fight, user: Figure, used: Power, to_beat: float) -> float:
    """Orders it if it is worth more than `to_beat`, and gives the better worth."""
    many = used.span > 0 or used.turns_undead or not used.targets.is_zero()
    if used.supply != UNLIMITED and used.source != power.INNATE and not used.attack_roll:
        to_beat_here = max(to_beat, _mean_damage(user, used) / 2)
    else:
        to_beat_here = to_beat
    aims: i64 = 0
    last: Figure | None = None
    for side in sides_aimed_at(user, used):
        for target in side.standing if used.target == power.FOE else side.figures:
            if (
                many
                and last is not None
                and (aims >= MOST_AIMS or (last.place == target.place and last.profile is target.profile))
            ):
                continue
            if not _may_aim_at(fight, user, used, target):
                continue
            aims += 1
            last = target
            worth = _worth_at(fight, user, used, target)
            if worth > to_beat_here:
                to_beat = to_beat_here = worth
                fight.order.give(act.USE, target, used.index)
    return to_beat


def is_usable(fight: Fight, user: Figure, used: Power) -> bool:
    if used.source == power.SPELL:
        free_round = fight.segment > 0 and not fight.edition.surprise_in_segments
        return not free_round and not user.has(condition.SILENCED | condition.GRIPPED | condition.UNRULY)
    return used.source == power.INNATE or not user.has(condition.GRIPPED | condition.BERSERK)


def choose_power(fight: Fight, user: Figure, spells: bool) -> bool:
    """Among its spells, or among its other powers. One under attack needs more reason to start a spell."""
    floor = max(LEAST_WORTH, 0.0 if user.has(condition.WAITING) else threat(user))
    if spells and is_pressed(fight, user):
        floor *= 1.5
    best = floor
    for used in user.profile.powers:
        ready = used.action == power.FULL and (used.source == power.SPELL) == spells and has_spare(user, used.supply)
        if ready and is_usable(fight, user, used) and (used.chance >= 100 or fight.pick(100) < used.chance):
            best = _best_use(fight, user, used, best)
    return best > floor


def aim(fight: Fight, user: Figure, used: Power) -> bool:
    """For a spell already declared, or a power that costs no time."""
    return _best_use(fight, user, used, 0.0) > 0
