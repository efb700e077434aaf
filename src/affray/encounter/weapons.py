"""Named weapons as the engine's routines, with Strength, Dexterity, magic, race and specialisation worked in."""

from affray.bestiary.arms import Weapon
from affray.encounter.dice import read_rate, read_roll
from affray.encounter.gear import Entry, read_entry, read_weapon, same_name
from affray.encounter.place import listed, quoted
from affray.encounter.setting import Plain, bonuses
from affray.encounter.unit import Unit
from affray.engine.core.abilities import strength_adjustments

Carried = tuple[Weapon, Entry]

QUIVER = 20
USUALLY_CARRIED = {"dart": 9, "javelin": 3}
AMMUNITION = {"arrow": ("arrow",), "bolt": ("bolt", "quarrel", "crossbow bolt"), "bullet": ("bullet", "sling bullet"),
              "stone": ("stone", "sling stone")}  # fmt: skip
ELVEN_WEAPONS = ("long sword", "short sword")
# A specialist's missiles in two rounds, at levels 1, 7 and 13. In 2e, bows gain none.
SPECIALIST_RATES = {"light crossbow": (2, 3, 4), "heavy crossbow": (1, 2, 3), "dagger": (6, 8, 10), "dart": (8, 10, 12)}
FIRST_EDITION_BOW_RATES = (4, 6, 8)
OTHER_SPECIALIST_RATES = (3, 4, 5)


def weapon_routines(unit: Unit, taken: set[str]) -> list[Plain]:
    """`taken` holds the uses that written attacks already cover."""
    carried = [read_weapon(text, unit.place.at("weapons")) for text in unit.member.weapons or []]
    specialty = specialty_of(unit, carried)
    in_hand = [arms for arms in carried if arms[0].length and not is_lance(arms[0])]
    lances = [arms for arms in carried if is_lance(arms[0])]
    found: list[Plain] = []
    if "melee" not in taken:
        found += [melee_routine(unit, arms, specialty) for arms in in_hand or lances]
    if lances and unit.member.mount is not None and "charging" not in taken:
        lance = strike(unit, lances[0], "weapon", specialty) | {"rate": 2, "paced": False, "double_on_charge": True}
        found.append(routine("charging", lance))
    if "missile" not in taken:
        favorite = in_hand[0] if in_hand and "melee" not in taken else None
        shots = [shot(unit, arms, specialty, kept=arms is favorite) for arms in carried if arms[0].missile]
        found += [routine("missile", attack) for attack in shots if attack is not None]
    warn_of_idle_arms(unit, [weapon for weapon, _ in carried], taken)
    return found


def warn_of_idle_arms(unit: Unit, carried: list[Weapon], taken: set[str]) -> None:
    member = unit.member
    if unused := [weapon.name for weapon in carried if ("melee" if weapon.length else "missile") in taken]:
        unit.warn(f"its written attacks stand, so the figures of its {listed(unused)} in weapons are not used")
    if member.mount is None and any(map(is_lance, carried)):
        unit.warn("it has no mount from which to charge with its lance")
    first = None if "melee" in taken else next((weapon for weapon in carried if weapon.length), None)
    if member.off_hand is not None and (first is None or first.two_handed):
        unit.warn("its off_hand is not used, for want of a one-handed weapon to go with it")
    elif member.shield and first is not None and (first.two_handed or member.off_hand is not None):
        unit.warn("it fights with both hands, but its shield is still counted in its AC")


def routine(use: str, *attacks: Plain) -> Plain:
    return {"name": " and ".join(attack["name"] for attack in attacks), "use": use, "attacks": list(attacks)}


def is_lance(weapon: Weapon) -> bool:
    return weapon.name.endswith("lance")


def specialty_of(unit: Unit, carried: list[Carried]) -> Weapon | None:
    chosen, place = unit.member.specialized, unit.place.at("specialized")
    if not chosen or (not carried and "attacks" in unit.written):
        return None
    weapon = read_weapon(chosen, place)[0] if isinstance(chosen, str) else carried[0][0] if carried else None
    if weapon not in [arms[0] for arms in carried]:
        what = quoted(chosen) if isinstance(chosen, str) else "a weapon"
        raise place.error(f"it is specialised in {what} that it does not carry", "Add it to weapons.")
    if not unit.level_as("fighter", *["ranger"] * unit.setting.first_edition):
        unit.warn("the books let only fighters (and 1e rangers) specialise; it has the bonuses all the same")
    return weapon


def attack_band(unit: Unit) -> int:
    return max((training.attack_band(unit.setting.first_edition) for training in unit.training), default=0)


def specialist_band(unit: Unit) -> int:
    return (unit.level >= 7) + (unit.level >= 13)


def melee_routine(unit: Unit, arms: Carried, specialty: Weapon | None) -> Plain:
    weapon = arms[0]
    rate = 3 + specialist_band(unit) if weapon is specialty else 2 + attack_band(unit)
    main: Plain = strike(unit, arms, "weapon", specialty) | {"rate": rate, "paced": True}
    if unit.member.off_hand is None or weapon.two_handed:
        return routine("melee", main)
    second_arms = read_weapon(unit.member.off_hand, unit.place.at("off_hand"))
    if not second_arms[0].length or second_arms[0].two_handed:
        raise unit.place.at("off_hand").error(f"a {second_arms[0].name} cannot be wielded in one hand", "Try a dagger.")
    second: Plain = strike(unit, second_arms, "weapon", specialty) | {"rate": 2}
    for attack, penalty in zip((main, second), two_weapon_penalties(unit), strict=True):
        attack["hit_bonuses"] += bonuses((penalty, "attack.two-weapons", "two weapons"))
    return routine("melee", main, second)


