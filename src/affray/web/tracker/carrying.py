"""After a fight: the party, with its wounds and without what it spent, goes on to the next."""

from copy import deepcopy
from functools import partial

from nicegui import ui

from affray.table.library import Document, Entry
from affray.table.table import Table
from affray.web.editor.parties import bring_along, with_party
from affray.web.frame import box, dialog, notice, quiet_button, text, toast
from affray.web.services import services


def carry_dialog(table: Table) -> None:
    def keep() -> None:
        if opened.value:
            opened.close()
            name = services.library.free_name("party", f"{party['name']} after {table.title}")
            services.library.add("party", party | {"name": name})
            toast(f'"{name}" is in the library.')

    def go_into(entry: Entry | None) -> None:
        if opened.value:
            opened.close()
            document = _joined(party, entry.document) if entry else with_party(party, {"name": "Foes"})
            title = services.library.free_name("encounter", entry.name if entry else "New encounter")
            ui.navigate.to(f"/encounter/{services.library.add('encounter', document | {'title': title}).id}")

    after = table.aftermath()
    party = after["party"]
    with dialog("Carry the party on") as opened:
        with box("stack tight"):
            for note in after["notes"]:
                notice(note, "warning")
        if not party["member"]:
            text("Nobody is left to go on.")
            return
        text("They keep their wounds, and lack the spells and items that they used. The library's party is unchanged.")
        with box("line"):
            ui.button("Into a new encounter", on_click=lambda: go_into(None))
            quiet_button("Keep as a party", keep)
        text("Or into a copy of", "eyebrow")
        with box("pills"):
            for entry in services.library.entries("encounter"):
                if any(side.get("players") for side in entry.document.get("side", [])):
                    text(entry.name, "pill", "button").on("click", partial(go_into, entry), [])


def _joined(party: Document, encounter: Document) -> Document:
    joined = deepcopy(encounter)
    side = next(side for side in joined["side"] if side.get("players"))
    side.pop("roster", None)
    side["member"] = deepcopy(party["member"])
    bring_along(party, joined)
    return joined
