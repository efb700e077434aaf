"""A block as it was found, and the member being made from it."""

from dataclasses import dataclass, field

from affray.importers.imported import Record
from affray.importers.labels import LISTS
from affray.importers.phrases import shortened, tidy


@dataclass
class Block:
    """One creature's figures, still as text. Every format is read into these."""

    heading: str = ""
    """The words before the figures in running text, which hold the name and often the number."""
    fields: dict[str, str] = field(default_factory=dict)
    place: str = ""
    warnings: list[str] = field(default_factory=list)
    keys: Record = field(default_factory=dict)
    """Member keys that its format gives exactly."""

    def add(self, label: str, value: str) -> None:
        if label in LISTS and label in self.fields:
            self.fields[label] += f"; {value}"
        else:
            self.fields.setdefault(label, value)


@dataclass
class Draft:
    fields: dict[str, str]
    edition: str | None
    member: Record = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    loose: list[str] = field(default_factory=list)
    """Phrases that stood among the figures with no label of their own."""
    notes: list[str] = field(default_factory=list)
    unsimulated: list[str] = field(default_factory=list)

    def warn(self, message: str) -> None:
        self.warnings.append(message)

    def set_aside(self, phrase: str) -> None:
        """Keep what is read but not simulated; one warning names it all."""
        if phrase := tidy(phrase):
            self.notes.append(phrase)
            self.unsimulated.append(phrase)

    def assume(self, label: str, value: str, assumption: str) -> None:
        """Keep a figure as it was written, and say what was made of it."""
        self.notes.append(f"{label} {value}")
        self.warn(f'{label} "{shortened(value)}" {assumption}')
