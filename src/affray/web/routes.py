"""Every address of the app. Those under /players/ need no secret; see guard.py."""

from nicegui import app, ui
from starlette.requests import Request
from starlette.responses import HTMLResponse

from affray.web.editor.page import editor_page
from affray.web.library import library_page
from affray.web.players.page import players_page
from affray.web.theme import head_html
from affray.web.tracker.page import fight_page


def add_routes() -> None:
    ui.page("/")(library_page)
    ui.page("/encounter/{entry_id:int}", response_model=None)(editor_page)
    ui.page("/party/{entry_id:int}", response_model=None)(editor_page)
    ui.page("/fight/{fight_id:int}", response_model=None)(fight_page)
    ui.page("/players/{fight_id:int}")(players_page)
    app.exception_handler(404)(_not_found)
    app.exception_handler(Exception)(_failed)


def _not_found(_request: Request, _error: Exception) -> HTMLResponse:
    return _plain_page("There is no such page.", 404)


def _failed(_request: Request, _error: Exception) -> HTMLResponse:
    """NiceGUI's own page would show the exception's text, to players too."""
    return _plain_page("Something went wrong. Your work is saved; the terminal has the details.", 500)


def _plain_page(message: str, status: int) -> HTMLResponse:
    head = f'<meta name="viewport" content="width=device-width"><title>Affray</title>{head_html()}'
    body = f'<main class="dead-end"><h1>{message}</h1><a href="/">Back to the library</a></main>'
    return HTMLResponse(f'<!doctype html><html lang="en">{head}{body}</html>', status)
