"""Find the stat blocks in running text, in one pass from label to label."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from affray.importers.classes import find_class, is_party_line
from affray.importers.draft import Block
from affray.importers.labels import ABILITIES, CORE, LISTS, SCENERY, SPELLINGS, field_of_label, pattern_of
from affray.importers.phrases import BRACKETED, TRIMMED, masked, shortened, tidy

# No value or heading is looked at beyond these lengths, which keeps the time linear.
LONGEST_VALUE = 2000
LONGEST_HEADING = 1000
LONGEST_OPENING = 100

LONGEST_FIRST = sorted(re.findall(r"(?:\([^()]*\)|[^|])+", "|".join(SPELLINGS.values())), key=len, reverse=True)
WORD = re.compile(r"[()\[\]]|(?<![\w'#%/-])(?:[#%]|[A-Za-z])")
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

BLANK_LINE = re.compile(r"\n[ \t]{0,80}\n")
SENTENCE_END = r"(?<!\bvs)(?<!\bft)(?<!\bNo)(?<!\bSt)(?<!\bp)[.!?]\"? +(?=[A-Z\d\"])"
# A line that ends on one of these, or is followed by a small letter or a figure, was wrapped.
LINE_END = r"(?<![,;/+(&-])(?<!\bor)(?<!\band)(?<!\bto)(?<!\bof)(?<!\bby)\n(?![a-z\d(\[+/\"' \t-])"
BREAK = re.compile(rf"{BLANK_LINE.pattern}|{SENTENCE_END}|{LINE_END}|(?<=\.)\n")


@dataclass
class Label:
    field: str
    text: str
    start: int
    end: int
    colon: bool
    at_boundary: bool
    starts_line: bool


@dataclass
class Open:
    """The block being read: the label whose value comes next, and the text that led up to it."""

    block: Block
    label: Label
    lead_start: int
    start: int
    enclosed: bool

    def has(self, field: str) -> bool:
        return field in self.block.fields or field == self.label.field


def scan(text: str) -> tuple[list[Block], list[str]]:
    """The blocks in a text, and a warning for each figure that belongs to none."""
    scanner = Scanner(text)
    return scanner.blocks(), scanner.strays


class Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.found: list[Block] = []
        self.strays: list[str] = []
        self.open: Open | None = None
        self.read_to = 0
        self.line, self.counted_to = 1, 0

    def blocks(self) -> list[Block]:
        position = 0
        while word := WORD.search(self.text, position):
            position = word.end()
            if word[0] in "([":
                position = self.past_aside(word.start())
            elif word[0] in ")]":
                if self.open and self.open.enclosed:
                    self.close(word.start(), after=position)
            elif (label := self.label_at(word.start())) and self.take(label):
                position = label.end
        self.close(len(self.text))
        self.found.extend(self.party_lines(self.read_to, len(self.text)))
        return self.found

    def past_aside(self, start: int) -> int:
        """Labels in brackets belong to the value, unless the brackets hold a block of their own."""
        aside = BRACKETED.match(self.text, start) if self.open else None
        if not aside:
            return start + 1
        labels = {label.upper() for label in re.findall(r"(?i)\b(?:AC|HD|hp)(?=:? ?-?\d)", aside[0])}
        return start + 1 if "AC" in labels and len(labels) > 1 else aside.end()

    def label_at(self, start: int) -> Label | None:
        match = LABEL.match(self.text, start)
        if not match or not (field := field_of_label(match["label"])):
            return None
        before = self.text[max(0, start - 82) : start]
        colon = (match["colon"] or "").endswith((":", "="))
        label = Label(
            field, match["label"], start, match.end(), colon,
            at_boundary=bool(BOUNDARY.search(before[-8:])), starts_line=bool(LINE_START.search(before)),
        )  # fmt: skip
        if label.text == "S" and SIZE.match(self.text, label.end):
            label.field = "size"
        if label.text == "D" and self.is_dexterity(label):
            label.field = "dex"
        return label if self.is_label(label, before) else None

    def is_dexterity(self, label: Label) -> bool:
        """D is Dexterity among the other scores."""
        score = SCORE.match(self.text, label.end)
        return bool(score and self.open and self.open.label.field in ABILITIES and 3 <= int(score[0][:2].strip("/(")))

    def is_label(self, label: Label, before: str) -> bool:
        text, field = label.text, label.field
        figure = bool(FIGURE.match(self.text, label.end))
        after = self.open.label if self.open else None
        if after and label.start - after.end < 4 and not self.text[after.end : label.start].strip():
            # The first word of a value: "Save D12", "AL C", "SA spells".
            return label.colon or (figure and field in ("ac", "hd", "hp")) or self.heads_a_line(label)
        if len(text) == 1 and not text.isupper():
            return False
        # "25% MR", and a swimmer's "Sw 9".
        if (field == "magic_resistance" and before.endswith("% ") and not figure) or (
            text.lower() == "sw" and figure and self.text[label.end].isdecimal()
        ):
            return False
        if after and after.field == "save" and len(text) == 1 and not (label.at_boundary and field == "damage"):
            return False
        if field in ABILITIES and not label.colon and not self.heads_a_line(label):
            among_scores = bool(after and after.field in ABILITIES)
            described = field == "int" and text[:3] in ("Int", "INT") and label.at_boundary
            score = SCORE.match(self.text, label.end) or (len(text) > 1 or field == "str") * figure
            if len(text) <= 2 and not among_scores:
                return bool(score) and label.at_boundary and text[0] == "S"
            return described or (bool(score) and (label.at_boundary or among_scores))
        if label.colon:
            # The tail of a label that is not known: "Weapon Class:".
            if (
                re.search(r"\n[ \t]*[A-Z][a-z]+ $", before)
                and not UNMISTAKABLE.fullmatch(text)
                and field in ("class", "level", "name")
            ):
                return False
            return label.at_boundary or text[0].isupper() or bool(UNMISTAKABLE.fullmatch(text))
        after_figure = before.rstrip()[-1:] in tuple("0123456789\"'") and text[0].isupper()
        if field == "size":
            return bool(SIZE.match(self.text, label.end)) and (label.at_boundary or after_figure or text.isupper())
        if text.lower() in ("at", "na", "dm", "da", "ep", "hits", "speed", "armor", "armour") and text.islower():
            return False
        if figure and field not in ("name", "race", "armor", "weapons", "gear", "notes"):
            return label.at_boundary or after_figure or bool(UNMISTAKABLE.fullmatch(text))
        if self.heads_a_line(label):
            return True
        abbreviated = text.isupper() or text.startswith("Special ") or text in ("Dmg", "dmg", "Dam", "Att", "Atk", "Save", "Sv", "Mv", "Al")
        placed = label.at_boundary or after_figure or (text.isupper() and len(text) > 1)
        return bool(after) and placed and abbreviated and (field in TAKES_WORDS or field in CORE or len(text) == 2)

    def heads_a_line(self, label: Label) -> bool:
        """A column's label with no colon: in capitals, or set off from its value by a tab, spaces or a line."""
        gap = self.text[label.start + len(label.text) : label.end + 1]
        set_off = gap.startswith(("\t", "  ", "\n")) or label.text.isupper() or " " in label.text
        is_word = label.field in SCENERY or label.field in ("morale", "alignment", "int")
        return label.starts_line and len(label.text) > 3 and label.text[0] not in "abcdefghijklmnopqrstuvwxyz" and (
            set_off or (is_word and bool(self.open))
        )  # fmt: skip

    def take(self, label: Label) -> bool:
        """Let a label go on with the open block or begin another. False if it is only a word in a value."""
        if current := self.open:
            gap = self.text[current.label.end : min(label.start, current.label.end + LONGEST_VALUE)]
            repeated = current.has(label.field) and label.field not in LISTS
            if label.start - current.label.end <= LONGEST_VALUE and not begins_block(label, gap, repeated, current):
                if repeated or (current.label.field in LISTS and not (label.at_boundary or label.text.isupper())):
                    return False
                if current.label.field == "special" and is_mention(label, gap):
                    return False
                self.store(current, label.start)
                current.label = label
                return True
            self.close(label.start, next_block=True)
        lead = self.text[max(self.read_to, label.start - LONGEST_OPENING) : label.start]
        enclosed = bool(re.search(r"[(\[]", masked(lead).rpartition("\n\n")[2]))
        self.open = Open(Block(), label, self.read_to, label.start, enclosed)
        return True

    def store(self, current: Open, end: int) -> None:
        value = self.text[current.label.end : end]
        if current.label.field not in LISTS and (blank := BLANK_LINE.search(value.strip())):
            value = value.strip()[: blank.start()]
        value = re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", value).strip(TRIMMED).removesuffix(" -")
        current.block.add(current.label.field, value)

    def close(self, end: int, *, after: int = 0, next_block: bool = False) -> None:
        current, self.open = self.open, None
        if not current:
            return
        start = current.label.end
        if not after or end - start > LONGEST_VALUE:
            value = self.text[start : min(end, start + LONGEST_VALUE)]
            end, after = start + value_length(value, current.label.field, next_block), 0
        self.store(current, end)
        block = current.block
        heading_start = max(current.lead_start, current.start - LONGEST_HEADING)
        block.heading = self.text[heading_start : current.start]
        if is_stat_block(block):
            own_line = self.text.rfind("\n", current.lead_start, heading_start + len(block.heading.rstrip()))
            self.found.extend(self.party_lines(current.lead_start, own_line))
            block.place = self.place(current.start)
            self.found.append(block)
            self.read_to = after or end
        elif self.found and current.start - self.read_to < LONGEST_VALUE and block.fields.keys() <= LISTS:
            self.follow_up(block)
            self.read_to = end
        elif block.fields.keys() & {"ac", "hd", "hp", "thac0", "damage"}:
            self.stray(current.start, end)

    def follow_up(self, block: Block) -> None:
        """Spells or equipment listed after a few words of description belong to the block above."""
        for field, value in block.fields.items():
            self.found[-1].add(field, value)

    def stray(self, start: int, end: int) -> None:
        figures = shortened(tidy(self.text[start:end]), 50)
        self.strays.append(f'{self.place(start)}: "{figures}" is in no stat block, and is left out')

    def party_lines(self, start: int, end: int) -> Iterator[Block]:
        """Characters written with no label at all: "Pip, T5, short sword"."""
        for line in self.text[start : max(start, end)].split("\n"):
            if len(line) <= LONGEST_HEADING and is_party_line(line):
                yield Block(line, place=self.place(start))
            start += len(line) + 1

    def place(self, position: int) -> str:
        if position >= self.counted_to:
            self.line += self.text.count("\n", self.counted_to, position)
            self.counted_to = position
        return f"line {self.line}"


