"""Parts that change in place, for the pages of a live fight. They are plain HTML, which a browser redraws fastest."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

from nicegui import ui

from affray.report.narration.grammar import number
from affray.web.frame import box, text

Item = TypeVar("Item", bound=Hashable)

CATCH_UP_SECONDS = 0.25


class Island(ui.element, component="island.js"):
    """Adds nothing to the layout. A change inside it makes the browser go over the island, and not the whole page."""


class Listed(Generic[Item]):
    """A box with one element for each item. An item that stays keeps its element."""

    def __init__(self, classes: str, build: Callable[[Item], ui.element]) -> None:
        self.box = box(classes)
        self.elements: dict[Item, ui.element] = {}
        self._build = build

    def show(self, items: Iterable[Item]) -> None:
        wanted = dict.fromkeys(items)
        if list(wanted) == list(self.elements):
            return
        for item in self.elements.keys() - wanted:
            self.elements[item].delete()
        with self.box:
            self.elements = {item: self.elements.get(item) or self._build(item) for item in wanted}
        self.box.default_slot.children[:] = self.elements.values()
        self.box.update()


class Tag(NamedTuple):
    label: str
    tone: str = ""
    meaning: str = ""

    def build(self) -> ui.element:
        made = text(self.label, f"tag {self.tone}", "span")
        made.props["title"] = self.meaning
        return made


def dress(element: ui.element, **states: object) -> None:
    """Give it each of these classes, or take it away."""
    names = {name.replace("_", "-"): state for name, state in states.items()}
    element.classes(
        add=" ".join(name for name, state in names.items() if state),
        remove=" ".join(name for name, state in names.items() if not state),
    )


def set_props(element: ui.element, props: dict[str, object]) -> None:
    if any(element.props.get(name) != value for name, value in props.items()):
        element.props.update(props)


class HitPoints:
    """The number, on a bar of the share that is left."""

    def __init__(self) -> None:
        self._element = text("", "hit-points")

    def show(self, hp: int, most: int) -> None:
        share = max(0, min(hp, most)) / most if most else 0
        self._element.set_text(f"{number(hp)} / {most:,}" if most else "–")
        self._element.style(f"--left: {share:.0%}")
        dress(self._element, good=share > 0.5, warning=0.25 < share <= 0.5, bad=share <= 0.25)