def two_weapon_penalties(unit: Unit) -> tuple[int, int]:
    """-2 and -4, which Dexterity may cancel but never turn into a bonus. A lightly armoured 2e ranger has none."""
    if unit.level_as("ranger") and not unit.setting.first_edition and unit.armor[0].light:
        return 0, 0
    reaction = unit.setting.edition.reaction(unit.dexterity)
    return min(0, reaction - 2), min(0, reaction - 4)


def shot(unit: Unit, arms: Carried, specialty: Weapon | None, kept: bool) -> Plain | None:
    """Nobody throws the last of his favourite melee weapon."""
    weapon, entry = arms
    if weapon.ammunition:
        supply = ammunition(unit, weapon, entry)
    else:
        count = (USUALLY_CARRIED.get(weapon.name, 1) if entry.count is None else entry.count) - kept
        if count < 1:
            return None
        supply = unit.supply(entry.label(weapon.name), count)
    return strike(unit, arms, weapon.missile, specialty) | {
        "rate": specialist_rate(unit, weapon) if weapon is specialty else int(2 * read_rate(weapon.rate)),
        "supply": supply,
        "ranges": [unit.setting.weapon_feet(band) for band in weapon.ranges],
        "point_blank": weapon is specialty and is_bow(weapon),
    }


def is_bow(weapon: Weapon) -> bool:
    return weapon.ammunition in ("arrow", "bolt")


def specialist_rate(unit: Unit, weapon: Weapon) -> int:
    if weapon.ammunition == "arrow":
        return FIRST_EDITION_BOW_RATES[specialist_band(unit) if unit.setting.first_edition else 0]
    usual = int(2 * read_rate(weapon.rate))
    return max(usual, SPECIALIST_RATES.get(weapon.name, OTHER_SPECIALIST_RATES)[specialist_band(unit)])


def ammunition_named(name: str) -> str | None:
    return next((kind for kind, names in AMMUNITION.items() if any(same_name(name, known) for known in names)), None)


def ammunition(unit: Unit, weapon: Weapon, entry: Entry) -> int:
    """As many as "long bow x12" or an item "arrows x12" says, or else a full quiver."""
    items = [item for item in map(read_entry, unit.member.items) if ammunition_named(item.name) == weapon.ammunition]
    if any(item.plus or item.silver for item in items):
        unit.warn(f"its magic or silver {weapon.ammunition}s are shot as ordinary ones")
    stated = [one.count for one in (entry, *items) if one.count is not None]
    return unit.supply(weapon.ammunition, sum(stated) if stated else QUIVER)


def strike(unit: Unit, arms: Carried, kind: str, specialty: Weapon | None) -> Plain:
    weapon, entry = arms
    monk = unit.level_as("monk")
    mighty = kind != "launched" and not monk
    strength_hit, strength_damage, _ = strength_adjustments(*unit.strength) if mighty else (0, 0, 0)
    expert = weapon is specialty and (kind == "weapon" or (unit.setting.first_edition and not is_bow(weapon)))
    to_hit = bonuses(
        (strength_hit, "attack.strength", "Strength"),
        (0 if kind == "weapon" else unit.setting.edition.reaction(unit.dexterity), "attack.dexterity", "Dexterity"),
        (entry.plus, "attack.magic", "magic weapon"),
        (int(expert), "attack.specialist", "specialist"),
        (racial_bonus(unit, weapon, kind), "attack.race", unit.race),
    )
    return {
        "name": entry.label(weapon.name),
        "kind": kind,
        "damage": list(read_roll(weapon.damage)),
        "damage_large": list(read_roll(weapon.damage_large)),
        "hit_bonuses": [] if "thac0" in unit.written else to_hit,
        "damage_bonuses": bonuses(
            (strength_damage, "attack.strength", "Strength"),
            (entry.plus, "attack.magic", "magic weapon"),
            (2 * expert, "attack.specialist", "specialist"),
            (monk // 2, "attack.specialist", "monk"),
        ),
        "tags": [weapon.damage_type],
        "magic": max(0, entry.plus),
        "silver": entry.silver,
        "speed": weapon.speed if unit.setting.first_edition else max(1, weapon.speed - max(0, entry.plus)),
        "length": weapon.length if kind == "weapon" else 0,
        "knockdown_die": weapon.knockdown_die,
        "settable": weapon.settable and kind == "weapon",
    }


def racial_bonus(unit: Unit, weapon: Weapon, kind: str) -> int:
    if unit.race == "elf":
        return int(weapon.name in ELVEN_WEAPONS or weapon.ammunition == "arrow")
    hurled = kind == "thrown" or weapon.name.startswith("sling")
    return int(unit.race == "halfling" and hurled and not unit.setting.first_edition)
