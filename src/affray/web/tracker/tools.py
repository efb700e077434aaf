"""Under the roster: whoever is picked, and the overrules."""

from affray.report.narration.grammar import number
from affray.table.stop import Plain
from affray.web.frame import box, text
from affray.web.live import Island, dress
from affray.web.tracker import overrules
from affray.web.tracker.keys import key
from affray.web.tracker.seat import Seat

FOR_THE_PICKED = {
    "Damage": overrules.damage, "Heal": overrules.heal, "Conditions": overrules.condition,
    "Modifier": overrules.modifier, "Move": overrules.move, "Take out": overrules.remove,
}  # fmt: skip
FOR_THE_FIGHT = {"Narrate": overrules.narrate, "Bring in": overrules.bring_in, "End fight": overrules.end}
TOOLS = [*FOR_THE_PICKED.values(), *FOR_THE_FIGHT.values()]


class Tools:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        with Island(), box("card tools", "section").props("aria-label=Overrule") as self._bar:
            with box("picked-ones when-picked"):
                self._names = text("", "strong clipped")
                key("Unpick", "unpick", "pill faint", "Esc")
                self._figures = text("", "muted small picked-figures")
            with box("tool-keys"):
                text("Pick figures to damage, heal, move or change them.", "muted small grow unless-picked")
                for index, label in enumerate([*FOR_THE_PICKED, *FOR_THE_FIGHT]):
                    when = "when-picked" if label in FOR_THE_PICKED else "" if label == "Narrate" else "unless-picked"
                    key(label, f"tool {index}", f"key {when}")

    def show(self) -> None:
        seat, picked = self._seat, sorted(self._seat.picked)
        dress(self._bar, picking=picked, hidden=seat.table.over and not picked)
        self._names.set_text(seat.cast.names(picked))
        self._figures.set_text(_figures(seat.member_of(picked[0]), seat.figures[picked[0]]) if len(picked) == 1 else "")


def _figures(member: Plain, figure: Plain) -> str:
    saves = ", ".join(f"{name} {needed}" for name, needed in member["saves"].items())
    supplies = ", ".join(f"{one['name']} {one['left']}/{one['count']}" for one in figure["supplies"])
    parts = [
        f"AC {number(member['ac'])}",
        f"THAC0 {member['thac0']}",
        f"move {member['move']}",
        "" if member["morale"] is None else f"morale {member['morale']}",
        ", ".join(dict.fromkeys(member["attacks"])),
        f"saves: {saves}",
        supplies and f"left: {supplies}",
    ]
    return " · ".join(filter(None, parts))
