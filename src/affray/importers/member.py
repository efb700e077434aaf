"""From a block's text to a member's keys."""

import re
from collections.abc import Callable, Iterable

from affray.importers import figures, gear, hit_points
from affray.importers.attacks import BY_WEAPON, read_attacks
from affray.importers.classes import read_class, settle_level
from affray.importers.draft import Block, Draft
from affray.importers.heading import read_calling, read_count, read_heading
from affray.importers.imported import Imported, Record
from affray.importers.labels import ABILITIES, SCENERY
from affray.importers.limits import drop_the_impossible
from affray.importers.morale import read_morale
from affray.importers.phrases import first_and_rest, is_nothing, shortened, split, tidy
from affray.importers.routine import damage_roll
from affray.importers.specials import read_magic_resistance, read_specials

UNNAMED = "Unnamed"
LONGEST_FIELD = 2000
NAMES_IN_A_WARNING = 5
CHOICES = {"role": ("leader", "henchman", "hireling", "chief", "champion"), "rank": ("front", "second", "rear")}
KEY_ORDER = (
    "name", "count", "type", "race", "class", "level", "ac", "hd", "hp", "max_hp", "thac0", "move", "size", "morale",
    "alignment", "xp", *ABILITIES, "armor", "shield", "weapons", "attacks",
)  # fmt: skip
# In this order: hit points may stand beside the hit dice, and experience may depend on both.
READERS: dict[str, Callable[[Draft, str], None]] = {
    "count": read_count,
    "ac": figures.read_armor_class,
    "aac": figures.read_ascending_armor_class,
    "hd": hit_points.read_hit_dice,
    "hp": hit_points.read_hit_points,
    "max_hp": hit_points.read_max_hit_points,
    "thac0": figures.read_thac0,
    "move": figures.read_move,
    "size": figures.read_size,
    "morale": read_morale,
    "alignment": figures.read_alignment,
    "xp": figures.read_experience,
    "magic_resistance": read_magic_resistance,
    "weapons": gear.read_gear,
    "armor": gear.read_armor,
    "gear": gear.read_gear,
    "shield": gear.read_shield,
    "spells": gear.read_spells,
}
# A bar, a dash before a word, or a line with a label of its own.
NEW_PHRASE = re.compile(r" \| | - (?=[A-Za-z](?!\d))|\n[ \t]{0,40}(?=[A-Z][A-Za-z /]{1,25}:)")
STRIKE_LIKE = re.compile(r"(?:[\w+'/ -]{0,40}[ (])?\d{0,2}[d-]\d", re.IGNORECASE)


def members_of(blocks: Iterable[Block], edition: str | None) -> Imported:
    """Each warning is given once, with the names of all whom it concerns."""
    imported = Imported()
    concerned: dict[str, dict[str, None]] = {}
    for block in blocks:
        draft = drafted(block, edition)
        imported.members.append(in_order(draft.member))
        name = draft.member["name"]
        for warning in draft.warnings:
            concerned.setdefault(warning, {})[
                f"{name} ({block.place})" if name == UNNAMED and block.place else name
            ] = None
    imported.warnings = [f"{listing(list(names))}: {warning}" for warning, names in concerned.items()]
    return imported


def listing(names: list[str]) -> str:
    more = len(names) - NAMES_IN_A_WARNING
    return "; ".join(names[:NAMES_IN_A_WARNING]) + (f" and {more} more" if more > 0 else "")


def in_order(member: Record) -> Record:
    return {key: member[key] for key in KEY_ORDER if key in member} | member


def drafted(block: Block, edition: str | None) -> Draft:
    draft = Draft(
        {field: tidy(NEW_PHRASE.sub("; ", value[:LONGEST_FIELD])) for field, value in block.fields.items()}, edition
    )
    draft.warnings += block.warnings
    if any(len(value) > LONGEST_FIELD for value in block.fields.values()):
        draft.warn(f"only the first {LONGEST_FIELD:,} characters of a value are read")
    read_heading(draft, block.heading)
    read_figures(draft)
    draft.member |= block.keys
    specials = read_loose_phrases(draft)
    read_attacks(draft)
    specials += read_loose_phrases(draft)
    settle_level(draft, draft.member.get("name", ""))
    read_specials(draft, "; ".join((draft.fields.get("special", ""), *specials)))
    drop_the_impossible(draft)
    settle_gaps(draft)
    return draft


