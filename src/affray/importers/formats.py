"""Choose a reader by what a file holds, whatever it is called."""

import json
import re
import tomllib
from os import PathLike

from affray.errors import InputError
from affray.importers.actors import blocks_in_yaml, foundry_actor, is_foundry_actor
from affray.importers.draft import Block
from affray.importers.files import check_size, decode, read_file
from affray.importers.imported import Imported
from affray.importers.member import members_of
from affray.importers.passages import blocks_in_passage
from affray.importers.sheets import blocks_in_delimited, blocks_in_workbook

EDITIONS = ("1e", "2e")
ZIP = b"PK\x03\x04"
UNREADABLE = {
    b"%PDF": ("a PDF", "Copy the stat blocks out of it into a text file."),
    b"\xd0\xcf\x11\xe0": ("an old or encrypted Office file", "Save it as xlsx, CSV or plain text."),
    b"{\\rtf": ("rich text", "Save it as plain text."),
}
TOML = re.compile(r"^[ \t]{0,20}(?:\[\[ ?(?:side\.)?members? ?\]\]|member ?= ?\[)", re.MULTILINE | re.IGNORECASE)
XML = re.compile(r"\s*(?:<\?xml(?![\s\S]{0,500}<html)|<!DOCTYPE (?!html)|<(?:root|entries|npc|CreatureClass)\b)")
JSON = re.compile(r"\s*(?:\[\s*)?\{\s*[\"}]")
# Sides, their combatants, and the combatants' keys.
YAML = re.compile(r"^( {1,8})[^\s:#][^\n:]{0,80}:[^\n]{0,80}\n\1 {1,8}(?:qty|hd|hp|ac|thac0|level):", re.MULTILINE)
EXAMPLE = (
    'A stat block looks like "Gnolls (4): AC 5; HD 2; hp 9 each; D 2-8"; a table needs headers such as Name, AC, HP.'
)


def import_file(path: str | PathLike[str], *, edition: str | None = None) -> Imported:
    """The members in a file of stat blocks, a spreadsheet, a roster or another tool's export."""
    return import_bytes(read_file(path), name=str(path), edition=edition)


def import_bytes(data: bytes, *, name: str = "", edition: str | None = None) -> Imported:
    check_size(len(data), name)
    for signature, (kind, suggestion) in UNREADABLE.items():
        if data.startswith(signature):
            raise InputError(f"this is {kind}, which cannot be read", file=name, suggestion=suggestion)
    return imported_from(data if data.startswith(ZIP) else decode(data, name), name, edition)


def import_text(text: str, *, edition: str | None = None, name: str = "") -> Imported:
    """The members in pasted text. The edition, "1e" or "2e", sets the scale of morale and surprise."""
    check_size(len(text), name)
    return imported_from(text.removeprefix("\ufeff"), name, edition)


def imported_from(content: str | bytes, name: str, edition: str | None) -> Imported:
    if edition is not None and edition.lower() not in EDITIONS:
        raise InputError(f'there is no edition "{edition}"', suggestion="Give 1e or 2e.")
    try:
        if isinstance(content, str) and TOML.search(content):
            return roster_in_toml(content)
        blocks, warnings = blocks_in_workbook(content) if isinstance(content, bytes) else blocks_in_text(content)
        if not blocks:
            hint = f" ({warnings[-1]})" if warnings else ""
            raise InputError(f"there is no stat block in it{hint}", suggestion=EXAMPLE)
    except InputError as error:
        error.file = name
        raise
    imported = members_of(blocks, edition and edition.lower())
    imported.warnings += warnings
    return imported


def blocks_in_text(text: str) -> tuple[list[Block], list[str]]:
    if XML.match(text):
        from affray.importers.xml_files import blocks_in_xml

        return blocks_in_xml(text), []
    if JSON.match(text):
        return blocks_in_json(text)
    if YAML.search(text.replace("\r", "")):
        return blocks_in_yaml(text)
    blocks, warnings = blocks_in_delimited(text)
    if blocks:
        return blocks, warnings
    blocks, remarks = blocks_in_passage(text)
    return blocks, remarks if blocks else remarks + warnings


def blocks_in_json(text: str) -> tuple[list[Block], list[str]]:
    """One actor, a list of them, or a Foundry pack with one to a line."""
    lines = [line for line in text.split("\n") if line.strip()]
    is_pack = all(line.startswith("{") and line.rstrip().endswith("}") for line in lines)
    try:
        document = [json.loads(line) for line in lines] if is_pack else json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"it cannot be read as JSON ({error})") from None
    records = document if isinstance(document, list) else [document]
    blocks = [foundry_actor(record) for record in records if is_foundry_actor(record)]
    if not blocks:
        raise InputError("this JSON holds no actor of Foundry's Old-School Essentials system")
    others = len(records) - len(blocks)
    return blocks, [f"{others} of the {len(records)} records are not actors, and are left out"] if others else []


def roster_in_toml(text: str) -> Imported:
    """A roster's members as they are written; the encounter checks their keys."""
    try:
        document = {key.lower(): value for key, value in tomllib.loads(text).items()}
        json.dumps(document, allow_nan=False)  # No key takes a date, or nan.
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(f"it cannot be read as a TOML roster ({error})") from None
    members = document.pop("member", None)
    if not isinstance(members, list) or not members or not all(isinstance(member, dict) for member in members):
        raise InputError("a roster is a list of [[member]] tables, and this is not")
    return Imported(members, [f'"{key}" is not a member, and is left out' for key in document])
