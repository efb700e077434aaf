"""What a spell, item or power would achieve, reckoned in hit points."""

from typing import Final

from mypy_extensions import i64

from affray.engine.core.missiles import percent_on_target
from affray.engine.core.space import MELEE_RANGE, gap, is_pressed
from affray.engine.effects.afflictions import is_proof_against
from affray.engine.effects.movement import speed
from affray.engine.magic.harming import gets_save, magic_resistance
from affray.engine.magic.sleep import overcome, puts_to_sleep
from affray.engine.magic.subjects import SPENT, already_bears, subjects
from affray.engine.magic.turning import turning_entry, undead_before
from affray.engine.model import condition, power, tag, trait
from affray.engine.model.fight import Fight
from affray.engine.model.forces import Figure
from affray.engine.model.power import Power
from affray.engine.tactics.rescue import threat

TAKES_OUT: Final[i64] = condition.GONE | condition.DEAD | condition.PETRIFIED | condition.DISABLED | condition.PANICKED
LASTING: Final = 4.0  # the rounds over which a condition or a modifier is expected to matter
A_FRIENDS_LIFE: Final = 10.0
A_CASTERS_SPELLS: Final = 8.0


def chance_of(needed: i64) -> float:
    return float(max(0, min(21 - needed, 20))) / 20


def mean_damage(user: Figure, used: Power) -> float:
    return float(user.max_hp) if used.damage_is_hp else used.damage.mean() + used.lingering.mean()


def first_threat(figure: Figure, traits: i64) -> Figure | None:
    """A foe who is still dangerous, with one of these traits unless they are 0."""
    for side in figure.side.foes:
        for foe in side.standing:
            if not foe.has(condition.OUT | SPENT) and foe.is_combatant() and (traits == 0 or foe.is_a(traits)):
                return foe
    return None


def _lasting(used: Power) -> float:
    """The share of the fight that it covers."""
    return 1.0 if used.rounds.is_zero() else min(used.rounds.mean(), LASTING) / LASTING


def _of_removing(figure: Figure) -> float:
    return float(max(1, figure.hp)) + threat(figure) + (A_CASTERS_SPELLS if figure.profile.casts else 0.0)


def _of_harming(user: Figure, used: Power, foe: Figure, fails: float) -> float:
    damage = mean_damage(user, used) * (fails + (1 - fails) / 2 if used.save_halves else fails)
    if foe.profile.half_damage_from & used.tags:
        damage /= 2
    elif foe.profile.regeneration > 0 and used.tags & (tag.FIRE | tag.ACID):
        damage *= 2
    return _of_removing(foe) if damage >= float(foe.hp) else damage


def _of_hindering(used: Power, foe: Figure) -> float:
    worth = _lasting(used) * float(-used.bonuses.worth)
    if used.condition & TAKES_OUT:
        return worth + (0.0 if foe.has(condition.DISABLED) else _lasting(used) * _of_removing(foe))
    if used.condition & condition.SILENCED:
        return worth + (A_CASTERS_SPELLS if foe.profile.casts else 0.0)
    return worth + (_lasting(used) * 2 * threat(foe) if used.condition != 0 else 0.0)


def _chance_to_deliver(fight: Fight, user: Figure, used: Power, foe: Figure) -> float:
    needed = user.profile.thac0 - foe.profile.ac
    if used.range == 0:
        return chance_of(needed)
    feet = gap(user, foe)
    needed += 0 if feet <= used.delivery.short_range else 2 if feet <= used.delivery.medium_range else 5
    return chance_of(needed) * float(percent_on_target(fight, user, foe)) / 100


def _comes_too_late(fight: Fight, user: Figure, used: Power, subject: Figure) -> bool:
    """A blessing takes the whole round, and by then those in the line may be in melee."""
    if used.affects != power.UNENGAGED or used.casting_time < power.WHOLE_ROUND or user.has(condition.CASTING):
        return False
    foe = None if subject is user or subject.has(condition.WAITING) else first_threat(subject, 0)
    return foe is not None and gap(subject, foe) <= max(speed(fight, subject), speed(fight, foe)) + MELEE_RANGE


