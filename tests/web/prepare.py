"""What a referee does on the library's and the editor's pages."""

import tomllib

from playwright.sync_api import expect
from web.served import ready, visit

# The hero hits on anything, strikes first half the time, and one blow fells either figure.
DUEL = """
title = "Duel"
distance = 0
options = { surprise = false, morale = false, initiative = "once" }

[[side]]
name = "Party"
players = true
member = [{ name = "Hero", hd = 1, hp = 1, ac = 10, attacks = [{ damage = 1, automatic = true }] }]

[[side]]
name = "Foes"
member = [{ name = "Rat", hd = 1, hp = 1, ac = 10, attacks = [{ damage = 1, automatic = true }] }]
"""


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def side(page, name):
    return page.get_by_role("region", name=name, exact=True)


def upload(page, opener, name, content):
    with page.expect_file_chooser() as chooser:
        opener.click()
    data = content.encode() if isinstance(content, str) else content
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def arrive(page, kind="encounter"):
    page.wait_for_url(f"**/{kind}/*")
    return ready(page)


def open_file(page, server, content, name="mine.toml"):
    visit(page, server.link)
    upload(page, button(page, "Open a file"), name, content)
    return arrive(page)


def new_encounter(page, server):
    """With the standard party, whichever was changed last."""
    visit(page, server.link)
    from_menu(page, button(page, "More for The standard party"), "New encounter with it")
    return arrive(page)


def from_menu(page, opener, item):
    opener.click()
    page.locator(".q-menu").get_by_text(item, exact=True).click()
    expect(page.locator(".q-menu")).to_have_count(0)


def choose(page, label, option):
    from_menu(page, page.get_by_role("combobox", name=label, exact=True).locator("xpath=ancestor::label"), option)


def paste(page, side_name, text):
    button(side(page, side_name), "Paste").click()
    page.get_by_label("Stat blocks", exact=True).fill(text)
    page.get_by_role("button", name="Add 1 member").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def downloaded(page):
    with page.expect_download() as download:
        from_menu(page, button(page, "More").first, "Download as TOML")
    return tomllib.loads(download.value.path().read_text(encoding="utf-8"))


def risk(page, name):
    """A headline figure, once the odds are those of the last edit."""
    return page.locator(f".odds.fresh .risk.{name} .risk-figure")
