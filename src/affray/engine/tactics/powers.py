"""Which spell, item or power to use."""

from typing import Final

from affray.engine.core.bonds import has_spare
from affray.engine.core.defences import routine_bites_on
from affray.engine.core.space import assailant, is_pressed, opponent
from affray.engine.magic.subjects import (
    SPENT,
)
from affray.engine.model import act, condition, power
from affray.engine.model.attack import UNLIMITED
from affray.engine.model.fight import Fight
from affray.engine.model.forces import Figure
from affray.engine.model.power import Power
from affray.engine.tactics.aims import aims
from affray.engine.tactics.rescue import is_urgently_needed, threat
from affray.engine.tactics.worth import A_FRIENDS_LIFE, chance_of, first_threat, mean_damage, worth_at

LEAST_WORTH: Final = 1.5
RISK_OF_SPOILING: Final = 1.25  # how much more a spell must be worth to one who is under attack


def _is_as_good_as_won(user: Figure) -> bool:
    """Half a round of its side's blows should finish what is left, and none of that is more than it seems."""
    left = 0.0
    for friends in user.side.friends:
        for friend in friends.standing:
            if friend.is_able() and not friend.has(SPENT | condition.WAITING):
                left -= threat(friend) / 2
    for foes in user.side.foes:
        for foe in foes.standing:
            if foe.has(condition.OUT | SPENT) or not foe.is_combatant():
                continue
            melee = foe.profile.melee
            left += float(foe.hp)
            if left > 0 or foe.profile.has_defences or foe.profile.has_powers or foe.has(condition.HOLDING):
                return False
            if melee is not None and melee.first.has_riders:
                return False
    return True


def _is_precious(used: Power) -> bool:
    return used.supply != UNLIMITED and used.source != power.INNATE and used.action == power.FULL


def _price(user: Figure, used: Power) -> float:
    """What it must achieve to be worth using up."""
    if not _is_precious(used):
        return 0.0
    return LEAST_WORTH if used.attack_roll else max(LEAST_WORTH, mean_damage(user, used) / 3)


def _would_be_wasted(user: Figure, used: Power) -> bool:
    mends = not used.healing.is_zero() or (used.cures & condition.POISONED) != 0
    return _is_precious(used) and not mends and _is_as_good_as_won(user)


def _best_use(fight: Fight, user: Figure, used: Power, to_beat: float) -> float:
    """Orders it if it is worth more than `to_beat` and than its price, and gives the better worth."""
    bar = max(to_beat, _price(user, used))
    best: Figure | None = None
    for target in aims(fight, user, used):
        worth = worth_at(fight, user, used, target)
        if worth > bar:
            best, bar = target, worth
    if best is None or _would_be_wasted(user, used):
        return to_beat
    fight.order.give(act.USE, best, used.index)
    return bar


def is_usable(fight: Fight, user: Figure, used: Power) -> bool:
    if used.source == power.SPELL:
        free_round = fight.segment > 0 and not fight.edition.surprise_in_segments
        return not free_round and not user.has(condition.SILENCED | condition.GRIPPED | condition.UNRULY)
    return used.source == power.INNATE or not user.has(condition.GRIPPED | condition.BERSERK)


def _worth_of_a_blow(fight: Fight, user: Figure) -> float:
    melee = user.profile.melee
    foe = opponent(fight, user)
    if foe is None:
        foe = assailant(fight, user)
    if foe is None and not user.has(condition.WAITING):
        foe = first_threat(user, 0)
    if melee is None or foe is None or not routine_bites_on(user, melee, foe):
        return 0.0
    return melee.mean_damage * chance_of(user.profile.thac0 - foe.profile.ac - melee.first.hit_bonus)


def _best_of(fight: Fight, user: Figure, spells: bool, to_beat: float) -> float:
    for used in user.profile.powers:
        ready = used.action == power.FULL and (used.source == power.SPELL) == spells and has_spare(user, used.supply)
        if ready and is_usable(fight, user, used) and (used.chance >= 100 or fight.pick(100) < used.chance):
            to_beat = _best_use(fight, user, used, to_beat)
    return to_beat


def _has_any_left(user: Figure, spells: bool) -> bool:
    for used in user.profile.powers:
        if (used.source == power.SPELL) == spells and has_spare(user, used.supply):
            return True
    return False


def choose_power(fight: Fight, user: Figure, spells: bool) -> bool:
    """Among its spells, or among its other powers. It must beat all else that the round could be spent on."""
    if not _has_any_left(user, spells):
        return False
    floor = max(LEAST_WORTH, _worth_of_a_blow(fight, user))
    if len(user.side.needy) > 0 and is_urgently_needed(fight, user):
        floor = max(floor, A_FRIENDS_LIFE)
    if spells:
        floor = _best_of(fight, user, False, floor) * (RISK_OF_SPOILING if is_pressed(fight, user) else 1.0)
    return _best_of(fight, user, spells, floor) > floor


def aim(fight: Fight, user: Figure, used: Power) -> bool:
    """For a spell already declared, or a power that costs no time."""
    return _best_use(fight, user, used, 0.0) > 0
