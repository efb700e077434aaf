"""What a character carries and casts."""

import re
from functools import lru_cache

from affray.bestiary.arms import Weapon, find_armor, find_weapon
from affray.bestiary.powers import is_spell
from affray.importers.draft import Draft
from affray.importers.phrases import is_nothing, split, tidy, without_asides

BETWEEN_THINGS = r"[,;&/]| and | \+ (?=[A-Za-z])"
LONGEST_THING = 60
WIZARDS = ("magic-user", "illusionist")  # who carry no shield, and so mean the spell
PLUS = re.compile(r"\+ ?([1-5])\b")
USABLE = re.compile(r"\b(?:(?:potion|wand|scroll)s?|(?:flaming|flasks? of) oil|holy water)\b", re.IGNORECASE)
SPELL_LEVEL = re.compile(
    r"\(?\b(?:(?:\d(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|seventh)(?:[- ]level)?|level \d|l?\d(?=[:)]))"
    r"\)? ?[:)-]*",
    re.IGNORECASE,
)
CASTINGS = re.compile(r" ?\(?x ?(\d)\)?$| \((\d)\)$|^(\d) ?x? ")


@lru_cache(maxsize=1024)
def weapon_in(text: str) -> Weapon | None:
    """The weapon named among other words: "rusty short sword +1"."""
    words = re.findall(r"[\w'-]+", text)[:8]
    runs = (" ".join(words[start : start + length]) for length in (3, 2, 1) for start in range(len(words)))
    return next(filter(None, map(find_weapon, runs)), None)


def read_thing(draft: Draft, phrase: str) -> bool:
    """Take a phrase that is just a weapon, armour or a shield, with its plus."""
    if len(phrase) > LONGEST_THING:
        return False
    plus = PLUS.search(phrase)
    quantity = re.search(r"^(\d{1,2}) (?=[a-z])| ?\(?x ?(\d{1,2})\)?$", phrase.lower())
    words = phrase.lower().replace(quantity[0], "") if quantity else phrase.lower()
    words = tidy(re.sub(r"^(?:in|with|wears|wearing|wields|armed with|carries)\b|\ban?\b", "", PLUS.sub(" ", words)))
    suffix = f" +{plus[1]}" if plus else ""
    silver = "silver " if words.startswith("silver") else ""
    if weapon := find_weapon(re.sub(r"^silver(?:ed)? ", "", words)):
        thrown = f" x{quantity[1] or quantity[2]}" if quantity else ""
        draft.member.setdefault("weapons", []).append(f"{silver}{weapon.name}{suffix}{thrown}")
    elif (armor := find_armor(words)) and words != "ring" and "armor" not in draft.member:
        draft.member["armor"] = armor.name + suffix
    elif re.fullmatch(r"(?:(?:small|medium|large|wooden) )?shield", words):
        draft.member["shield"] = int(plus[1]) if plus else True
    else:
        return False
    return True


def read_things(draft: Draft, text: str) -> bool:
    """Take a list of arms and armour, if it begins as one."""
    things = [thing for thing in split(text, BETWEEN_THINGS) if thing]
    if not things or not read_thing(draft, things[0]):
        return False
    for thing in things[1:]:
        if not read_thing(draft, thing):
            draft.set_aside(thing)
    return True


def read_gear(draft: Draft, text: str) -> None:
    # "Sword, long"
    if "," in text and read_thing(draft, text):
        return
    for thing in split(text, BETWEEN_THINGS):
        if is_nothing(thing) or read_thing(draft, thing):
            continue
        if re.search(r"\dd\d|\d-\d", thing) and weapon_in(thing):
            draft.loose.append(thing)
        elif USABLE.search(thing):
            draft.member.setdefault("items", []).append(thing.lower())
        else:
            draft.set_aside(thing)


def read_armor(draft: Draft, text: str) -> None:
    """Only under this label is a bare ring a suit of mail."""
    read_gear(draft, re.sub(r"(?i)^ring\b(?! ?mail| of)", "ring mail", text))


def read_shield(draft: Draft, value: str) -> None:
    if plus := PLUS.search(value):
        draft.member["shield"] = int(plus[1])
    elif re.fullmatch(r"(?i)y|yes|true|x|1|✓|✔|(?:\w+ )?shield|small|medium|large", value):
        draft.member["shield"] = True
    elif not re.fullmatch(r"(?i)n|false|0", value):
        draft.assume("shield", value, "cannot be read")


def read_magic(draft: Draft, phrase: str) -> bool:
    """Take a phrase of a character's that is just a known spell, or something to use."""
    if "class" not in draft.member or len(phrase) > LONGEST_THING:
        return False
    if phrase.lower() == "shield" and draft.member["class"] not in WIZARDS:
        return False
    if USABLE.match(re.sub(r"^\d{1,2} ", "", phrase)):
        draft.member.setdefault("items", []).append(phrase.lower())
    elif is_spell(CASTINGS.sub("", phrase)):
        read_spells(draft, phrase)
    else:
        return False
    return True


def read_spells(draft: Draft, text: str) -> None:
    for spell in split(SPELL_LEVEL.sub(",", text), r"[,;.]| and "):
        castings = CASTINGS.search(spell)
        name = without_asides(spell.replace(castings[0], "") if castings else spell).lower()
        if re.fullmatch(r"[a-z][a-z' -]{1,40}(?: \d+' radius)?", name) and not is_nothing(name):
            times = int(castings[castings.lastindex or 1]) if castings else 1
            draft.member.setdefault("spells", []).extend([name] * times)
        elif not is_nothing(spell):
            draft.set_aside(f"spells {spell}")
