"""What stat blocks and spreadsheets call each figure."""

import re

# Spellings are patterns, in which a space also stands for a stop, an underscore or nothing.
SPELLINGS = {
    "ac": "ac|a\\.c|armou?r class|armou?r cl|dac",
    "aac": "aac|ascending ac",
    "hd": "hd|h\\.d|hit dice|hit die",
    "hp": "hps?|h\\.p|hit points?|hit pts|htk|hits",
    "thac0": "thac[0o]|to hit ac [0o]",
    "move": "mv|move|movement|movement rate|move rate|mov|speed|spd",
    "attacks": "# at|# att?k?s?|# attacks?|(?:no|num|number|#) (?:of )?att(?:acks?|s)?|at|att|atks?|attacks?"
    "|melee attacks?|attacks/round|attacks per round|nat",
    "damage": "d|dmg|dam|dm|da|dg|damage|damage ?/ ?att(?:acks?)?|dmg ?/ ?att?|damage per attack",
    "special": "sa|sd|sq|sw|special|specials|special (?:attacks?|defen[cs]es?|ability|abilities|qualities|weaknesse?s?)"
    "|ranged attacks?|missile attacks?",
    "magic_resistance": "mr|magic resistance|magic res|magic resist",
    "size": "sz|size",
    "morale": "ml|morale|mor",
    "alignment": "al|align|alignment",
    "xp": "xp|x\\.p|xpv|exp|ep|experience|experience points|x p value|(?:challenge level|level|cl) ?/ ?x p(?: value)?",
    "level": "level|lvl|lv|lev|levels",
    "class": "class|classes|class ?(?:/|&|and) ?(?:level|lvl)",
    "race": "race|species",
    "str": "s|st|str|strength",
    "int": "i|in|int|intelligence",
    "wis": "w|wi|wis|wisdom",
    "dex": "dx|dex|dexterity",
    "con": "c|co|cn|con|constitution",
    "cha": "ch|cha|chr|charisma",
    "weapons": "weapons?|wpns?",
    "armor": "armou?r|armou?r worn",
    "gear": "equipment|gear|items|magic items?|possessions",
    "spells": "spells?|spells memori[sz]ed|memori[sz]ed spells|spells prepared",
    "appearing": "na|(?:no|number|#) (?:appearing|encountered|enc|app)|encounter size",
    "save": "sv|save|saves|save as|saving throws?",
    "notes": "notes?|comments?|remarks",
    "psionics": "psionic ability|psionics?",
    "name": "name",
    # These have no bearing on a fight.
    "frequency": "frequency",
    "climate": "climate ?/ ?terrain|climate|terrain",
    "organization": "organi[sz]ation",
    "activity": "activity cycle|active time",
    "diet": "diet",
    "treasure": "tt|treasure|treasure type|treas|loot|hoard class",
    "lair": "% in lair|in lair|lair (?:chance|probability|%)",
    "modes": "attack ?/ ?defen[cs]e modes",
    "senses": "senses",
}
# Too common in prose to be labels, but plain enough over a column.
HEADERS = {
    "name": "(?:character|char|monster|creature|npc|pc) name|character|monster|creature|npc|pc|singular|who",
    "count": "count|qty|quantity|number|no|num|#|how many",
    "hp": "(?:current|cur|curr) (?:hp|hit points)|(?:hp|hit points) (?:current|now)|health",
    "max_hp": "max(?:imum)? (?:hp|hit points)|(?:hp|hit points) max(?:imum)?",
    "move": "mv turn",
    "attacks": "attack long",
    "damage": "dmg long",
    "weapons": "(?:main|primary|secondary|melee|missile|ranged) weapon|weapon \\d",
    "shield": "shield",
    "role": "role",
    "rank": "rank",
}
SCENERY = frozenset({"frequency", "climate", "organization", "activity", "diet", "treasure", "lair", "modes", "senses"})
CORE = frozenset({"ac", "aac", "hd", "hp", "thac0", "attacks", "damage", "move", "level", "class"})
ABILITIES = ("str", "int", "wis", "dex", "con", "cha")
# A block may have several of these.
LISTS = frozenset({"special", "spells", "gear", "weapons", "notes"})


def pattern_of(spellings: str) -> str:
    return spellings.replace(" ?", "\0").replace(" ", "[ ._]{0,2}").replace("\0", " ?")


def alternatives(table: dict[str, str]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?P<{field}>{pattern_of(each)})" for field, each in table.items()), re.IGNORECASE)


ANY_SPELLING = alternatives(SPELLINGS)
ANY_HEADER = alternatives(HEADERS)


def field_of_label(label: str) -> str | None:
    match = ANY_SPELLING.fullmatch(label)
    return match.lastgroup if match else None


def field_of_header(header: str) -> str | None:
    """The figure in a column, whatever the header's case, stops and units: "Armor Class", "Move (ft)"."""
    words = " ".join(re.sub(r"[(\[].*|[_-]", " ", header[:60]).split()).strip(" .:")
    match = ANY_HEADER.fullmatch(words)
    return match.lastgroup if match else field_of_label(words)
