"""Find the stat blocks in running text, in one pass from label to label."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from affray.importers.breaks import BLANK_LINE, BREAK, begins_block, is_mention, value_length
from affray.importers.classes import find_class, is_party_line
from affray.importers.draft import Block
from affray.importers.labels import CORE, LISTS
from affray.importers.phrases import BRACKETED, TRIMMED, masked, shortened, tidy
from affray.importers.spotting import Label, label_at

# Nothing is looked at beyond these limits, which keeps the time linear.
LONGEST_VALUE = 2000
LONGEST_HEADING = 1000
LONGEST_OPENING = 100
MOST_PASSED = 12

WORD = re.compile(r"[()\[\]]|(?<![\w'#%/-])(?:[#%]|[A-Za-z])")
OPENING = re.compile(r"-?\d[^\n.]{0,40}?\b(?:HD|hp|HP):? ?\d")


@dataclass
class Open:
    """The block being read: the label whose value comes next, and the text that led up to it."""

    block: Block
    label: Label
    lead_start: int
    start: int
    enclosed: bool
    passed: int = 0
    """Labels met since the last that was taken."""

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
            elif (label := label_at(self.text, word.start(), self.open.label if self.open else None)) and self.take(
                label
            ):
                position = label.end
        self.close(len(self.text))
        self.found.extend(self.party_lines(self.read_to, len(self.text)))
        return self.found

    def past_aside(self, start: int) -> int:
        """Labels in brackets belong to the value, unless they make a block or the value has given way to prose."""
        if not self.open or not (aside := BRACKETED.match(self.text, start)):
            return start + 1
        labels = {label.upper() for label in re.findall(r"(?i)\b(?:AC|HD|hp)(?=:? ?-?\d)", aside[0])}
        in_prose = labels and BREAK.search(self.text, max(self.open.label.end, start - LONGEST_OPENING), start)
        return start + 1 if in_prose or ("AC" in labels and len(labels) > 1) else aside.end()

    def take(self, label: Label) -> bool:
        """Let a label go on with the open block or begin another. False if it is only a word in a value."""
        if current := self.open:
            gap = self.text[current.label.end : min(label.start, current.label.end + LONGEST_VALUE)]
            repeated = current.has(label.field) and label.field not in LISTS
            current.passed += 1
            runs_on = label.start - current.label.end <= LONGEST_VALUE and current.passed <= MOST_PASSED
            second_block = repeated and label.field == "ac" and OPENING.match(self.text, label.end)
            if runs_on and not second_block and not begins_block(label, gap, current.label, repeated=repeated):
                if repeated or (current.label.field in LISTS and not (label.at_boundary or label.text.isupper())):
                    return False
                if current.label.field == "special" and is_mention(label, gap):
                    return False
                self.store(current, label.start)
                current.label, current.passed = label, 0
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
