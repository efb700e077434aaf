"""The dialogs that find new members: in the bestiary, and in pasted text."""

import re
from collections.abc import Callable
from functools import partial

from nicegui import ui

from affray.bestiary import Bestiary, Creature
from affray.errors import InputError
from affray.importers import Imported, import_text, statblock_line
from affray.report.layout import counted
from affray.table.library import Document
from affray.web.editor.controls import text_input
from affray.web.editor.files import checked_members
from affray.web.frame import box, dialog, notice, quiet_button, sentence, text

Add = Callable[[list[Document]], None]

MOST_SHOWN = 30
SAMPLE = 'Gnoll guards (5): AC 5; MV 9"; HD 2; hp 13, 11, 10, 9, 7; #AT 1; D 2-8'


def bestiary_dialog(creatures: Bestiary, edition: str, add: Add) -> None:
    def choose(creature: Creature) -> None:
        if opened.value:
            opened.close()
            count, _ = _count_and_words(search.value or "")
            add([{"creature": creature.name} | ({} if count == 1 else {"count": count})])

    def choose_first(typed: str) -> None:
        search.set_value(typed)
        if typed.strip() and (found := _matches(creatures, typed, edition)):
            choose(found[0])

    def show(typed: str) -> None:
        found = _matches(creatures, typed, edition)
        with results.clear():
            for creature in found[:MOST_SHOWN]:
                with box("result", "button").on("click", partial(choose, creature), []):
                    text(creature.name, "strong")
                    text(statblock_line(creature.record(edition)).partition(": ")[2], "muted small clipped")
            if not found:
                text("Nothing has that name. Try fewer words, or paste its stat block.", "muted")
            elif len(found) > MOST_SHOWN:
                text(f"And {len(found) - MOST_SHOWN} more: type to narrow them.", "muted small")

    with dialog("Add from the bestiary") as opened:
        opened.classes("from-top")
        search = text_input("Search", "", show).props("autofocus debounce=80")
        search.props["placeholder"] = "12 orcs, giant spider, undead…"
        search.on(
            "keydown.enter", lambda event: choose_first(str(event.args)), js_handler="(e) => emit(e.target.value)"
        )
        with search.add_slot("prepend"):
            ui.icon("search")
        results = box("results")
        show("")


def _count_and_words(typed: str) -> tuple[int, str]:
    numbered = re.match(r"\s*(\d{1,6})\s*[x×]?\s+(.*)", typed)
    return (int(numbered[1]), numbered[2]) if numbered else (1, typed)


def _matches(creatures: Bestiary, typed: str, edition: str) -> list[Creature]:
    """The one with that very name, then those with a word that begins so; failing all, those spelt like it."""
    _, words = _count_and_words(typed)
    containing = creatures.search(words, edition=edition)
    containing.sort(key=lambda creature: f" {words.strip()}".casefold() not in f" {creature.name}".casefold())
    found = [creatures.find(words), *containing]
    if not any(found):
        found = [creatures.find(name) for name in creatures.suggest(words)]
    return [creature for creature in dict.fromkeys(found) if creature]


def paste_dialog(edition: str, add: Add) -> None:
    members: list[Document] = []

    def read(pasted: str) -> None:
        members.clear()
        with preview.clear():
            try:
                imported = import_text(pasted, edition=edition) if pasted.strip() else Imported()
                members.extend(checked_members(imported.members))
            except InputError as error:
                notice(sentence(error), "error")
            else:
                show_imported(members, imported.warnings)
        accept.set_text(f"Add {counted(len(members), 'member')}" if members else "Add")
        accept.set_enabled(bool(members))

    def take() -> None:
        if opened.value:
            opened.close()
            add(members)

    with dialog("Paste stat blocks", wide=True) as opened:
        text("From a module, a Monstrous Compendium page or a spreadsheet; one block or many.", "muted")
        pasted = text_input("Stat blocks", "", read, prose=True).props("autofocus").classes("pasted")
        pasted.props["placeholder"] = SAMPLE
        preview = box("stack tight")
        with box("line end"):
            quiet_button("Cancel", opened.close)
            accept = ui.button(on_click=take)
        read("")


def show_imported(members: list[Document], warnings: list[str]) -> None:
    if members:
        text("Read as", "eyebrow")
    for member in members[:MOST_SHOWN]:
        text(statblock_line(member), "stat-block")
    if len(members) > MOST_SHOWN:
        text(f"And {len(members) - MOST_SHOWN:,} more.", "muted small")
    for warning in warnings:
        notice(warning, "warning")