def read_figures(draft: Draft) -> None:
    fields, member = draft.fields, draft.member
    if name := fields.get("name"):
        member["name"] = name
    hit_points.hit_dice_beside_level(draft)
    read_appearing(draft)
    for field, read in READERS.items():
        if not is_nothing(fields.get(field, "")):
            read(draft, fields[field])
    read_class(draft)
    for ability in ABILITIES:
        if not is_nothing(fields.get(ability, "")):
            figures.read_ability(draft, ability, fields[ability])
    for field, choices in CHOICES.items():
        if fields.get(field, "").lower() in choices:
            member[field] = fields[field].lower()
        elif not is_nothing(fields.get(field, "")):
            draft.set_aside(f"{field} {fields[field]}")
    for field in ("save", "appearing", *sorted(SCENERY)):
        tail = first_and_rest(fields.get(field, ""), ";")[1]
        if field == "save" or ":" in tail:
            draft.loose.append(tail)
    if not is_nothing(psionics := fields.get("psionics", "")):
        draft.set_aside(f"psionics {psionics}")
    if not is_nothing(notes := fields.get("notes", "")):
        draft.set_aside(notes)


def read_appearing(draft: Draft) -> None:
    appearing = draft.fields.get("appearing", "")
    if "count" in draft.member or "count" in draft.fields or is_nothing(appearing):
        return
    if appearing.isdecimal() and appearing != "0":
        read_count(draft, appearing)
    else:
        draft.warn("the number appearing is not fixed; one is imported")


def read_part(draft: Draft, phrase: str) -> bool:
    """Take a character's role or rank: "henchman", "rear", "second rank"."""
    word = phrase.lower().removesuffix(" rank")
    fields = [field for field, choices in CHOICES.items() if word in choices and field not in draft.member]
    if "class" not in draft.member or not fields:
        return False
    draft.member[fields[0]] = word
    return True


PHRASE_READERS = (read_calling, gear.read_magic, gear.read_things, read_part)


def read_loose_phrases(draft: Draft) -> list[str]:
    """Take the class, arms and attacks that have no label, and give back the rest."""
    left: list[str] = []
    clauses, draft.loose = [clause for text in draft.loose for clause in split(text, ";") if clause], []
    has_attacks = "attacks" in draft.member or "damage" in draft.fields or damage_roll(draft.fields.get("attacks", ""))
    strikes: list[str] = []
    for clause in clauses:
        unread: list[str] = []
        for phrase in filter(None, split(clause, ",")):
            if rate := re.fullmatch(r"(\d(?:/\d)?) attacks?(?: per round|/round)?(?:(?::| for| at)? (\d.*))?", phrase):
                draft.fields.setdefault("attacks", rate[1])
                if rate[2]:
                    (unread if has_attacks else strikes).append(rate[2])
            elif (
                not has_attacks
                and STRIKE_LIKE.match(phrase)
                and damage_roll(phrase)
                and not re.search(r"\bon\b", phrase)
            ):
                strikes.append(phrase)
            elif not any(read(draft, phrase) for read in PHRASE_READERS):
                unread.append(phrase)
        left.append(", ".join(unread))
    if strikes:
        draft.fields["damage"] = ", ".join(strikes)
    return left


def settle_gaps(draft: Draft) -> None:
    member = draft.member
    if "name" not in member:
        member["name"] = UNNAMED
        draft.warn("it has no name")
    if member.get("count") == 1:
        del member["count"]
    if "ac" not in member:
        worn = "armor" in member or "shield" in member
        draft.warn("it has no AC; " + ("it will be worked out from its armour" if worn else "no armour is assumed"))
        if "class" not in member and not worn:
            member["ac"] = figures.WORST_AC
    hit_points.settle_hit_dice(draft)
    if "attacks" not in member and "weapons" not in member:
        member["attacks"] = [{"name": "weapon", "damage": BY_WEAPON}]
        draft.warn(f"it has no attack or weapon; one attack for {BY_WEAPON} is assumed")
    if draft.unsimulated:
        draft.warn("not simulated, and kept in notes: " + "; ".join(map(shortened, dict.fromkeys(draft.unsimulated))))
    if draft.notes:
        member["notes"] = "; ".join(dict.fromkeys(draft.notes))
