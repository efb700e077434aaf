"""Foundry's Old-School Essentials actors, and adnd2e-combat-simulator's combatants."""

import re
from typing import Any, TypeGuard

from affray.errors import InputError
from affray.importers.clean import plain_cell
from affray.importers.dice import find_dice
from affray.importers.draft import Block
from affray.importers.figures import WORST_AC
from affray.importers.limits import MOST_ATTACKS

DEFAULT_THAC0 = 19
LARGEST_FIGURE = 10_000_000


def at(record: object, path: str) -> Any:
    """The value down a path of keys; None where the file has some other shape."""
    for key in path.split("."):
        record = record.get(key) if isinstance(record, dict) else None
    return record


def text_at(record: object, path: str) -> str:
    return as_text(at(record, path))


def is_small(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and abs(value) < LARGEST_FIGURE


def as_text(value: object) -> str:
    return plain_cell(str(value)) if isinstance(value, str | float) or is_small(value) else ""


def list_at(record: object, path: str) -> list[Any]:
    value = at(record, path)
    return value if isinstance(value, list) else []


def system_of(record: object) -> object:
    return at(record, "system") or at(record, "data")


def is_foundry_actor(record: object) -> bool:
    return at(system_of(record), "ac.value") is not None and at(system_of(record), "hp") is not None


def foundry_actor(actor: object) -> Block:
    system = system_of(actor)
    paths = {
        "ac": "ac.value", "hd": "hp.hd", "hp": "hp.value", "max_hp": "hp.max", "thac0": "thac0.value",
        "morale": "details.morale", "alignment": "details.alignment", "xp": "details.xp",
        "appearing": "details.appearing.d",
    }  # fmt: skip
    block = Block(fields={field: text_at(system, path) for field, path in paths.items()})
    block.fields |= {"name": text_at(actor, "name"), "save": "as in Basic"}
    if feet := text_at(system, "movement.base"):
        block.add("move", f"{feet} ft")
    hit_dice = find_dice(block.fields["hd"])
    if block.fields["thac0"] == str(DEFAULT_THAC0) and hit_dice and hit_dice.number > 1:
        del block.fields["thac0"]
        block.warnings.append(f"THAC0 {DEFAULT_THAC0} is Foundry's default; it will be worked out from the hit dice")
    attacks = []
    for item in list_at(actor, "items"):
        name, damage = text_at(item, "name"), text_at(system_of(item), "damage")
        if at(item, "type") == "weapon" and damage:
            attacks.append(
                (
                    text_at(system_of(item), "pattern"),
                    f"{text_at(system_of(item), 'counter.max').lstrip('0') or 1} x {name} ({damage})",
                )
            )
        else:
            block.add("notes", name)
    block.add("attacks", routines(attacks))
    return block


def routines(attacks: list[tuple[str, str]]) -> str:
    """Attacks of one colour are made together; another colour is an alternative."""
    by_colour: dict[str, list[str]] = {}
    for colour, attack in attacks:
        by_colour.setdefault(colour, []).append(attack)
    return " or ".join(", ".join(routine) for routine in by_colour.values())


def blocks_in_yaml(text: str) -> tuple[list[Block], list[str]]:
    import yaml

    try:
        if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text, Loader=yaml.SafeLoader)):
            raise yaml.MarkedYAMLError(problem="aliases are not expanded")
        document = yaml.safe_load(text)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"it cannot be read as plain YAML ({getattr(error, 'problem', None) or type(error).__name__})"
        raise InputError(cause, place=f"line {mark.line + 1}" if mark else "") from None
    sides = (
        {side: each for side, each in document.items() if isinstance(each, dict)} if isinstance(document, dict) else {}
    )
    blocks, warnings = [], []
    for side, combatants in sides.items():
        for key, record in combatants.items():
            name = as_text(key)
            if at(record, "qty") == 0:
                warnings.append(f"{name}: its qty is 0, so it is left out")
            elif at(record, "hp") or at(record, "hd"):
                blocks.append(combatant(name, record, as_text(side)))
            else:
                warnings.append(f"{name}: it has no hp or hd, so it is left out")
    if len(sides) > 1:
        warnings.append("the file's sides are imported as one list; each member's group names its side")
    return blocks, warnings


def bonuses(table: object, *, but: tuple[str, ...] = ()) -> int:
    if not isinstance(table, dict):
        return table if is_small(table) else 0
    return sum(bonus for reason, bonus in table.items() if is_small(bonus) and reason not in but)


def combatant(name: str, record: dict[Any, Any], side: str) -> Block:
    paths = {"count": "qty", "hd": "hd", "hp": "hp", "thac0": "thac0", "level": "level", "ac": "ac"}
    block = Block(fields={field: text for field, path in paths.items() if (text := text_at(record, path))})
    block.add("name", name.replace("_", " "))
    if isinstance(record.get("ac"), dict):
        block.add("ac", str(WORST_AC - bonuses(record["ac"])))
    known = {text_at(attack, "name"): attack for attack in list_at(record, "attacks")[:MOST_ATTACKS]}
    made = [as_text(each) for each in list_at(record, "attack")[:MOST_ATTACKS]] or list(known)[:1]
    block.keys = {"attacks": [simulator_attack(block, each, known.get(each)) for each in made], "group": side}
    if unused := [each for each in known if each not in made]:
        block.add("notes", f"other attacks: {', '.join(unused)}")
    return block


def simulator_attack(block: Block, name: str, record: object) -> dict[str, Any]:
    damage = at(record, "damage")
    bonus = bonuses(damage, but=("sm", "l", "sml")) if isinstance(damage, dict) else 0
    attack: dict[str, Any] = {"name": name or "attack", "damage": 0}
    usual = as_text(damage) or text_at(damage, "sm") or text_at(damage, "sml")
    for key, roll in (("damage", usual), ("damage_large", text_at(damage, "l"))):
        if dice := find_dice(roll):
            attack[key] = dice.plus(bonus).written()
        elif re.fullmatch(r"\d{1,3}", roll):
            attack[key] = int(roll) + bonus
    if not attack["damage"]:
        block.warnings.append(f'"{name}" has no figure for damage; it is taken to be harmless')
    if to_hit := bonuses(at(record, "tohit")):
        attack["to_hit"] = to_hit
    if at(record, "thac0") is not None:
        block.add("notes", f"{name}: THAC0 {text_at(record, 'thac0')}")
    rate = text_at(record, "rof").removesuffix("/1")
    if re.fullmatch(r"[1-9](?:/[2-9])?", rate):
        attack["rate"] = int(rate) if rate.isdecimal() else rate
    elif rate:
        block.warnings.append(f'the rate of "{name}" cannot be read; once a round is assumed')
    return attack
