"""Whom a spell, item or breath can reach, and whom it catches."""

from typing import Final

from mypy_extensions import i64

from affray.engine.core.lasting import has_effect
from affray.engine.core.space import MELEE_RANGE, REAR_GAP, feet_between, gap, is_engaged, is_in_melee, knot
from affray.engine.effects.afflictions import is_proof_against
from affray.engine.model import condition, power, trait
from affray.engine.model.fight import Fight
from affray.engine.model.forces import Figure, Side
from affray.engine.model.power import Power

SQUARE_FEET_EACH: Final = 25
WITHIN_THE_RANKS: Final[i64] = REAR_GAP + MELEE_RANGE  # a friend this near can be touched
BEYOND_HELP: Final[i64] = condition.DEAD | condition.FLED | condition.ABSENT
SPENT: Final[i64] = condition.HELPLESS | condition.LEAVING | condition.PANICKED  # a foe who is no danger for now


def is_cone(used: Power) -> bool:
    """Its area starts at the user and points at the foe, so it spares his friends."""
    return used.target == power.FOE and used.range == 0 and used.span > 0


def reach(used: Power) -> i64:
    if used.target != power.FOE:
        return max(used.range, WITHIN_THE_RANKS)
    if used.action == power.AURA:
        return max(used.range, used.span // 2, MELEE_RANGE)
    return max(used.span if is_cone(used) else used.range, MELEE_RANGE)


def is_of_its_kind(fight: Fight, used: Power, subject: Figure) -> bool:
    if subject.profile.hd > used.max_hd:
        return False
    if used.turns_undead or used.affects == power.UNDEAD:
        return subject.is_a(trait.UNDEAD)
    if used.affects == power.PERSONS:
        return subject.is_a(trait.PERSON)
    if used.affects == power.LIVING:
        return not subject.is_a(trait.UNLIVING)
    if used.affects == power.ANIMALS:
        return subject.is_a(trait.ANIMAL)
    return used.affects != power.UNENGAGED or not is_in_melee(fight, subject)


def is_present(used: Power, subject: Figure) -> bool:
    return not subject.has(condition.OUT if used.target == power.FOE else BEYOND_HELP)


def already_bears(used: Power, subject: Figure) -> bool:
    return subject.has(used.condition) or (subject.has(condition.AFFECTED) and has_effect(subject, used.name))


def sides_aimed_at(user: Figure, used: Power) -> list[Side]:
    return user.side.foes if used.target == power.FOE else user.side.friends


def is_among_friends(fight: Fight, user: Figure, foe: Figure) -> bool:
    at_the_front = feet_between(foe.place, user.side.front) <= MELEE_RANGE and not foe.has(condition.SHELTERED)
    return at_the_front or is_engaged(fight, foe)


def endangers_friends(fight: Fight, user: Figure, used: Power, target: Figure) -> bool:
    """A blast no wider than a melee's reach can be set down behind the foe."""
    blast = used.harms and used.span > MELEE_RANGE and not is_cone(used)
    return blast and used.target == power.FOE and is_among_friends(fight, user, target)


def is_in_area(user: Figure, used: Power, target: Figure, figure: Figure) -> bool:
    if is_cone(used):
        ahead = (figure.place - user.place) * (target.place - user.place) >= 0
        return ahead and gap(user, figure) <= reach(used)
    return 2 * gap(user if used.range == 0 else target, figure) <= used.span


def _in_area(fight: Fight, user: Figure, used: Power, target: Figure) -> list[Figure]:
    """An area is placed to spare friends. One that does no damage can still catch every second foe in a melee."""
    careful = used.target == power.FOE and not is_cone(used)
    reckless = endangers_friends(fight, user, used, target)
    room = max(1, used.area // SQUARE_FEET_EACH)
    caught = [target] if is_of_its_kind(fight, used, target) and not target.has(condition.OUT) else []
    skip = True
    for side in sides_aimed_at(user, used):
        for figure in side.standing:
            if len(caught) >= room:
                break
            if figure is target or figure.has(condition.OUT) or not is_in_area(user, used, target, figure):
                continue
            if careful and not reckless and is_among_friends(fight, user, figure):
                skip = not skip
                if used.harms or not skip:
                    continue
            if is_of_its_kind(fight, used, figure):
                caught.append(figure)
    if reckless:
        for foe in list(caught):
            caught.extend([friend for friend in knot(fight, foe) if friend not in caught])
    return caught


def _is_worth_picking(used: Power, figure: Figure) -> bool:
    if figure.has(condition.OUT) or not figure.is_combatant():
        return False
    if used.target != power.FOE and not used.bonuses.any and used.condition == 0:
        return figure.has(used.cures) or (figure.hp < figure.max_hp and not used.healing.is_zero())
    return figure.is_able() and not already_bears(used, figure) and not is_proof_against(figure, used.tags)


def _rank_among(chosen: list[Figure], figure: Figure, count: i64) -> None:
    """Behind the target, in order of hit points, with the weakest making room."""
    slot: i64 = len(chosen)
    while slot > 1 and chosen[slot - 1].hp < figure.hp:
        slot -= 1
    if slot < count:
        chosen.insert(slot, figure)
        if len(chosen) > count:
            chosen.pop()


def _chosen(fight: Fight, user: Figure, used: Power, target: Figure, count: i64) -> list[Figure]:
    """The target, and then the strongest foes or the first friends."""
    chosen = [target]
    for side in sides_aimed_at(user, used):
        for figure in side.standing:
            if len(chosen) >= count and (used.target != power.FOE or count <= 1):
                return chosen
            near = gap(user, figure) <= reach(used) and (used.span == 0 or is_in_area(user, used, target, figure))
            if figure is target or not near or not _is_worth_picking(used, figure):
                continue
            if not is_of_its_kind(fight, used, figure):
                continue
            if used.target == power.FOE:
                _rank_among(chosen, figure, count)
            else:
                chosen.append(figure)
    return chosen


def subjects(fight: Fight, user: Figure, used: Power, target: Figure, count: i64) -> list[Figure]:
    """`count` is how many it may pick out; 0 if it does not pick."""
    if used.target == power.SELF:
        return [user]
    if used.span > 0 and count == 0:
        return _in_area(fight, user, used, target)
    return _chosen(fight, user, used, target, count)
