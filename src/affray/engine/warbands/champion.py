"""A chief's champion. His figures are settled before the fight."""

from affray.engine.model import condition, trait
from affray.engine.model.fight import Fight
from affray.engine.model.forces import Figure


def leaves_it_to_champion(fight: Fight, chief: Figure) -> bool:
    if not fight.options.chief_holds_back or not chief.is_a(trait.CHIEF):
        return False
    for figure in chief.side.figures:
        if figure.is_a(trait.CHAMPION) and not figure.has(condition.OUT | condition.LEAVING):
            return True
    return False
