"""The first page: encounters, parties and the bin."""

import asyncio
from collections.abc import Callable
from functools import partial

from nicegui import ui

from affray.errors import InputError
from affray.importers import decode
from affray.table.library import NAME_KEY, Document, Entry, Kind
from affray.web.editor.adding import show_imported
from affray.web.editor.as_text import text_dialog
from affray.web.editor.files import as_toml, encounter_document, holds_a_roster, is_toml, roster_document
from affray.web.editor.page import address
from affray.web.editor.parties import with_party
from affray.web.frame import (
    FilePicker,
    box,
    confirm,
    dialog,
    download,
    frame,
    heading,
    icon_button,
    once,
    quiet_button,
    text,
    toast,
)  # fmt: skip
from affray.web.roll_call import roll_call
from affray.web.services import services
from affray.web.tracker.shelf import fights_shelf

SITUATIONS = {"ambush": "ambush", "standard": "standard", "incite": "frenzy"}


def library_page() -> None:
    def draw() -> None:
        with encounters.clear():
            _shelf("encounter", draw)
        with parties.clear():
            _shelf("party", draw)
        with binned.clear():
            _bin(draw)

    with frame("Library"):
        picker = FilePicker(_open_file)
        fights_shelf()
        with box("shelf-head"):
            heading("Encounters", 1)
            picker.opens_from(quiet_button("Open a file", icon="upload_file"))
            once(ui.button("New encounter", icon="add"), _new_encounter)
        encounters = box("shelf")
        with box("shelf-head"):
            heading("Parties", 1)
            picker.opens_from(quiet_button("Upload a roster", icon="upload_file"))
            once(quiet_button("New party", icon="add"), lambda: _start("party", {}, "New party"))
        parties = box("shelf")
        binned = box("stack")
    draw()


def _shelf(kind: Kind, redraw: Callable[[], None]) -> None:
    def duplicate(entry: Entry) -> None:
        services.library.duplicate(entry.id)
        redraw()

    def discard(entry: Entry) -> None:
        services.library.set_binned(entry.id, True)
        toast(f'"{entry.name}" is in the bin, at the foot of this page.')
        redraw()

    entries = services.library.entries(kind)
    for entry in entries:
        with box("card entry", "article"):
            with box("entry-head"):
                with box("grow", "h3"):
                    ui.link(entry.name, address(entry))
                with icon_button("more_vert", f"More for {entry.name}"), ui.menu():
                    if kind == "party":
                        ui.menu_item("New encounter with it", partial(_new_encounter, entry))
                    ui.menu_item("Duplicate", partial(duplicate, entry))
                    ui.menu_item("Download as TOML", lambda entry=entry: download(as_toml(entry), entry.name, "toml"))
                    ui.menu_item("Delete", partial(discard, entry))
            if kind == "party":
                text(roll_call(entry.document), "muted")
            else:
                _describe(entry.document)
    if not entries:
        text("None yet.", "empty")


def _describe(encounter: Document) -> None:
    sides = encounter.get("side", [])
    for side in sides:
        if not side.get("players"):
            text(roll_call(side), "muted")
    with box("line tight entry-tags"):
        text(encounter.get("edition", "1e"), "tag")
        text(encounter.get("terrain", "dungeon").replace("-", " "), "tag")
        situations = [word for key, word in SITUATIONS.items() if any(key in side for side in sides)]
        for word in situations + (["spooky"] if "spooky" in encounter else []):
            text(word, "tag warning")


def _bin(redraw: Callable[[], None]) -> None:
    def restore(entry: Entry) -> None:
        services.library.set_binned(entry.id, False)
        redraw()

    def erase(entry: Entry) -> None:
        services.library.erase(entry.id)
        redraw()

    entries = services.library.binned()
    if not entries:
        return
    heading("Bin")
    with box("card bin"):
        for entry in entries:
            with box("line choice"):
                text(entry.name, "grow clipped")
                once(quiet_button("Restore", icon="restore"), partial(restore, entry))
                ask = partial(
                    confirm, f'Erase "{entry.name}"?', "This cannot be undone.", "Erase", partial(erase, entry)
                )
                once(icon_button("delete_forever", f"Erase {entry.name}"), ask)


def _new_encounter(party: Entry | None = None) -> None:
    """With the party that was last worked on, unless another is given."""
    party = party or next(iter(services.library.entries("party")), None)
    _start("encounter", with_party(party.document if party else {}, {"name": "Foes"}), "New encounter")


def _added(kind: Kind, document: Document, name: str) -> Entry:
    key = NAME_KEY[kind]
    named = {key: document.get(key) or services.library.free_name(kind, name)}
    return services.library.add(kind, named | document)


def _start(kind: Kind, document: Document, name: str) -> None:
    ui.navigate.to(address(_added(kind, document, name)))


async def _open_file(name: str, data: bytes) -> None:
    """An encounter, or else a roster of any kind that can be imported."""
    stem = name.rpartition(".")[0] or name
    if is_toml(name) and not holds_a_roster(toml := decode(data, name)):
        try:
            _start("encounter", encounter_document(toml), stem)
        except InputError:
            text_dialog(f"Mend {name}", toml, "Open", lambda document: _start("encounter", document, stem))()
        return
    roster, warnings = await asyncio.to_thread(roster_document, name, data, None)
    party = _added(
        "party", {key: roster[key] for key in ("power", "member") if key in roster}, roster.get("title", stem)
    )
    if not warnings:
        ui.navigate.to(address(party))
        return
    with dialog(party.name, wide=True) as shown:
        shown.on("before-hide", lambda: ui.navigate.to(address(party)), [])
        show_imported(roster["member"], warnings)
        ui.button("Open the party", on_click=shown.close).classes("self-end")
