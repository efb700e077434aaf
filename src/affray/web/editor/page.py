"""The page of one encounter, or of one party."""

from nicegui import ui
from nicegui.events import KeyEventArguments
from starlette.responses import RedirectResponse, Response

from affray.encounter.reading import parse
from affray.errors import InputError
from affray.importers import decode
from affray.table.library import Entry, unused_name
from affray.web.answers.panel import OddsPanel
from affray.web.editor import keys
from affray.web.editor.as_text import text_dialog
from affray.web.editor.draft import Draft
from affray.web.editor.files import as_toml
from affray.web.editor.forms import Forms
from affray.web.editor.sides import SideCard, name_input
from affray.web.frame import FilePicker, box, download, frame, icon_button, notice, once, quiet_button, set_title, toast
from affray.web.services import services
from affray.web.tracker.shelf import start_fight

CATCH_UP_SECONDS = 1.0


def address(entry: Entry) -> str:
    return f"/{entry.kind}/{entry.id}"


def editor_page(entry_id: int) -> Response | None:
    try:
        draft = Draft(services.library, services.library.get(entry_id))
    except InputError:
        return RedirectResponse("/")
    forms = Forms(draft)
    is_party = draft.entry.kind == "party"

    def draw() -> None:
        with column.clear():
            (_party if is_party else _encounter)(forms)
        forms.faults.show()

    with frame(draft.entry.name) as bar:
        with bar:
            _tools(forms)
        with box("editor alone" if is_party else "editor"):
            column = box("stack work", "main")
            draw()
            if not is_party:
                OddsPanel(draft)
        ui.timer(CATCH_UP_SECONDS, lambda: _catch_up(draft))
    draft.on_replaced.append(draw)
    draft.on_overtaken.append(
        lambda: toast("Another tab changed this first, so your last edit was not made.", bad=True)
    )
    return None


def _catch_up(draft: Draft) -> None:
    try:
        draft.catch_up()
    except InputError:
        ui.navigate.to("/")


def _tools(forms: Forms) -> None:
    draft = forms.draft

    def refresh() -> None:
        undo.set_enabled(bool(draft.past))
        redo.set_enabled(bool(draft.future))
        run.set_enabled(draft.encounter is not None)
        with undo:
            set_title(draft.entry.name)

    def on_key(event: KeyEventArguments) -> None:
        if event.action.keydown and (event.modifiers.ctrl or event.modifiers.meta) and event.key.name.lower() == "z":
            (draft.redo if event.modifiers.shift else draft.undo)()

    ui.keyboard(on_key, repeating=False, ignore=["input", "textarea"])
    undo = icon_button("undo", "Undo", draft.undo)
    redo = icon_button("redo", "Redo", draft.redo)
    run = ui.button("Run at the table", icon="play_arrow").classes("icon-on-phone")
    run.set_visibility(draft.entry.kind == "encounter")
    once(run, lambda: start_fight(draft.encounter) if draft.encounter else None)
    with icon_button("more_vert", "More"), ui.menu():
        ui.menu_item("Download as TOML", lambda: download(as_toml(draft.entry), draft.entry.name, "toml"))
        if draft.entry.kind == "encounter":
            ui.menu_item("Edit as TOML", lambda: text_dialog("As TOML", as_toml(draft.entry), "Apply", draft.replace))
        ui.menu_item("Duplicate", lambda: ui.navigate.to(address(services.library.duplicate(draft.entry.id))))
    forms.watch(undo, refresh)


def _title(forms: Forms, key: str, label: str) -> None:
    def restore() -> None:
        services.library.set_binned(forms.draft.entry.id, False)
        ui.navigate.reload()

    with box("stack tight") as head:
        name_input(forms, (key,), label).classes("title")
        if forms.draft.entry.binned:
            with notice("This is in the bin.", "warning"):
                quiet_button("Restore it", restore).classes("self-start")
    forms.faults.slot((), head)


def _party(forms: Forms) -> None:
    _title(forms, "name", "Party's name")
    SideCard(forms, ())
    with box("card stack"):
        forms.sections((), keys.PARTY)


def _encounter(forms: Forms) -> None:
    draft = forms.draft

    def add_side() -> None:
        taken = [draft.get((*side, "name"), "") for side in draft.side_paths]
        draft.extend(("side",), [{"name": unused_name("Newcomers", taken)}])
        draft.redraw()

    _title(forms, "title", "Title")
    if draft.get(("bestiary",)):
        _ask_for_bestiary(draft)
    with box("card stack setting", "section").props("aria-label=Setting"):
        forms.sections((), [keys.SETTING, *keys.ENCOUNTER])
    for side in draft.side_paths:
        SideCard(forms, side)
    once(quiet_button("Add a side", icon="add").classes("self-start"), add_side)


def _ask_for_bestiary(draft: Draft) -> None:
    written = draft.get(("bestiary",))
    wanted, *others = [written] if isinstance(written, str) else written

    def settle(creatures: dict[str, object]) -> None:
        with draft.edit():
            draft.put(("creature",), draft.get(("creature",), {}) | creatures or None)
            draft.put(("bestiary",), others or None)
        draft.redraw()

    async def take(name: str, data: bytes) -> None:
        settle(parse(decode(data, name), name))

    message = f'Its own creatures are in "{wanted}". The app opens no file that you have not given it.'
    with notice(message, "warning"), box("line"):
        FilePicker(take).opens_from(quiet_button("Upload that file", icon="upload_file"))
        quiet_button("Do without it", lambda: settle({}))
