"""Which spell, item or power to use, and on whom."""

from typing import Final

from mypy_extensions import i64

from affray.engine.core.bonds import has_spare
from affray.engine.core.defences import routine_bites_on
from affray.engine.core.space import assailant, gap, is_engaged, is_pressed, opponent
from affray.engine.magic.subjects import (
    SPENT,
    endangers_friends,
    is_of_its_kind,
    is_present,
    reach,
    sides_aimed_at,
)
from affray.engine.model import act, condition, power
from affray.engine.model.attack import UNLIMITED
from affray.engine.model.fight import Fight
from affray.engine.model.forces import Figure
from affray.engine.model.power import Power
from affray.engine.tactics.rescue import is_urgently_needed, threat
from affray.engine.tactics.shooting import is_safe_shot
from affray.engine.tactics.targets import is_fair_game
from affray.engine.tactics.worth import A_FRIENDS_LIFE, chance_of, first_threat, mean_damage, worth_at

MOST_AIMS: Final = 3  # places at which an area is tried
LEAST_WORTH: Final = 1.5
RISK_OF_SPOILING: Final = 1.25  # how much more a spell must be worth to one who is under attack


def _may_throw_at(fight: Fight, user: Figure, used: Power, foe: Figure) -> bool:
    """Holy water hurts no friend. Oil at arm's length is only for what a weapon cannot finish."""
    if used.affects == power.UNDEAD:
        return True
    return is_safe_shot(fight, user, foe) and (foe.profile.has_defences or not is_engaged(fight, user))


def _is_for_its_user(used: Power) -> bool:
    """For him alone, or for all the friends around him."""
    around = used.target == power.ALLY and used.range == 0 and used.span > 0 and used.targets.is_zero()
    return around or used.target == power.SELF


def _may_aim_at(fight: Fight, user: Figure, used: Power, target: Figure) -> bool:
    if target is not user and _is_for_its_user(used):
        return False
    if not is_present(used, target) or gap(user, target) > reach(used) or not is_of_its_kind(fight, used, target):
        return False
    if used.target != power.FOE:
        return True
    if not is_fair_game(fight, target) or target.has(SPENT):
        return False
    if used.attack_roll and used.range > 0:
        return _may_throw_at(fight, user, used, target)
    if used.range == 0 and used.span == 0:
        return target.target == user.id or not (user.has(condition.WAITING) or target.has(condition.SHELTERED))
    return not endangers_friends(fight, user, used, target)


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


def _are_alike(one: Figure, other: Figure) -> bool:
    return one.place == other.place and one.profile is other.profile


def _best_use(fight: Fight, user: Figure, used: Power, to_beat: float) -> float:
    """Orders it if it is worth more than `to_beat` and than its price, and gives the better worth."""
    bar = max(to_beat, _price(user, used))
    many = used.span > 0 or used.turns_undead or (used.target == power.FOE and not used.targets.is_zero())
    aims: i64 = 0
    last = user
    for side in sides_aimed_at(user, used):
        for target in side.standing if used.target == power.FOE else side.figures:
            if many and aims >= MOST_AIMS:
                return to_beat
            tried = many and aims > 0 and _are_alike(last, target)
            if tried or not _may_aim_at(fight, user, used, target):
                continue
            aims += 1
            last = target
            worth = worth_at(fight, user, used, target)
            if worth > bar:
                if _would_be_wasted(user, used):
                    return to_beat
                to_beat = bar = worth
                fight.order.give(act.USE, target, used.index)
    return to_beat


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
