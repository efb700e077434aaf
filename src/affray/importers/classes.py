"""Classes, levels and races: "F4", "Level 4/4 Fighter/Thief", "7th-level elven magic-user"."""

import re
from dataclasses import dataclass

from affray.importers.draft import Draft
from affray.importers.labels import alternatives
from affray.importers.phrases import is_nothing, shortened, tidy

CLASSES = {
    "fighter": "fighters?|fighting[- ]man|warriors?|ftr|fgt|fig|f",
    "paladin": "paladins?|pal|pa",
    "ranger": "rangers?|rgr|rng|r",
    "cleric": "clerics?|priest(?:ess|s)?|clr|cle|cl|pr|c|p",
    "druid": "druids?|drd|dru|dr|d",
    "magic_user": "magic[- ]?users?|mages?|wizards?|wiz|m-?u|m|w",
    "illusionist": "illusionists?|ill|i",
    "thief": "thief|thieves|rogues?|thf|th|t",
    "assassin": "assassins?|asn|a",
    "monk": "monks?|mnk|mk",
    "bard": "bards?|brd|b",
}
# Classes that fight as one of the above.
KINDRED = {"fighter": "barbarian|cavalier|knight", "magic_user": "necromancer|invoker|enchanter|conjurer|transmuter"}
RACES = {
    "half_elf": "half[- ]?el(?:f|ves|ven)",
    "half_orc": "half[- ]?orcs?",
    "human": "humans?",
    "elf": "el(?:f|ves|ven|vish)",
    "dwarf": "dwar(?:f|ves|ven|fish)",
    "gnome": "gnom(?:es?|ish)",
    "halfling": "halflings?|hobbits?",
}
ANY_CLASS = alternatives({name: "|".join(filter(None, (each, KINDRED.get(name)))) for name, each in CLASSES.items()})
ANY_RACE = re.compile(rf"\b(?:{alternatives(RACES).pattern})\b", re.IGNORECASE)

SPELT = "|".join((*CLASSES.values(), *KINDRED.values())).split("|")
CLASS = f"(?:{'|'.join(SPELT)})(?![a-z])"
WORD = f"(?:{'|'.join(each for each in SPELT if len(each) > 2)})(?![a-z])"
LEVEL = r"\d{1,2}(?:st|nd|rd|th)?(?!\d|-\d|d\d)"
LEVELS = rf"{LEVEL}(?: ?/ ?{LEVEL}){{0,2}}"
LEVEL_WORD = r"(?:levels?|lvl|lv|l)\.?"
PEOPLE = rf"(?:(?:male|female|{'|'.join(RACES.values())}) ){{0,2}}"
CLASS_AND_LEVEL = re.compile(
    rf"(?<![\w/'#+-])(?:(?:{LEVEL_WORD} ?{LEVELS}|{LEVELS}[- ]{LEVEL_WORD}|\d(?:st|nd|rd|th)),? {PEOPLE}{WORD}"
    rf"(?: ?/ ?{CLASS}){{0,2}}"
    rf"|{CLASS}(?: ?/ ?{CLASS}){{1,2}},? ?(?:{LEVEL_WORD} ?)?{LEVELS}"
    rf"|{WORD},? {LEVEL_WORD} ?{LEVEL}|{WORD}, {LEVEL} {LEVEL_WORD}"
    rf"|(?:(?:{WORD}|(?-i:MU|M-U))[ -]?|(?-i:(?=[A-Z])){CLASS}|^(?-i:[FCTMR]) (?={LEVEL}$)){LEVEL}"
    rf"(?: ?/ ?{CLASS} ?{LEVEL}){{0,2}})(?![\w'\"])",
    re.IGNORECASE,
)

COMMONER = re.compile(r"\b(?:(?:0|zero)(?:th)?[- ]level(?: (?:m[ae]n(?:-at-arms)?))?|normal m[ae]n)\b", re.IGNORECASE)


@dataclass
class Calling:
    classes: list[str]
    levels: list[int]
    text: str


def find_class(text: str) -> Calling | None:
    match = CLASS_AND_LEVEL.search(text)
    if not match:
        commoner = COMMONER.search(text)
        return Calling([], [0], commoner[0]) if commoner else None
    return Calling(class_names(match[0]), [int(level) for level in re.findall(r"\d+", match[0])], match[0])


def class_names(text: str) -> list[str]:
    words = re.findall(rf"(?<![a-z])(?!(?<=\d)th\b(?! ?\d)){CLASS}", text, re.IGNORECASE)
    return [str(match.lastgroup).replace("_", "-") for word in words if (match := ANY_CLASS.fullmatch(word))]