def is_mention(label: Label, gap: str) -> bool:
    """A figure inside a special attack's description: "SA tail sweep, damage 2-8"."""
    return label.text.islower() and label.field != "hp" and not label.colon and not gap.rstrip().endswith(";")


def begins_block(label: Label, gap: str, repeated: bool, current: Open) -> bool:
    value = gap.strip(" \t\n|")
    broken = BREAK.search(masked(value))
    if repeated:
        on_new_line = "\n" in gap or bool(broken)
        if label.field in ("ac", "hd", "hp") and value.endswith((":", "(")):
            return True
        if label.field in CORE or label.field in SCENERY or label.field == "name":
            return on_new_line and (label.at_boundary or label.field == "ac") and not value.endswith(";")
        return bool(broken) and label.starts_line and label.field in (*ABILITIES, "size", "appearing")
    if label.field in CORE and value.endswith((":", "(")) and ("\n" in value or broken or value.endswith("(")):
        return True
    if not broken or value.endswith(";"):
        return False
    if BLANK_LINE.search(value):
        return True
    return not label.starts_line and current.label.field not in LISTS | set(ABILITIES) and not is_wrapped(value)


def is_wrapped(value: str) -> bool:
    """Whether a line that runs on into a capital does so inside a list of figures."""
    return ";" in value.rpartition("\n")[2] and not re.search(SENTENCE_END, value)


