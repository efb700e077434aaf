"""Weapons and armour by the names that stat blocks use."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Weapon:
    name: str
    spelling: str
    damage: str
    damage_large: str
    kind: str = "weapon"
    yards: tuple[int, ...] = ()


WEAPONS = (
    Weapon("two-handed sword", "(?:two.?handed|2.?h(?:anded)?|great) ?sword", "1d10", "3d6"),
    Weapon("bastard sword", "bastard ?sword", "2d4", "2d8"),
    Weapon("broad sword", "broad ?sword", "2d4", "1d6+1"),
    Weapon("short sword", "short ?sword", "1d6", "1d8"),
    Weapon("long sword", "(?:long ?)?sword", "1d8", "1d12"),
    Weapon("scimitar", "scimitar", "1d8", "1d8"),
    Weapon("battle axe", "battle.?axe?", "1d8", "1d8"),
    Weapon("hand axe", "(?:hand.?)?axe|hatchet", "1d6", "1d4"),
    Weapon("club", "club|cudgel", "1d6", "1d3"),
    Weapon("dagger", "dagger|knife", "1d4", "1d3"),
    Weapon("flail", "flail", "1d6+1", "2d4"),
    Weapon("halberd", "halberd", "1d10", "2d6"),
    Weapon("hammer", "(?:war.?)?hammer", "1d4+1", "1d4"),
    Weapon("mace", "mace", "1d6+1", "1d6"),
    Weapon("morning star", "morning.?star", "2d4", "1d6+1"),
    Weapon("spear", "spear", "1d6", "1d8"),
    Weapon("staff", "(?:quarter.?)?staff", "1d6", "1d6"),
    Weapon("dart", "dart", "1d3", "1d2", "thrown", (10, 20, 40)),
    Weapon("javelin", "javelin", "1d6", "1d6", "thrown", (20, 40, 60)),
    Weapon("heavy crossbow", "heavy cross.?bow", "1d4+1", "1d6+1", "launched", (80, 160, 240)),
    Weapon("light crossbow", "(?:light )?cross.?bow", "1d4", "1d4", "launched", (60, 120, 180)),
    Weapon("long bow", "long ?bow", "1d6", "1d6", "launched", (70, 140, 210)),
    Weapon("short bow", "(?:short ?)?bow", "1d6", "1d6", "launched", (50, 100, 150)),
    Weapon("sling", "sling", "1d4+1", "1d6+1", "launched", (50, 100, 200)),
)
ANY_WEAPON = re.compile(rf"\b(?:{'|'.join(f'({weapon.spelling})' for weapon in WEAPONS)})s?(?![a-z])", re.IGNORECASE)
ARMOR = re.compile(
    r"(?:field plate|full plate|bronze plate|plate|banded|splint|chain|scale|ring(?= ?mail)|studded(?: leather)?"
    r"|leather|padded|hide(?= armou?r)|brigandine)(?: ?mail)?(?: armou?r)?",
    re.IGNORECASE,
)


def find_weapon(text: str) -> Weapon | None:
    match = ANY_WEAPON.search(text)
    return WEAPONS[match.lastindex - 1] if match and match.lastindex else None
