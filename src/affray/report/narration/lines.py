"""What narration gives: plain text, for a terminal or a page to set."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    text: str
    roll: str = ""  # the dice, the number needed and every modifier
    rules: tuple[str, ...] = ()  # ids in the rulebook, the line's own first
    tone: str = "plain"  # quiet, plain, notable, help, harm or grave


@dataclass(frozen=True)
class Passage:
    heading: str
    lines: list[Line]
