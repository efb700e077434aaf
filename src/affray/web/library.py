"""The first page."""

from affray.web.frame import frame, heading


def library_page() -> None:
    with frame("Library"):
        heading("Encounters")
