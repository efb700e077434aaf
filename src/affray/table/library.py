"""The referee's encounters and parties.

An encounter is kept as its file's document, and a party as a side's `name` and `member` list. Either may have faults:
unfinished work is kept too.
"""

import json
import sqlite3
import time
from copy import deepcopy
from dataclasses import dataclass
from itertools import count
from typing import Any, Literal

from affray.errors import InputError
from affray.table.database import Database

Document = dict[str, Any]
Kind = Literal["encounter", "party"]

NAME_KEY = {"encounter": "title", "party": "name"}
STANDARD_PARTY = "The standard party"


class ChangedElsewhereError(Exception):
    """The entry was saved by someone else since it was read."""


@dataclass(frozen=True)
class Entry:
    id: int
    kind: Kind
    document: Document
    revision: int
    changed: float
    binned: bool

    @property
    def name(self) -> str:
        return str(self.document.get(NAME_KEY[self.kind]) or f"Untitled {self.kind}")


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database

    def stock_if_new(self) -> None:
        """Put in the examples and their party, once: those that the referee deletes stay deleted."""
        from affray.encounter import examples, load

        with self._database.transaction():
            if self._database.query("SELECT 1 FROM sqlite_sequence WHERE name = 'library'"):
                return
            documents = [load(name).document for name in sorted(examples(), reverse=True)]
            for document in documents:
                self.add("encounter", document)
            party = next(side for side in documents[-1]["side"] if side.get("players"))
            self.add("party", {"name": STANDARD_PARTY, "member": party["member"]})

    def entries(self, kind: Kind) -> list[Entry]:
        """The latest changed first."""
        return self._select("kind = ? AND NOT binned", kind)

    def binned(self) -> list[Entry]:
        return self._select("binned")

    def get(self, entry_id: int) -> Entry:
        found = self._select("id = ?", entry_id) if 0 < entry_id < 2**63 else []
        if not found:
            raise InputError("it is not in the library")
        return found[0]

    def add(self, kind: Kind, document: Document) -> Entry:
        with self._database.transaction() as connection:
            added = connection.execute(
                "INSERT INTO library (kind, document, changed) VALUES (?, ?, ?)", (kind, _stored(document), time.time())
            )
            return self.get(added.lastrowid or 0)

    def save(self, entry: Entry, document: Document) -> Entry:
        """Replace the document of an entry as it was read, unless it has changed since."""
        with self._database.transaction() as connection:
            saved = connection.execute(
                "UPDATE library SET document = ?, revision = revision + 1, changed = ? WHERE id = ? AND revision = ?",
                (_stored(document), time.time(), entry.id, entry.revision),
            )
            if not saved.rowcount:
                raise ChangedElsewhereError
            return self.get(entry.id)

    def duplicate(self, entry_id: int) -> Entry:
        entry = self.get(entry_id)
        name = self.free_name(entry.kind, entry.name)
        return self.add(entry.kind, deepcopy(entry.document) | {NAME_KEY[entry.kind]: name})

    def free_name(self, kind: Kind, name: str) -> str:
        return unused_name(name, [entry.name for entry in self.entries(kind)])

    def set_binned(self, entry_id: int, binned: bool) -> None:
        with self._database.transaction() as connection:
            connection.execute("UPDATE library SET binned = ? WHERE id = ?", (binned, entry_id))

    def erase(self, entry_id: int) -> None:
        """Delete for good. Only what is in the bin can be."""
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM library WHERE id = ? AND binned", (entry_id,))

    def _select(self, condition: str, *values: object) -> list[Entry]:
        rows = self._database.query(f"SELECT * FROM library WHERE {condition} ORDER BY changed DESC, id DESC", *values)
        return [_entry(row) for row in rows]


def unused_name(name: str, taken: list[str]) -> str:
    """The name, or else the first of "name 2", "name 3" and so on that is free."""
    folded = {other.casefold() for other in taken}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate.casefold() not in folded)


def _stored(document: Document) -> str:
    # TOML has dates and JSON has none. No key takes one, so as text it is still reported or harmless.
    return json.dumps(document, default=str)


def _entry(row: sqlite3.Row) -> Entry:
    document = json.loads(row["document"])
    return Entry(row["id"], row["kind"], document, row["revision"], row["changed"], bool(row["binned"]))
