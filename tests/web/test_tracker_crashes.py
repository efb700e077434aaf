"""A server that is killed loses no step that it had shown. AFFRAY_KILLS sets how many times it is killed."""

import os
import random

from table.seating import hero, orcs, skirmish
from web.running import moving_on, now, revision, say, sit, started

KILLS = int(os.environ.get("AFFRAY_KILLS", "3"))
LONGEST_MS = 700

# Faster than the server can answer, so that it is always at work on a step when it is killed.
HAMMER_ON_ENTER = """() => setInterval(
    () => document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true})), 5)"""


def on_show(page):
    return page.locator(".now-moment, .now h2, .need:visible, .roster, .chronicle .story").all_inner_texts()


def test_no_step_that_was_shown_is_lost(server, page):
    long_fight = skirmish([hero("Ann", hp=900), hero("Bo", hp=900)], [orcs(4, hp=900)])
    fight = started(server, long_fight)
    sit(page, server, fight)
    steps = unshown = 0
    for _ in range(KILLS):
        if "XP" in now(page).inner_text():
            sit(page, server, fight := started(server, long_fight))
        began = revision(page)
        with moving_on(page):
            page.evaluate(HAMMER_ON_ENTER)
        page.wait_for_timeout(random.uniform(0, LONGEST_MS))
        server.kill()
        page.wait_for_function("!window.socket.connected")
        shown, seen = revision(page), on_show(page)
        page.goto("about:blank")
        server.start()

        # A step may have been stored and not yet shown. Under it must lie the very state that was.
        ahead = revision(sit(page, server, fight)) - shown
        assert ahead in (0, 1)
        say(page, *["undo"] * ahead)
        assert on_show(page) == seen
        steps, unshown = steps + shown - began, unshown + ahead
    print(f"{KILLS} kills: all {steps} steps shown were kept; {unshown} more were stored but not yet shown")