def _against(fight: Fight, user: Figure, used: Power, foe: Figure) -> float:
    if foe.has(SPENT) or not foe.is_combatant() or is_proof_against(foe, used.tags) or already_bears(used, foe):
        return 0.0
    if _comes_too_late(fight, user, used, foe):
        return 0.0
    fails = 1 - chance_of(foe.profile.saves[used.save] - used.save_bonus) if gets_save(used, foe) else 1.0
    worth = fails * _of_hindering(used, foe) + (_of_harming(user, used, foe, fails) if used.harms else 0.0)
    if foe.has(condition.HOLDING) and (used.harms or used.condition & TAKES_OUT):
        worth += A_FRIENDS_LIFE
    if used.attack_roll:
        worth *= _chance_to_deliver(fight, user, used, foe)
    return worth * float(100 - magic_resistance(fight, used, foe)) / 100


def _of_healing(user: Figure, used: Power, friend: Figure) -> float:
    """Nothing for the fallen: a cure does not put them on their feet, and a bandage saves them as well."""
    if used.healing.is_zero() or friend.has(condition.OUT) or friend.is_a(trait.UNLIVING | trait.BYSTANDER):
        return 0.0
    missing = float(friend.max_hp - friend.hp)
    share = missing / float(max(1, friend.max_hp))
    worth = 2 * share * min(used.healing.mean(), missing) if share >= 0.5 else 0.0
    worth += 6.0 if friend.has(condition.BLEEDING) else 0.0
    can_wait = friend.has(condition.HELPLESS) or (friend is not user and friend.is_a(trait.ANIMAL | trait.FOLLOWER))
    return worth / 3 if can_wait else worth


def _of_curing(used: Power, friend: Figure) -> float:
    cured = friend.conditions & used.cures
    if cured & condition.POISONED:
        return A_FRIENDS_LIFE + _of_removing(friend)
    if cured == 0 or friend.has(condition.OUT):
        return 0.0
    return 1.0 if cured == condition.SPOOKED else _of_removing(friend)


def _of_strengthening(fight: Fight, user: Figure, used: Power, friend: Figure) -> float:
    if not friend.is_able() or not friend.is_combatant() or friend.has(SPENT) or already_bears(used, friend):
        return 0.0
    if first_threat(friend, trait.EVIL if used.bonuses.against_evil else 0) is None:
        return 0.0
    if _comes_too_late(fight, user, used, friend):
        return 0.0
    worth = _lasting(used) * float(used.bonuses.worth - used.foe_bonuses.worth) + used.temporary_hp.mean() / 2
    if used.condition & condition.HASTED:
        worth += LASTING * threat(friend)
    if used.condition & condition.INVISIBLE and 2 * friend.hp < friend.max_hp and is_pressed(fight, friend):
        worth += A_FRIENDS_LIFE / 2
    return worth / 2 if friend.has(condition.WAITING) else worth


def worth_on(fight: Fight, user: Figure, used: Power, subject: Figure) -> float:
    if used.target == power.FOE:
        return _against(fight, user, used, subject)
    worth = _of_healing(user, used, subject) + _of_curing(used, subject)
    strengthens = used.bonuses.any or used.condition != 0 or not used.temporary_hp.is_zero()
    return worth + _of_strengthening(fight, user, used, subject) if strengthens else worth


def _of_turning(fight: Fight, priest: Figure, used: Power) -> float:
    worth = 0.0
    for undead in undead_before(fight, priest, used)[: int(fight.edition.undead_turned.mean())]:
        worth += chance_of(turning_entry(fight, used.level, undead)) * _of_removing(undead)
    return worth


def worth_at(fight: Fight, user: Figure, used: Power, target: Figure) -> float:
    if used.turns_undead:
        return _of_turning(fight, user, used)
    if used.span == 0 and used.targets.is_zero() and not puts_to_sleep(used):
        return worth_on(fight, user, used, target)
    caught = subjects(fight, user, used, target, int(used.targets.mean()))
    if puts_to_sleep(used):
        caught = overcome(fight, user, used, caught, False)
    worth = 0.0
    for subject in caught:
        worth += worth_on(fight, user, used, subject)
    return worth
