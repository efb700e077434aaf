"""Weapons and armour, by any of their names."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Protocol, TypeVar

from affray.bestiary.names import spellings

SLASH, PIERCE, CRUSH = "slashing", "piercing", "bludgeoning"


@dataclass(frozen=True)
class Weapon:
    name: str
    damage: str
    damage_large: str
    damage_type: str
    speed: int
    knockdown_die: int
    length: int
    """Feet; 0 if it is no melee weapon."""
    missile: str = ""
    """ "thrown" or "launched", if it is either."""
    rate: str = "1"
    ranges: tuple[int, ...] = ()
    """Yards; in 1e, feet indoors."""
    ammunition: str = ""
    two_handed: bool = False
    settable: bool = False
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Armor:
    name: str
    ac: int
    move: int
    """The fastest that its wearer goes in 1e."""
    light: bool = False
    metal: bool = True
    guards_neck: bool = False
    aliases: tuple[str, ...] = ()


NEAR = (10, 20, 30)
# fmt: off
WEAPONS = (
    Weapon("battle axe", "1d8", "1d8", SLASH, 7, 10, 4, aliases=("axe", "ax", "battle ax")),
    Weapon("hand axe", "1d6", "1d4", SLASH, 4, 8, 2, "thrown", "1", NEAR, aliases=("throwing axe", "hatchet")),
    Weapon("club", "1d6", "1d3", CRUSH, 4, 8, 3, "thrown", "1", NEAR, aliases=("cudgel",)),
    Weapon("dagger", "1d4", "1d3", PIERCE, 2, 6, 1, "thrown", "2", NEAR, aliases=("dirk", "throwing dagger")),
    Weapon("knife", "1d3", "1d2", PIERCE, 2, 4, 1, "thrown", "2", NEAR),
    Weapon("flail", "1d6+1", "2d4", CRUSH, 7, 12, 4, aliases=("footman's flail",)),
    Weapon("horseman's flail", "1d4+1", "1d4+1", CRUSH, 6, 10, 2),
    Weapon("hammer", "1d4+1", "1d4", CRUSH, 4, 8, 2, "thrown", "1", NEAR, aliases=("war hammer",)),
    Weapon("mace", "1d6+1", "1d6", CRUSH, 7, 10, 3, aliases=("footman's mace", "heavy mace")),
    Weapon("horseman's mace", "1d6", "1d4", CRUSH, 6, 8, 2, aliases=("light mace",)),
    Weapon("military pick", "1d6+1", "2d4", PIERCE, 7, 8, 4, aliases=("pick", "footman's pick")),
    Weapon("morning star", "2d4", "1d6+1", CRUSH, 7, 10, 4),
    Weapon("sickle", "1d4+1", "1d4", SLASH, 4, 4, 1),
    Weapon("staff", "1d6", "1d6", CRUSH, 4, 10, 6, two_handed=True, aliases=("quarterstaff", "staves")),
    Weapon("scimitar", "1d8", "1d8", SLASH, 5, 8, 3),
    Weapon("short sword", "1d6", "1d8", PIERCE, 3, 6, 2),
    Weapon("long sword", "1d8", "1d12", SLASH, 5, 8, 4, aliases=("sword",)),
    Weapon("broad sword", "2d4", "1d6+1", SLASH, 5, 8, 4),
    Weapon("bastard sword", "2d4", "2d8", SLASH, 8, 10, 5, two_handed=True),
    Weapon("two-handed sword", "1d10", "3d6", SLASH, 10, 12, 6, two_handed=True, aliases=("great sword", "2h sword")),
    Weapon("spear", "1d6", "1d8", PIERCE, 6, 6, 8, "thrown", "1", NEAR, settable=True),
    Weapon("trident", "1d6+1", "3d4", PIERCE, 7, 6, 6, settable=True),
    Weapon("halberd", "1d10", "2d6", SLASH, 9, 12, 7, two_handed=True),
    Weapon("bardiche", "2d4", "2d6", SLASH, 9, 12, 5, two_handed=True),
    Weapon("glaive", "1d6", "1d10", SLASH, 8, 10, 8, two_handed=True, aliases=("pole arm",)),
    Weapon("lucern hammer", "2d4", "1d6", CRUSH, 9, 10, 7, two_handed=True, settable=True),
    Weapon("voulge", "2d4", "2d4", SLASH, 10, 12, 8, two_handed=True),
    Weapon("pike", "1d6", "1d12", PIERCE, 13, 8, 18, two_handed=True, settable=True, aliases=("awl pike",)),
    Weapon("light lance", "1d6", "1d8", PIERCE, 6, 8, 10),
    Weapon("medium lance", "1d6+1", "2d6", PIERCE, 7, 10, 12, aliases=("lance",)),
    Weapon("heavy lance", "1d8+1", "3d6", PIERCE, 8, 12, 14),
    Weapon("dart", "1d3", "1d2", PIERCE, 2, 4, 0, "thrown", "3", (10, 20, 40)),
    Weapon("javelin", "1d6", "1d6", PIERCE, 4, 6, 0, "thrown", "1", (20, 40, 60)),
    Weapon("short bow", "1d6", "1d6", PIERCE, 7, 6, 0, "launched", "2", (50, 100, 150), "arrow", aliases=("bow",)),
    Weapon("long bow", "1d6", "1d6", PIERCE, 8, 6, 0, "launched", "2", (70, 140, 210), "arrow"),
    Weapon("composite short bow", "1d6", "1d6", PIERCE, 6, 6, 0, "launched", "2", (50, 100, 180), "arrow"),
    Weapon("composite long bow", "1d6", "1d6", PIERCE, 7, 6, 0, "launched", "2", (60, 120, 210), "arrow",
           aliases=("composite bow",)),
    Weapon("light crossbow", "1d4", "1d4", PIERCE, 7, 6, 0, "launched", "1", (60, 120, 180), "bolt",
           aliases=("crossbow",)),
    Weapon("heavy crossbow", "1d4+1", "1d6+1", PIERCE, 10, 6, 0, "launched", "1/2", (80, 160, 240), "bolt"),
    Weapon("sling", "1d4+1", "1d6+1", CRUSH, 6, 4, 0, "launched", "1", (50, 100, 200), "bullet",
           aliases=("sling (bullets)",)),
    Weapon("sling (stones)", "1d4", "1d4", CRUSH, 6, 4, 0, "launched", "1", (40, 80, 160), "stone"),
)
ARMORS = (
    Armor("none", 10, 12, light=True, metal=False, aliases=("no", "robes", "unarmored", "unarmoured")),
    Armor("padded", 8, 9, light=True, metal=False),
    Armor("leather", 8, 12, light=True, metal=False),
    Armor("studded leather", 7, 9, light=True, aliases=("studded",)),
    Armor("ring", 7, 9, aliases=("ring mail",)),
    Armor("hide", 6, 9, metal=False),
    Armor("scale", 6, 6, aliases=("scale mail",)),
    Armor("brigandine", 6, 9),
    Armor("chain", 5, 9, aliases=("chain mail", "mail")),
    Armor("elfin chain", 5, 12, light=True, aliases=("elfin chain mail", "elven chain", "elven chain mail")),
    Armor("splint", 4, 6, aliases=("splint mail", "splinted")),
    Armor("banded", 4, 9, aliases=("banded mail",)),
    Armor("bronze plate", 4, 6, guards_neck=True, aliases=("bronze plate mail",)),
    Armor("plate mail", 3, 6, guards_neck=True, aliases=("plate",)),
    Armor("field plate", 2, 6, guards_neck=True),
    Armor("full plate", 1, 6, guards_neck=True),
)
# fmt: on


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def aliases(self) -> tuple[str, ...]: ...


N = TypeVar("N", bound=Named)


def index_of(things: Iterable[N]) -> dict[str, N]:
    return {key: thing for thing in things for name in (*thing.aliases, thing.name) for key in spellings(name)}


def look_up(name: str, index: dict[str, N]) -> N | None:
    """In any case, number or order of words: "Sword, long" and "longswords"."""
    return next((index[key] for key in spellings(name) if key in index), None)


@cache
def _indexes() -> tuple[dict[str, Weapon], dict[str, Armor]]:
    return index_of(WEAPONS), index_of(ARMORS)


def find_weapon(name: str) -> Weapon | None:
    return look_up(name, _indexes()[0])


def find_armor(name: str) -> Armor | None:
    return look_up(name.casefold().replace("armour", "").replace("armor", ""), _indexes()[1])
