"""The odds' figures, changed in place as they sharpen."""

from nicegui import ui

from affray.analysis.intervals import half_width
from affray.analysis.summary import Report
from affray.report.layout import RISK_NAMES, headed, percent
from affray.web.frame import box, text

MOST_ROWS = 20


class Headline:
    """The three risks."""

    def __init__(self, classes: str) -> None:
        self._parts = {}
        with box(classes) as self.element:
            for risk, name in RISK_NAMES.items():
                with box(f"risk {risk}"):
                    figure = text("–", "risk-figure")
                    text(name, "risk-name")
                    self._parts[risk] = figure, text("", "risk-margin")

    def show(self, side: Report) -> None:
        for risk, (figure, margin) in self._parts.items():
            figure.set_text(percent(side[risk]["p"], 0))
            margin.set_text(f"±{max(0.1, 100 * half_width(side[risk])):.1f}")


class Fallen:
    """Each character's chance to fall, and to die."""

    def __init__(self) -> None:
        self._grid = box("fallen")
        self._rows: list[tuple[ui.label, ui.element, ui.label, ui.label]] = []

    def show(self, side: Report) -> None:
        members = side["members"][:MOST_ROWS]
        if len(members) != len(self._rows):
            self._build(len(members))
        for member, (name, bar, down, dead) in zip(members, self._rows, strict=True):
            name.set_text(headed(member))
            bar.style(f"--down: {member['down']['p']:.1%}; --dead: {member['dead']['p']:.1%}")
            down.set_text(percent(member["down"]["p"], 0))
            dead.set_text(percent(member["dead"]["p"], 0))

    def _build(self, count: int) -> None:
        with self._grid.clear():
            text("Who is at risk", "eyebrow spans")
            text("Falls", "eyebrow figure key-down")
            text("Dies", "eyebrow figure key-dead")
            self._rows = [
                (ui.label().classes("clipped"), box("bar"), ui.label().classes("figure"), ui.label().classes("figure"))
                for _ in range(count)
            ]
