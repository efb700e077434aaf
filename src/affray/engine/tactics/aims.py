"""The targets at which a spell, item or power is worth trying."""

from typing import Final

from affray.engine.core.space import MELEE_RANGE, gap, is_engaged
from affray.engine.magic.subjects import SPENT, endangers_friends, is_of_its_kind, is_present, reach, sides_aimed_at
from affray.engine.model import condition, power
from affray.engine.model.fight import NO_FIGURES, Fight
from affray.engine.model.forces import Figure
from affray.engine.model.power import Power
from affray.engine.tactics.shooting import is_safe_shot
from affray.engine.tactics.targets import is_fair_game
from affray.engine.tactics.worth import worth_on

MOST_PLACES: Final = 4  # at which a wide area is tried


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


def _is_covered(found: list[Figure], target: Figure, wide: bool) -> bool:
    """A wide area is the same whoever in one place it is aimed at. A narrow one is not."""
    if not wide:
        return len(found) > 0 and found[-1].place == target.place and found[-1].profile is target.profile
    for tried in found:
        if tried.place == target.place:
            return True
    return len(found) >= MOST_PLACES


def _likeliest(fight: Fight, user: Figure, used: Power, targets: list[Figure]) -> list[Figure]:
    best = NO_FIGURES
    most = 0.0
    for target in targets:
        worth = worth_on(fight, user, used, target)
        if worth > most:
            best, most = [target], worth
    return best


def aims(fight: Fight, user: Figure, used: Power) -> list[Figure]:
    """What picks out several foes is aimed at the best of them."""
    if _is_for_its_user(used):
        return [user] if _may_aim_at(fight, user, used, user) else NO_FIGURES
    wide = used.span > MELEE_RANGE or used.turns_undead
    area = wide or used.span > 0
    found: list[Figure] = []
    for side in sides_aimed_at(user, used):
        for target in side.standing if used.target == power.FOE else side.figures:
            if not (area and _is_covered(found, target, wide)) and _may_aim_at(fight, user, used, target):
                found.append(target)
    picks_several = not area and used.target == power.FOE and not used.targets.is_zero()
    return _likeliest(fight, user, used, found) if picks_several else found
