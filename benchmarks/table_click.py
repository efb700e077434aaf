"""How long the web app takes to answer a click in a live fight of 100 figures.

It starts a real server and Chromium, and times each click in the page itself: from the click until the frame with the
fight's next state has been drawn. Every group is unfolded, and the live odds are at work between clicks.
"""

import os
import statistics
import sys
import tempfile
from collections import defaultdict
from itertools import chain
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from first_odds import FIGURES, battle
from web.prepare import button
from web.running import now, sit, started
from web.served import DESKTOP, Server, chromium

from affray.analysis.batches import engine_build
from affray.encounter import loads

CLICKS = 100
UNDO_EVERY = 10
PAUSE_MS = 600  # long enough for the odds to have begun

STOPWATCH = """() => {
    let started;
    document.addEventListener("click", (event) => (started = event.timeStamp), { capture: true, once: true });
    window.timed = new Promise((resolve) => new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
    }).observe(document.querySelector(".now"), { attributeFilter: ["data-revision"] }));
}"""


def main() -> None:
    waits: dict[str, list[float]] = defaultdict(list)
    load_before = os.getloadavg()[0]
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        page = browser.new_page(viewport=DESKTOP)
        for click in range(CLICKS):
            if click == 0 or button(page, "Carry the party on").count():
                sit(page, server, started(server, loads(battle())))
                for folded in page.locator(".head-name[aria-expanded=false]").element_handles():
                    folded.click()
                page.locator(".head-row:not(.group, .column-names)").nth(FIGURES - 1).wait_for()
            undoing = click % UNDO_EVERY == UNDO_EVERY - 1 and button(page, "Undo").is_enabled()
            pressed = button(page, "Undo") if undoing else now(page).locator(".answer-keys .key").last
            kind = "undo" if undoing else "go on" if pressed.inner_text() == "Go on" else "an answer"
            page.wait_for_timeout(PAUSE_MS)
            page.evaluate(STOPWATCH)
            pressed.click()
            waits[kind].append(page.evaluate("window.timed"))
    print(f"A click with {FIGURES} figures on show ({engine_build()} engine, {os.cpu_count()} cores)")
    for kind, timed in [*waits.items(), ("all", list(chain(*waits.values())))]:
        print(f"  {kind}: median {statistics.median(timed):.0f} ms, worst {max(timed):.0f} ms, of {len(timed)}")
    print(f"  load average: {load_before:.1f} before, {os.getloadavg()[0]:.1f} after")


if __name__ == "__main__":
    main()