def find_race(text: str) -> str | None:
    match = ANY_RACE.search(text)
    return str(match.lastgroup).replace("_", "-") if match else None


def only_calling(phrase: str) -> Calling | None:
    """The class and level in a phrase that says nothing else, race and sex aside."""
    calling = find_class(phrase)
    return calling if calling and not without_people(phrase.replace(calling.text, "")) else None


def is_trade(phrase: str) -> bool:
    """A class with no level: "elf fighter/thief"."""
    return bool(re.fullmatch(rf"{WORD}(?: ?/ ?{CLASS}){{0,2}}", without_people(phrase), re.IGNORECASE))


def without_people(phrase: str) -> str:
    return tidy(re.sub(r"(?i)\b(?:male|female|an?|[LNC][GNE]|[hedg][mf])\b|[(),]", "", ANY_RACE.sub("", phrase)))


def is_party_line(line: str) -> bool:
    """A short name, then a class and level."""
    name, *phrases = re.split(r"[,;:()]| - ", line, maxsplit=3)
    if not 0 < len(name.split()) <= 4 or re.search(r"(?i)\b(?:area|room|see|module|map|level|key)\b", name):
        return False
    return any(only_calling(" ".join(phrases[:length])) for length in (1, 2) if phrases)


def set_calling(draft: Draft, calling: Calling) -> None:
    classes, levels = calling.classes, calling.levels
    if not classes:
        draft.member["level"] = levels[0]
        return
    if re.fullmatch(r"P ?\d+", calling.text):
        classes = ["paladin" if draft.edition == "1e" else "cleric"]
        draft.warn(f'"{calling.text}" may be a priest or a paladin; it is read as a {classes[0]}')
    if kindred := re.search("|".join(KINDRED.values()), calling.text, re.IGNORECASE):
        draft.assume("class", kindred[0], f"is read as {classes[0]}")
    if len(levels) != len(classes):
        if len(levels) > 1:
            draft.warn(f'"{calling.text}" does not give one level for each class; the first is used')
        levels = levels[:1] * len(classes)
    draft.member["class"] = classes if len(classes) > 1 else classes[0]
    draft.member["level"] = levels if len(levels) > 1 else levels[0]


def read_class(draft: Draft) -> None:
    """The `Class`, `Level` and `Race` fields, which between them may hold all three in any way."""
    stated, level, race = (draft.fields.get(field, "") for field in ("class", "level", "race"))
    if not is_nothing(race):
        draft.member["race"] = find_race(race) or race.lower()
    elif people := find_race(f"{stated} {level}"):
        draft.member["race"] = people
    level = re.sub(r"^O\b", "0", level)
    levels = re.match(LEVELS, level)
    if calling := find_class(stated) or find_class(f"level {level}") or find_class(level):
        set_calling(draft, calling)
        draft.loose.append(f"level {level}".partition(calling.text)[2])
    elif not is_nothing(stated):
        read_class_apart(draft, stated, [int(each) for each in re.findall(r"\d+", levels[0] if levels else "")])
    elif levels:
        draft.member["level"] = int(re.findall(r"\d+", level)[0])
        draft.loose.append(level[levels.end() :])
    elif not is_nothing(level) and "hd" not in draft.fields:
        draft.assume("level", level, "cannot be read")


def read_class_apart(draft: Draft, stated: str, levels: list[int]) -> None:
    classes = class_names(stated) if len(stated) < 60 else []
    if not classes:
        draft.assume("class", stated, "is not known; it is read as fighter")
    if not levels and "hd" not in draft.fields:
        level = draft.fields.get("level", "")
        draft.warn(
            f'its level "{shortened(level)}" cannot be read; 1 is assumed' if level else "it has no level; 1 is assumed"
        )
    set_calling(draft, Calling(classes or ["fighter"], levels or [1], stated))


def settle_level(draft: Draft, described: str) -> None:
    """A level with no class beside it: a normal man's, a monster's dungeon level, or that of the class in its name."""
    member = draft.member
    if "level" not in member or "class" in member:
        return
    if member["level"] and (named := class_names(" ".join(re.findall(rf"\b{WORD}", described, re.IGNORECASE)))):
        set_calling(draft, Calling(list(dict.fromkeys(named)), [member["level"]], described))
    elif "hd" in member:
        del member["level"]
    elif member["level"]:
        member["class"] = "fighter"
        draft.warn("it has a level and no class; fighter is assumed")
