"""Starting a fight, and the fights in the library."""

import time
from functools import partial

from nicegui import ui

from affray.encounter import Encounter
from affray.table.store import Listing
from affray.web.frame import box, confirm, heading, icon_button, once, text
from affray.web.services import services
from affray.web.wording import moment


def start_fight(encounter: Encounter) -> None:
    ui.navigate.to(f"/fight/{services.fights.start(encounter).id}")


def fights_shelf() -> None:
    """The paused ones come first, and the finished ones fold away."""

    def erase(fight: Listing) -> None:
        services.fights.erase(fight.id)
        draw()

    def cards(fights: list[Listing]) -> None:
        with box("shelf"):
            for fight in fights:
                with box("card entry fight", "article"):
                    with box("entry-head"):
                        with box("grow", "h3"):
                            ui.link(fight.title, f"/fight/{fight.id}")
                        question, detail = (
                            f'Delete the fight "{fight.title}"?',
                            "Its encounter stays. This cannot be undone.",
                        )
                        ask = partial(confirm, question, detail, "Delete", partial(erase, fight))
                        once(icon_button("delete_outline", f"Delete the fight {fight.title}"), ask)
                    with box("line"):
                        text("Finished" if fight.over else moment(fight.round), "tag" if fight.over else "tag info")
                        text(time.strftime("%a %d %b, %H:%M", time.localtime(fight.changed)), "muted small")

    def draw() -> None:
        fights = services.fights.listed()
        with shelves.clear():
            if fights:
                with box("shelf-head"):
                    heading("At the table", 1)
            if paused := [fight for fight in fights if not fight.over]:
                cards(paused)
            if finished := [fight for fight in fights if fight.over]:
                with box("finished", "details"):
                    text(f"Finished fights ({len(finished):,})", tag="summary")
                    cards(finished)

    shelves = box("stack fights")
    draw()
