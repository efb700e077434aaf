"""Checking a table against the schema, and saying what is wrong in a referee's words."""

from typing import Any, TypeVar, get_origin

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from affray.encounter import schema
from affray.encounter.place import Place, did_you_mean, listed, quoted
from affray.encounter.table import Table, choices_in, forms_of, plain_key
from affray.errors import InputError

T = TypeVar("T", bound=Table)

FORM_NAMES: dict[Any, str] = {
    int: "a whole number", float: "a number", str: "text in quotes", bool: "true or false", dict: "a table",
}  # fmt: skip
OTHER_WORDS = {
    "number": "count", "qty": "count", "quantity": "count", "monster": "creature", "hit_points": "hp",
    "hit_dice": "hd", "armor_class": "ac", "armour_class": "ac", "mv": "move", "movement": "move", "ml": "morale",
    "dmg": "damage", "strength": "str", "dexterity": "dex", "constitution": "con", "intelligence": "int",
    "wisdom": "wis", "charisma": "cha", "manoeuvres": "maneuvers",
}  # fmt: skip
HOMES: dict[str, type[Table]] = {
    "at the top of the file, before any table": schema.EncounterFile, "under [options]": schema.Options,
    "under [[side]], before its members": schema.Side, "under [[side.member]]": schema.Member,
    "in one of a member's attacks": schema.Attack, "in a side's ambush": schema.Ambush,
}  # fmt: skip


def checked(table: type[T], written: Any, place: Place) -> T:
    try:
        return table.model_validate(written)
    except ValidationError as failure:
        faults = [explained(fault, table, written, place) for fault in failure.errors()[:50]]
        raise max(faults, key=lambda ranked: ranked[0])[1] from None


def explained(
    fault: ErrorDetails, table: type[Table], written: Any, place: Place
) -> tuple[tuple[bool, bool, int], InputError]:
    """The error, and how much it tells. A value that fits none of a key's forms is one fault for each of them."""
    owner, name = table, ""
    steps = list(fault["loc"])
    for position, step in enumerate(steps):
        if isinstance(step, int) and isinstance(written, list) and name:
            written = written[step]
            if isinstance(written, dict):
                place = place.entry(step, name_in(written))
        elif isinstance(step, str) and isinstance(written, dict):
            values = {plain_key(spelling): value for spelling, value in written.items()}
            if step in values or (fault["type"] == "missing" and position == len(steps) - 1):
                owner = table_under(owner, name) if name else owner
                name, written, place = step, values.get(step), place.at(step)
    rank = (fault["type"] == "extra_forbidden", fault["type"] == "value_error", len(place.words))
    return rank, place.error(*cause_of(fault, owner, name))


def name_in(table: dict[Any, Any]) -> object:
    values = {plain_key(spelling): value for spelling, value in table.items()}
    return values.get("name") or values.get("creature")


def table_under(owner: type[Table], name: str) -> type[Table]:
    return next((form for form in forms_of(owner).get(name, []) if is_table(form)), owner)


def is_table(form: Any) -> bool:
    return get_origin(form) is None and isinstance(form, type) and issubclass(form, Table)


def cause_of(fault: ErrorDetails, owner: type[Table], name: str) -> tuple[str, str]:
    if fault["type"] == "extra_forbidden":
        return "unknown key", known_key_for(name, owner)
    if fault["type"] == "value_error":
        cause, stop, suggestion = str(fault["ctx"]["error"]).rpartition(". ")
        return (cause, f"{suggestion}.") if stop else (suggestion, "")
    if not name or fault["type"] == "recursion_loop":
        return "this is not a table of keys", ""
    description = next(field.description for key, field in owner.model_fields.items() if name == (field.alias or key))
    if fault["type"] == "missing":
        return "this key is missing", description or ""
    forms, value = forms_of(owner)[name], fault["input"]
    shown = "a table" if isinstance(value, dict) else "a list" if isinstance(value, list) else quoted(value)
    if choices := [str(choice) for choice in choices_in(forms)]:
        everything = f"Choose from {listed(['true', 'false'] * (bool in forms) + choices, 'or')}."
        return f"{shown} is not one of its choices", did_you_mean(str(value), choices, everything, likeness=0.7)
    return f"it takes {forms_in_words(forms)}, not {shown}", description or ""


def forms_in_words(forms: list[Any]) -> str:
    single = forms[: forms.index(list)] if list in forms[1:] else forms
    names = [FORM_NAMES.get(form, "a table") for form in single if form is not list] + ["a list of them"] * (
        list in forms[1:]
    )
    return ("a list, each item " if forms[0] is list else "") + listed(dict.fromkeys(names), "or")


def known_key_for(name: str, owner: type[Table]) -> str:
    known = forms_of(owner)
    if OTHER_WORDS.get(name) in known:
        return f'Did you mean "{OTHER_WORDS[name]}"?'
    home = next((f"It belongs {where}." for where, table in HOMES.items() if name in forms_of(table)), "")
    everything = f"The keys here are {listed(known)}."
    return did_you_mean(name, known, likeness=0.8) or home or did_you_mean(name, known, everything)
