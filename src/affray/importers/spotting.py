"""Tell a label in running text from the same letters used as a word, a grade or a saving throw."""

import re
from dataclasses import dataclass

from affray.importers.labels import ABILITIES, CORE, SCENERY, SPELLINGS, field_of_label, pattern_of

LOOK_BACK = 82
LONGEST_FIRST = sorted(re.findall(r"(?:\([^()]*\)|[^|])+", "|".join(SPELLINGS.values())), key=len, reverse=True)
LABEL = re.compile(
    rf"(?P<label>{pattern_of('|'.join(LONGEST_FIRST))})(?![^\W\d]|'[a-z])"
    r"(?P<colon>\.?(?: \([a-z ]{1,20}\)(?=:))?[ \t]{0,8}[:=]|\.(?=\s?[\d-]))?[ \t]{0,80}",
    re.IGNORECASE,
)
FIGURE = re.compile(r"\n?[ \t]{0,80}(?:[-+(\[]? ?d?\d|[OlS](?![\w'-]))")
SIZE = re.compile(r"\n?(?:[TSMLHG]\b|(?i:tiny|small|medium|man|large|huge|garg))")
BOUNDARY = re.compile(r"(?:^|[;,.:(\[|\n\t)\]]|  | -) {0,80}$")
LINE_START = re.compile(r"(?:^|\n)[ \t|]{0,80}$")
# These are labels wherever a figure follows; the other spellings are also ordinary words.
UNMISTAKABLE = re.compile(r"(?i:ac|aac|hd|hp|thac[0o]|mv|#.*|dmg|ml|xp|mr|sz|armou?r class|hit dice)|[A-Z]{2,}")
TAKES_WORDS = {"special", "damage", "attacks", "alignment", "morale", "save", "treasure", "int", "move", "xp", "spells"}
SCORE = re.compile(r"\d{1,2}(?:[/(]\d{1,3}\)?%?)?(?![\d+-]|d\d| ?[(/]| (?!(?:[A-Z]|ch|co))[a-z])")
ABBREVIATIONS = ("Dmg", "dmg", "Dam", "Att", "Atk", "Save", "Sv", "Mv", "Al")
EVERYDAY_WORDS = ("at", "na", "dm", "da", "ep", "hits", "speed", "armor", "armour")
NEVER_A_FIGURE = ("name", "race", "armor", "weapons", "gear", "notes")


@dataclass
class Label:
    field: str
    text: str
    start: int
    end: int
    colon: bool
    before: str
    figure_follows: bool

    @property
    def at_boundary(self) -> bool:
        return bool(BOUNDARY.search(self.before[-8:]))

    @property
    def starts_line(self) -> bool:
        return bool(LINE_START.search(self.before))

    @property
    def stands_apart(self) -> bool:
        """After punctuation, or capitalised straight after a figure: "AC 4 Move 9"."""
        return self.at_boundary or (self.text[0].isupper() and self.before.rstrip().endswith((*"0123456789\"'",)))


def label_at(text: str, start: int, previous: Label | None) -> Label | None:
    """The label that starts here, if one does. `previous` is the open block's last."""
    match = LABEL.match(text, start)
    if not match or not (field := field_of_label(match["label"])):
        return None
    label = Label(
        field, match["label"], start, match.end(), colon=(match["colon"] or "").endswith((":", "=")),
        before=text[max(0, start - LOOK_BACK) : start], figure_follows=bool(FIGURE.match(text, match.end())),
    )  # fmt: skip
    if label.text == "S" and SIZE.match(text, label.end):
        label.field = "size"
    if label.text == "D" and previous and previous.field in ABILITIES and is_score(text, label):
        label.field = "dex"
    return label if is_label(text, label, previous) else None


def is_score(text: str, label: Label) -> bool:
    score = SCORE.match(text, label.end)
    return bool(score and int(score[0][:2].strip("/(")) >= 3)


def is_label(text: str, label: Label, previous: Label | None) -> bool:
    if previous and label.start - previous.end < 4 and not text[previous.end : label.start].strip():
        # The first word of a value: "Save D12", "AL C", "SA spells".
        return (
            label.colon
            or (label.figure_follows and label.field in ("ac", "hd", "hp"))
            or heads_a_line(text, label, previous)
        )
    if means_something_else(text, label, previous):
        return False
    if label.colon:
        return label.at_boundary or label.text[0].isupper() or bool(UNMISTAKABLE.fullmatch(label.text))
    if heads_a_line(text, label, previous):
        return True
    if label.field in ABILITIES:
        return is_ability(text, label, previous)
    if label.field == "size":
        return bool(SIZE.match(text, label.end)) and (label.stands_apart or label.text.isupper())
    if label.figure_follows and label.field not in NEVER_A_FIGURE:
        return label.stands_apart or bool(UNMISTAKABLE.fullmatch(label.text))
    return previous is not None and introduces_words(label)


def means_something_else(text: str, label: Label, previous: Label | None) -> bool:
    letters = label.text
    is_saving_throw = bool(previous and previous.field == "save") and not (label.at_boundary and letters == "D")
    return (
        (len(letters) == 1 and (letters.islower() or is_saving_throw))
        or (letters in EVERYDAY_WORDS and not label.colon)
        # "25% MR"
        or (label.field == "magic_resistance" and label.before.endswith("% ") and not label.figure_follows)
        # "MV 6, Sw 12"
        or (letters.lower() == "sw" and text[label.end : label.end + 1].isdecimal())
        # "Weapon Class:"
        or (
            label.field in ("class", "level", "name")
            and bool(re.search(r"\n[ \t]*[A-Z][a-z]+ $", label.before))
            and label.colon
        )
    )


def is_ability(text: str, label: Label, previous: Label | None) -> bool:
    """A single letter is a score only in a run of scores, which begins with Strength."""
    among_scores = bool(previous and previous.field in ABILITIES)
    has_score = bool(SCORE.match(text, label.end)) or (label.figure_follows and label.text not in "IWC")
    if len(label.text) <= 2 and not among_scores:
        return has_score and label.at_boundary and label.text[0] == "S"
    is_described = label.text[:3] in ("Int", "INT") and label.at_boundary
    return is_described or (has_score and (label.at_boundary or among_scores))


def introduces_words(label: Label) -> bool:
    """As in "SA poison", "Dmg by weapon"."""
    capitals = label.text.isupper()
    abbreviated = capitals or label.text in ABBREVIATIONS or label.text.startswith("Special ")
    placed = label.stands_apart or (capitals and len(label.text) > 1)
    return abbreviated and placed and (label.field in TAKES_WORDS or label.field in CORE or len(label.text) == 2)


def heads_a_line(text: str, label: Label, previous: Label | None) -> bool:
    """A column's label with no colon: in capitals, or set off from its value by a tab, spaces or a line."""
    if len(label.text) < 4 or label.text[0].islower() or not label.starts_line:
        return False
    gap = text[label.start + len(label.text) : label.end + 1]
    set_off = gap.startswith(("\t", "  ", "\n")) or label.text.isupper() or " " in label.text
    return set_off or (previous is not None and label.field in (*SCENERY, "morale", "alignment", "int"))
