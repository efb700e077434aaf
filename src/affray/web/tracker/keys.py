"""The tracker's buttons. Each names its deed, and static/tracker.js sends that to the page's one listener."""

from typing import NamedTuple

from nicegui import ui
from nicegui.elements.mixins.text_element import TextElement

from affray.web.frame import text


def key(label: str, deed: str, classes: str = "key", hint: str = "") -> TextElement:
    made = text(label, classes, "button")
    made.props.update({"type": "button", "data-deed": deed} | ({"title": hint} if hint else {}))
    return made


class Key(NamedTuple):
    """A button in a list that changes."""

    label: str
    deed: str
    classes: str = "key"
    hint: str = ""

    def build(self) -> ui.element:
        return key(*self)
