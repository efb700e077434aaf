"""Using a spell, an item or an innate power."""

from typing import Final

from mypy_extensions import i64

from affray.engine.core.bonds import spend
from affray.engine.core.lasting import lift
from affray.engine.core.missiles import in_line_of_shot
from affray.engine.core.space import gap
from affray.engine.effects.to_hit import number_to_hit
from affray.engine.magic.harming import strike_with
from affray.engine.magic.helping import help_with
from affray.engine.magic.sleep import overcome, puts_to_sleep
from affray.engine.magic.subjects import is_of_its_kind, reach, subjects
from affray.engine.magic.turning import turn_undead
from affray.engine.model import condition, manner, power
from affray.engine.model.fight import Fight
from affray.engine.model.forces import Figure
from affray.engine.model.power import Power

RULES: Final = ["magic.spell", "magic.item", "monster.power"]
MOST_AURAS: Final = 60


def _is_delivered(fight: Fight, user: Figure, used: Power, target: Figure) -> bool:
    thrown = used.range > 0
    if not thrown and target.has(condition.HELPLESS):
        return True
    aim = fight.edition.reaction(user.profile.dexterity) if thrown else 0
    bonus = fight.modifier(aim, "attack.dexterity", "Dexterity")
    number = number_to_hit(fight, user, target, used.delivery, manner.SHOOTING if thrown else manner.PLAIN)
    needed = fight.edition.die_needed(number - bonus)
    return fight.roll_d20(needed, "attack.roll", "attack", user) >= needed


def _count(fight: Fight, user: Figure, used: Power, rule: str) -> i64:
    if used.targets.count == 0:
        return used.targets.plus
    return max(1, fight.roll(used.targets, rule, "heads-affected", user))


def _use_on_foes(fight: Fight, user: Figure, used: Power, target: Figure, rule: str) -> None:
    user.side.shot_round = fight.round
    lift(fight, user, condition.INVISIBLE, "attack.invisible")
    if used.attack_roll:
        if used.range > 0:
            target = in_line_of_shot(fight, user, target)
        if not _is_delivered(fight, user, used, target):
            return
    if used.turns_undead:
        turn_undead(fight, user, used)
        return
    caught = subjects(fight, user, used, target, _count(fight, user, used, rule))
    if puts_to_sleep(used):
        caught = overcome(fight, user, used, caught, True)
    strike_with(fight, user, used, caught, rule)


def use_power(fight: Fight, user: Figure, used: Power, target: Figure) -> None:
    rule = "magic.turning" if used.turns_undead else RULES[used.source]
    spend(user, used.supply)
    fight.about(target, used.name)
    fight.note(rule, "casts" if used.source == power.SPELL else "uses", user)
    if used.target == power.FOE:
        _use_on_foes(fight, user, used, target, rule)
    else:
        friends = subjects(fight, user, used, target, _count(fight, user, used, rule))
        help_with(fight, user, used, target, friends, rule)


def spread_auras(fight: Fight, owner: Figure) -> None:
    """Before and after its own turn, and whenever a foe comes at it."""
    if fight.auras and not owner.has(condition.OUT | condition.LEAVING):
        for known in owner.profile.powers:
            if known.action == power.AURA:
                _spread(fight, owner, known)


def _spread(fight: Fight, owner: Figure, aura: Power) -> None:
    """Each foe who comes near meets it once, however many give it off."""
    bit = i64(1) << min(i64(fight.auras.index(aura.name)), MOST_AURAS)
    met: list[Figure] = []
    for side in owner.side.foes:
        for foe in side.standing:
            near = not foe.has(condition.OUT) and gap(owner, foe) <= reach(aura)
            if near and not foe.auras_met & bit and is_of_its_kind(fight, aura, foe):
                foe.auras_met |= bit
                met.append(foe)
    if met:
        fight.named(aura.name)
        fight.note("monster.aura", "aura", owner)
        strike_with(fight, owner, aura, met, "monster.aura")