def value_length(value: str, field: str, next_block: bool) -> int:
    """Where a block's last value gives way to prose, or to the next block's heading."""
    skipped = len(value) - len(value.lstrip())
    words = masked(value).rstrip(" \t\n|")
    end = len(words)
    if next_block and (last_line := words.rfind("\n")) > skipped:
        end = last_line if not words.endswith(".") else end
    elif next_block and words.endswith((":", "(")):
        end = next((cut for mark in (";", ",", " ") if (cut := words.rfind(mark, 0, -2)) > skipped), end)
    is_list = field == "spells" or re.match(r"\n\w+:", value)
    broken = (BLANK_LINE if is_list else BREAK).search(words, skipped)
    return min(end, broken.start()) if broken else end


def is_stat_block(block: Block) -> bool:
    core = block.fields.keys() & CORE
    if core & {"ac", "aac", "hd", "hp", "thac0"} and len(core) > 1:
        return True
    if core >= {"level", "class"} or core >= {"attacks", "damage"}:
        return True
    described = [block.heading.strip().rpartition("\n")[2], *block.fields.values()]
    if core & {"ac", "hp", "level", "class"} and is_party_line(f"{described[0]} level {block.fields.get('level', '')}"):
        return True
    return bool(core & {"ac", "hp"}) and any(map(find_class, described))
